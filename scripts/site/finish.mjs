// Trunk's last step: turns its one page into a folder that any static host can serve.
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint, integrity } from "./fingerprint.mjs";
import { readRoutes, routePage } from "./pages.mjs";
import { partsOf, splitSite } from "./split.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const base = process.env.TRUNK_PUBLIC_URL ?? "/";
const isRelease = process.env.TRUNK_PROFILE === "release";

/** @param {string} name @param {string} text */
function write(name, text) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), text);
}

/** Each page holds all the styles, so its first paint waits for no request.
 * Later files may override earlier ones. @returns {string} */
function bundleStyles() {
  const files = ["tokens.css", "base.css", "layout.css"];
  for (const folder of ["components", "pages"]) {
    const names = readdirSync(join("style", folder), { recursive: true, encoding: "utf8" });
    files.push(...names.sort().map((name) => join(folder, name)));
  }
  return files
    .filter((name) => name.endsWith(".css"))
    .map((name) => readFileSync(join("style", name), "utf8"))
    .join("")
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\n\s*/g, "\n");
}

/** Gathers one program's files in a folder that is named by their contents.
 * @param {string} program
 * @param {string} label
 * @param {(folder: string) => void} finish changes them first
 * @returns {string} */
function gather(program, label, finish) {
  const names = readdirSync(site).filter((name) => new RegExp(`^${program}[._]`).test(name));
  const draft = join(site, program);
  mkdirSync(draft);
  for (const name of names) renameSync(join(site, name), join(draft, name));
  finish(draft);
  const contents = readdirSync(draft)
    .sort()
    .map((name) => readFileSync(join(draft, name)));
  const folder = `${label}-${fingerprint(contents)}/`;
  renameSync(draft, join(site, folder));
  return folder;
}

/** Trunk's own loader sends a referrer, and swallows a failure that the page needs to hear of.
 * @param {string} folder */
function writeWorkerLoader(folder) {
  const [bindings, loader] = [join(folder, "worker.js"), join(folder, "worker_loader.js")];
  const wasm = `fetch("worker_bg.wasm", { referrerPolicy: "no-referrer" })`;
  renameSync(bindings, loader);
  appendFileSync(loader, `\nwasm_bindgen({ module_or_path: ${wasm} }).catch(reportError);\n`);
}

/** @param {import("./pages.mjs").Route[]} routes @param {string} id @param {string[]} files */
function writeServiceWorker(routes, id, files) {
  const pages = Object.fromEntries(routes.map((route) => [route.path, route.files[0]]));
  const hashes = Object.fromEntries(
    files.map((name) => [name, integrity(readFileSync(join(site, name)))]),
  );
  // A development build caches nothing, so that a reload always shows the last save.
  const release = isRelease ? { id, pages, files: hashes } : { id, pages: {}, files: {} };
  const code = readFileSync("assets/service-worker.js", "utf8");
  write("service-worker.js", `self.RELEASE = ${JSON.stringify(release)};\n${code}`);
}

const template = readFileSync(join(site, "index.html"), "utf8");
const routes = readRoutes();
const workerFolder = gather("worker", "solver", writeWorkerLoader);
const siteFolder = gather("site", "pages", isRelease ? splitSite : () => {});
/** @param {string} route @returns {string[]} */
const lazyParts = (route) => (isRelease ? partsOf(join(site, siteFolder), route) : []);
const parts = { base, styles: bundleStyles(), workerFolder, siteFolder, lazyParts };
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((name) => name !== "index.html" && statSync(join(site, name)).isFile())
  .sort();
const release = fingerprint([
  ...routes.map((route) => routePage(template, route, { ...parts, release: "" })),
  ...files.map((name) => readFileSync(join(site, name))),
]);
for (const route of routes) {
  for (const name of route.files) write(name, routePage(template, route, { ...parts, release }));
}
writeServiceWorker(routes, release, files);
// Otherwise GitHub Pages may leave out files whose names begin with an underscore.
write(".nojekyll", "");
