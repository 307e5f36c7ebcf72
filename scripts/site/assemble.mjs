// Puts the programs, a page for each route and the service worker in a folder that any static host
// can serve.
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { fingerprint, integrity } from "./fingerprint.mjs";
import { routePage } from "./pages.mjs";
import { readStyles, writeStyles } from "./styles.mjs";
import { matches, minified } from "./tools.mjs";

/** @param {string} file @param {string | Buffer} text */
function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Copies programs or pictures to one folder that is named by its contents.
 * @param {string} site @param {string[]} programs @param {string} label
 * @param {string} [within] a folder inside that one @returns {string} */
function place(site, programs, label, within = "") {
  const files = programs.flatMap((from) => readdirSync(from).map((name) => join(from, name)));
  const folder = `${label}-${fingerprint(files.sort().map((file) => readFileSync(file)))}/`;
  for (const program of programs) cpSync(program, join(site, folder, within), { recursive: true });
  return folder;
}

/** @param {string} site @param {import("./routes.mjs").Route[]} routes @param {string} id
 * @param {string[]} names */
function writeServiceWorker(site, routes, id, names) {
  const pages = Object.fromEntries(routes.map((route) => [route.path, route.files[0]]));
  const files = Object.fromEntries(
    names.map((name) => [name, integrity(readFileSync(join(site, name)))]),
  );
  const code = minified(["assets/service-worker.js"]);
  const release = JSON.stringify({ id, pages, files });
  write(join(site, "service-worker.js"), `self.RELEASE = ${release};\n${code}`);
}

/** @param {string} site @param {string} base @param {import("./programs.mjs").Programs} programs */
export function assemble(site, base, programs) {
  rmSync(site, { recursive: true, force: true });
  const template = readFileSync("index.html", "utf8");
  const loose = /"copy-file" href="(assets\/[^/]*)"/g;
  for (const [, file = ""] of matches(template, loose, "the assets")) {
    cpSync(file, join(site, basename(file)));
  }
  const [styles, routes] = [readStyles(), programs.routes];
  const build = {
    base,
    styles,
    loader: minified(["assets/loader.js", "--format=iife", "--global-name=loader"]),
    workerFolder: place(site, [...programs.workers, "assets/scores"], "solver"),
    siteFolder: place(
      site,
      [programs.site, writeStyles(`${programs.site}-styles`, styles)],
      "pages",
    ),
    artFolder: place(site, ["assets/pictures"], "art", "pictures"),
    parts: readdirSync(programs.site).flatMap((name) => /^split_(.*)\.wasm$/.exec(name)?.[1] ?? []),
    routes,
  };
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(site, name)).isFile())
    .sort();
  const release = fingerprint([
    ...routes.map((route) => routePage(template, route, { ...build, release: "" })),
    ...files.map((name) => readFileSync(join(site, name))),
  ]);
  for (const route of routes) {
    const page = routePage(template, route, { ...build, release });
    for (const name of route.files) write(join(site, name), page);
  }
  writeServiceWorker(site, routes, release, files);
  // Otherwise GitHub Pages runs the folder through Jekyll.
  write(join(site, ".nojekyll"), "");
}
