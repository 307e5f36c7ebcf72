// Cuts the site's wasm at its `lazy_views!`, so that a page loads only its own code. Trunk has
// no step between Cargo and wasm-bindgen, so this starts again from what Cargo linked.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
// Browsers compile each function at its first call, and thousands of tiny ones hold up a page's start.
const FEWER_FUNCTIONS = [
  "--always-inline-max-function-size=12",
  "--skip-pass=merge-similar-functions",
];
// Generic functions that lie side by side compress better.
const PASSES = ["-Oz", "-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/** @param {string} program @param {string[]} options @returns {string} */
const run = (program, options) =>
  execFileSync(program, options, { encoding: "utf8", stdio: "pipe" });

/** @returns {string} */
function linkedWasm() {
  const metadata = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  return join(metadata.target_directory, "wasm32-unknown-unknown/site/site.wasm");
}

/** Writes site.js, site_bg.wasm and the lazy parts into `folder`. @param {string} folder */
export function splitSite(folder) {
  run("wasm-split-cli", [linkedWasm(), folder, "--out-name", "site"]);
  const main = join(folder, "site.wasm");
  const keep = ["--keep-lld-exports", "--no-demangle", "--no-typescript"];
  run("wasm-bindgen", [main, "--target", "web", "--out-dir", folder, ...keep]);
  rmSync(main);
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) {
    const file = join(folder, name);
    run("wasm-opt", [file, ...FEATURES, ...FEWER_FUNCTIONS, ...PASSES, "-o", file]);
  }
}

/** The files that a route's page needs: its own, and chunks shared with other routes.
 * @param {string} folder
 * @param {string} route
 * @returns {string[]} */
export function partsOf(folder, route) {
  const loaders = readFileSync(join(folder, "__wasm_split.js"), "utf8").split("export const ");
  const part = ["", "404"].includes(route) ? "home" : route;
  const loader = loaders.find((text) => text.startsWith(`__wasm_split_load_${part} `)) ?? "";
  const names = loader.matchAll(/"\.\/(\w+)\.wasm"|__(chunk_\d+)/g);
  return [...names].map(([, own, shared]) => `${own ?? shared}.wasm`);
}
