import { createHash } from "node:crypto";

/** A short name that changes whenever the contents do.
 * @param {(string | Buffer)[]} contents
 * @returns {string} */
export function fingerprint(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}
