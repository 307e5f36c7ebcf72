// Running other programs, and reading what they wrote.
import { execFileSync, spawn } from "node:child_process";

/** The oldest browsers that the site works in. */
const BROWSERS = "--target=chrome105,firefox121,safari16.4";

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill()));

/** Its messages show as they come. @param {string} program @param {string[]} options
 * @returns {Promise<void>} */
export function run(program, ...options) {
  const child = spawn(program, options, { stdio: ["ignore", "inherit", "inherit"] });
  running.add(child);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("exit", (status) => {
      running.delete(child);
      if (status === 0) resolve();
      else reject(new Error(`${[program, ...options].join(" ")} failed`));
    });
  });
}

/** @param {string[]} options @param {string} [input] @returns {string} */
export const minified = (options, input) =>
  execFileSync("esbuild", ["--minify", "--charset=utf8", BROWSERS, ...options], {
    input,
    encoding: "utf8",
  });

/** For patterns that rest on another program's output, which may change with its version.
 * @param {string} text @param {RegExp} pattern @param {string} what
 * @returns {RegExpExecArray[]} */
export function matches(text, pattern, what) {
  const found = [...text.matchAll(pattern)];
  if (found.length === 0) throw new Error(`cannot find ${what}: nothing matches ${pattern}`);
  return found;
}
