// The `solve` example on a real pseudo-terminal, and with real signals.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";

const SOLVE = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/examples/solve`;
const EASY = "1 2/0 3";
/** No search will prove this one, so only its limit or Ctrl+C ends it. */
const HARD = [0, 1, 2, 3, 4, 5]
  .map((row) => [0, 1, 2, 3, 4, 5].map((column) => (13 * (6 * row + column)) % 36).join(" "))
  .join("/");
const ENDLESS = ["--seconds", "600", "--goal", "blank-first"];
const CTRL_C = "\x03";
const ERASE_LINE = "\r\x1b[2K";
/** Only for a test that would otherwise hang. */
const GUARD = { timeout: 120_000 };

/** Node cannot open a pseudo-terminal. This ends with the status that a shell would give. */
const IN_A_TERMINAL = `
import os, pty, sys
code = os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:]))
sys.exit(128 - code if code < 0 else code)`;

const folder = mkdtempSync(`${tmpdir()}/tilework-`);
after(() => rmSync(folder, { recursive: true }));

/** @param {string[]} lines */
function fileOf(...lines) {
  const file = `${mkdtempSync(`${folder}/`)}/boards.txt`;
  writeFileSync(file, `${lines.join("\n")}\n`);
  return file;
}

/** Starts a program, and gathers what it writes until it ends, or the test does.
 * @param {import("node:test").TestContext} context @param {string[]} command
 * @param {"pipe" | number} [output] */
function start(context, [program, ...flags], output = "pipe") {
  const env = { ...process.env, TERM: "xterm" };
  const child = spawn(program, flags, { env, stdio: ["pipe", output, "pipe"] });
  context.after(() => child.kill("SIGKILL"));
  const written = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name]?.setEncoding("utf8").on("data", (text) => (written[name] += text));
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...written }));
  /** @param {"stdout" | "stderr"} name @param {RegExp} pattern */
  async function until(name, pattern) {
    while (!pattern.test(written[name])) {
      const { status } = await Promise.race([once(child[name], "data"), ended]);
      assert.equal(status, undefined, `It ended without ${pattern}: ${JSON.stringify(written)}`);
    }
    return pattern.exec(written[name]);
  }
  return { child, ended, until };
}

/** @param {import("node:test").TestContext} context @param {string[]} command */
const inTerminal = (context, ...command) =>
  start(context, ["python3", "-c", IN_A_TERMINAL, ...command]);

/** The lines that a terminal is left showing. @param {string} output */
const screen = (output) => output.split("\r\n").map((line) => line.split(ERASE_LINE).at(-1));

test("a long wait shows a bar, and Ctrl+C gives the best so far", GUARD, async (context) => {
  const file = fileOf("1 0/2 3", HARD, HARD);
  const run = inTerminal(context, SOLVE, "--json", "--lines", ...ENDLESS, file);
  const bar = /░ 1\/3 boards, best (\d+) moves, at least (\d+), \d+ of 600 s/;
  const [, length, bound] = await run.until("stdout", bar);
  run.child.stdin.write(CTRL_C);
  const { status, stdout } = await run.ended;
  const [first, said, second, ...rest] = screen(stdout);
  assert.deepEqual([status, said, rest], [130, "Interrupted. Boards not begun: 1.", [""]]);
  assert.equal(JSON.parse(first).state, "shortest");
  const best = JSON.parse(second);
  assert.deepEqual([best.board, best.state, best.moves.length], [HARD, "unproven", best.length]);
  assert.ok(best.length <= Number(length) && best.lower_bound >= Number(bound));
});

test("answers and messages are written clear of the bar", GUARD, async (context) => {
  const flags = ["--json", "--lines", "--seconds", "2", "--goal", "blank-first"];
  const run = inTerminal(context, SOLVE, ...flags, fileOf(HARD, "1 1/2 0", "1 0/2 3"));
  const { status, stdout } = await run.ended;
  assert.match(stdout, /0\/3 boards/);
  const [hard, fault, easy, ...rest] = screen(stdout);
  assert.deepEqual([status, JSON.parse(hard).board, JSON.parse(easy).moves], [1, HARD, "R"]);
  assert.match(fault, /^Line 2: 1 appears twice/);
  assert.deepEqual(rest, [""]);
});

test(
  "there is no bar for a short wait, or if its stream is no terminal",
  GUARD,
  async (context) => {
    const short = await inTerminal(context, SOLVE, fileOf(EASY)).ended;
    assert.match(short.stdout, /^1 2\/0 3\tshortest\t1\t1\tL\t\d+\t\d+\r\n$/);
    const command = `"$0" --seconds 1 --goal blank-first "$1" 2>&1 | cat`;
    const piped = await inTerminal(context, "sh", "-c", command, SOLVE, fileOf(HARD)).ended;
    assert.match(piped.stdout, /^[\d /]+\tunproven\t\d+\t\d+\t[UDLR]+\t\d+\t\d+\r\n$/);
  },
);

test("Ctrl+C ends a wait for input at once", GUARD, async (context) => {
  const run = inTerminal(context, SOLVE);
  await run.until("stdout", /Ctrl\+D on a new line\.\r\n/);
  run.child.stdin.write(CTRL_C);
  const { status, stdout } = await run.ended;
  assert.equal(status, 130);
  assert.doesNotMatch(stdout, /Interrupted/);
});

test("the signal itself ends it, once the answer is out", GUARD, async (context) => {
  const run = start(context, [SOLVE, "--lines", "--every", ...ENDLESS, fileOf("1 0/2 3", HARD)]);
  await run.until("stdout", /shortest/);
  run.child.kill("SIGINT");
  const { signal, stdout } = await run.ended;
  assert.equal(signal, "SIGINT");
  assert.match(stdout, new RegExp(`\n${HARD}\tunproven\t.*\n$`));
});

test("a second Ctrl+C ends it even while nobody reads its answer", GUARD, async (context) => {
  const pipe = `${folder}/pipe`;
  execFileSync("mkfifo", [pipe]);
  const filler = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  assert.throws(() => {
    for (;;) writeSync(filler, "x");
  }, /EAGAIN/);
  const file = fileOf("1 1/2 0", HARD);
  const run = start(context, [SOLVE, "--lines", ...ENDLESS, file], openSync(pipe, "w"));
  await run.until("stderr", /appears twice/);
  run.child.kill("SIGINT");
  await run.until("stderr", /Interrupted/);
  const pressing = setInterval(() => run.child.kill("SIGINT"), 50);
  context.after(() => clearInterval(pressing));
  assert.equal((await run.ended).signal, "SIGINT");
});
