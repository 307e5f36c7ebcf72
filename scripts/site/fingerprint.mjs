import { createHash } from "node:crypto";

/** A short name that changes whenever the contents do.
 * @param {(string | Buffer)[]} contents
 * @returns {string} */
export function fingerprint(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}

/** The hash that a browser can check a script, a style or a download against.
 * @param {string | Buffer} content
 * @returns {string} */
export const integrity = (content) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;
