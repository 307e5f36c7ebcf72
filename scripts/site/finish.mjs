// Trunk's last step: turns its one page into a folder that any static host can serve.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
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

const template = readFileSync(join(site, "index.html"), "utf8");
const build = { base, styles: bundleStyles(), workerFolder: fingerprintWorker() };
for (const route of readRoutes()) {
  for (const name of route.files) write(name, routePage(template, route, build));
}
