// Reads and changes the script that wasm-split writes to load the site's `lazy_views!`.
import { matches } from "./tools.mjs";

const DOWNLOAD = /\bfetch\((new URL\("\.\/\w+\.wasm", import\.meta\.url\))\)/g;

/** The files that each part needs: its own, and chunks that it shares with other parts.
 * @param {string} script
 * @returns {Record<string, string[]>} */
export function readParts(script) {
  const loaders = matches(
    script,
    /^export const __wasm_split_load_(\w+) =[^]*?\]\)\);$/gm,
    "the loaders of the lazy parts",
  );
  /** @param {string} loader @returns {string[]} */
  const files = (loader) => [
    ...matches(loader, /"\.\/(\w+\.wasm)"/g, "a part's file").map(([, own = ""]) => own),
    ...[...loader.matchAll(/__(chunk_\d+)/g)].map(([, shared]) => `${shared}.wasm`),
  ];
  const parts = Object.fromEntries(loaders.map(([loader, part]) => [part, files(loader)]));
  const needed = new Set(Object.values(parts).flat());
  const all = matches(script, /"\.\/(\w+\.wasm)"/g, "the parts' files");
  const stray = all.find(([, name = ""]) => !needed.has(name));
  if (stray) throw new Error(`cannot find the part that needs ${stray[1]}`);
  return parts;
}

/** Has the page's loader fetch each part, since it may have begun to, and gives up on a stall.
 * @param {string} script
 * @returns {string} */
export function withOwnDownloads(script) {
  matches(script, DOWNLOAD, "the downloads of the lazy parts");
  return script.replace(DOWNLOAD, "self.downloadPart($1)");
}
