// The README's `cargo install`, from a git URL and from the packaged crate.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const FOLDER = `${TARGET}/install`;
const PROGRAMS = ["--example", "solve", "--example", "recognise"];
/** The tests have compiled every dependency already, and the crate itself is left unoptimised. */
const QUICK = ["--profile", "test", "--config", "profile.test.package.tilework.opt-level=0"];
const PROFILE = process.argv.includes("--release") ? [] : QUICK;

/** @param {string} program @param {string[]} flags @param {object} [options] */
const run = (program, flags, options) =>
  execFileSync(program, flags, { encoding: "utf8", ...options });

/** @param {string} name @param {string[]} source */
function installAndRun(name, ...source) {
  const root = `${FOLDER}/${name}`;
  const places = ["--root", root, "--target-dir", TARGET];
  run("cargo", ["install", "--quiet", "--locked", ...source, ...PROGRAMS, ...places, ...PROFILE]);
  assert.deepEqual(readdirSync(`${root}/bin`).toSorted(), ["recognise", "solve"]);
  const input = "8 6 7/2 5 4/3 0 1";
  const answer = JSON.parse(run(`${root}/bin/solve`, ["--json"], { input, cwd: root }));
  assert.deepEqual([answer.state, answer.length], ["shortest", 31]);
  const image = resolve("tests/images/impossible.png");
  assert.match(run(`${root}/bin/recognise`, [image], { cwd: root }), /^1 2 3\/4 5 6\/8 7 0\t/);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });

test("both programs install from a git URL", () => {
  // A repository of its own holds the files as they are now. The same files give the same commit.
  const env = { ...process.env, GIT_DIR: `${FOLDER}/tilework.git`, GIT_WORK_TREE: resolve(".") };
  delete env.GIT_INDEX_FILE;
  for (const role of ["GIT_AUTHOR", "GIT_COMMITTER"]) {
    env[`${role}_NAME`] = "Test";
    env[`${role}_EMAIL`] = "test@example.org";
    env[`${role}_DATE`] = "2000-01-01T00:00:00Z";
  }
  env.GIT_CONFIG_GLOBAL = "/dev/null";
  run("git", ["init", "--quiet", "--initial-branch=main"], { env });
  run("git", ["add", "--all"], { env });
  run("git", ["commit", "--quiet", "--message=Test"], { env });
  installAndRun("from-git", "--git", pathToFileURL(env.GIT_DIR).href, "tilework");
});

test("both programs install from the packaged crate", () => {
  const flags = ["--quiet", "--locked", "--allow-dirty", "--no-verify", "--target-dir", FOLDER];
  run("cargo", ["package", ...flags]);
  const file = readdirSync(`${FOLDER}/package`).find((name) => name.endsWith(".crate"));
  // Without -m every file has one fixed date, and cargo would keep an earlier build.
  run("tar", ["-xmf", `package/${file}`], { cwd: FOLDER });
  installAndRun("from-crate", "--path", `${FOLDER}/${file.replace(/\.crate$/, "")}`);
});

test("no native build relies on .cargo/config.toml, which an installation ignores", () => {
  const sections = readFileSync(".cargo/config.toml", "utf8").match(/^\[.*\]$/gm);
  assert.deepEqual(sections, ["[target.wasm32-unknown-unknown]"]);
});
