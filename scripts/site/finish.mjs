// Trunk's last step: turns its one page into a folder that any static host can serve.
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint } from "./fingerprint.mjs";
import { readRoutes, routePage } from "./pages.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const base = process.env.TRUNK_PUBLIC_URL ?? "/";

/** @param {string} name @param {string} text */
function write(name, text) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), text);
}

/** One request for all styles. Later files may override earlier ones. @returns {string} */
function bundleStyles() {
  const files = ["tokens.css", "base.css", "layout.css"];
  for (const folder of ["components", "pages"]) {
    const names = readdirSync(join("style", folder), { recursive: true, encoding: "utf8" });
    files.push(...names.sort().map((name) => join(folder, name)));
  }
  const css = files
    .filter((name) => name.endsWith(".css"))
    .map((name) => readFileSync(join("style", name), "utf8"))
    .join("")
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\n\s*/g, "\n");
  const name = `site-${fingerprint([css])}.css`;
  write(name, css);
  return name;
}

/** Trunk leaves the worker's names unhashed, so they go in a hashed folder. @returns {string} */
function fingerprintWorker() {
  // Trunk's own loader swallows a failure to load the wasm, and the page would wait for ever.
  write(
    "worker_loader.js",
    `importScripts("worker.js");
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);`,
  );
  const names = readdirSync(site).filter((name) => name.startsWith("worker"));
  const folder = `solver-${fingerprint(names.map((name) => readFileSync(join(site, name))))}/`;
  mkdirSync(join(site, folder));
  for (const name of names) renameSync(join(site, name), join(site, folder, name));
  return folder;
}

/** @param {import("./pages.mjs").Route[]} routes @param {string} id @param {string[]} files */
function writeServiceWorker(routes, id, files) {
  const pages = Object.fromEntries(routes.map((route) => [route.path, route.files[0]]));
  // A development build caches nothing, so that a reload always shows the last save.
  const isRelease = process.env.TRUNK_PROFILE === "release";
  const release = isRelease ? { id, pages, files } : { id, pages: {}, files: [] };
  const code = readFileSync("assets/service-worker.js", "utf8");
  write("service-worker.js", `self.RELEASE = ${JSON.stringify(release)};\n${code}`);
}

const template = readFileSync(join(site, "index.html"), "utf8");
const routes = readRoutes();
const parts = { base, styles: bundleStyles(), workerFolder: fingerprintWorker() };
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
