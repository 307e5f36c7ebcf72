// One solver worker, in Chromium or as a native process, behind one interface.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { lengthOf, notation, replay } from "./boards.mjs";

/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/** @typedef {{ post: (text: string) => void, hear: (text: string) => void }} Port */
/** @typedef {{ millis: number, moves: string, lowerBound: number }} Heard */
/** @typedef {{ puzzle: Puzzle, heard: Heard[], millis: number, isProven: boolean }} Run */
/** @typedef {{ solutions: string[], millis: number }} Counted */
/** @typedef {{ puzzle: string[], isInPushes?: boolean, moves?: string }} Order */
/**
 * @typedef {object} Solver
 * @property {(puzzles: Puzzle[], millis: number) => Promise<Run[]>} solve gives each board `millis`
 * @property {(proven: Run[]) => Promise<Counted[]>} count finds every shortest solution
 * @property {() => Promise<number>} peakBytes
 * @property {() => unknown} close
 */

export const EXAMPLES = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/examples`;

/** Solves boards one after another. It also runs inside the page, so it uses only `lengthOf`.
 * @param {Port} port @param {Order[]} orders @param {number} millis @returns {Promise<Heard[][]>} */
async function solveEach(port, orders, millis) {
  const runs = [];
  for (const { puzzle, isInPushes } of orders) {
    /** @type {Heard[]} */
    const heard = [];
    const start = performance.now();
    await new Promise((resolve) => {
      port.hear = (text) => {
        const { answer, millis_left: left } = JSON.parse(text).Searched ?? {};
        if (!answer) return;
        const { moves, lower_bound: lowerBound } = answer;
        heard.push({ millis: performance.now() - start, moves, lowerBound });
        if (left === 0 || lowerBound === lengthOf(moves, isInPushes)) resolve(undefined);
      };
      const task = { [isInPushes ? "Push" : "Solve"]: [puzzle, null, { index: 0, of: 1 }] };
      port.post(JSON.stringify({ Start: [[1, 0], { priority: "Foreground", millis }, task] }));
    });
    port.post(JSON.stringify({ Cancel: 1 }));
    runs.push(heard);
  }
  return runs;
}

/** The same for every shortest solution, given one.
 * @param {Port} port @param {Order[]} orders @returns {Promise<Counted[]>} */
async function countEach(port, orders) {
  const counts = [];
  for (const { puzzle, moves = "" } of orders) {
    /** @type {string[]} */
    const solutions = [];
    const start = performance.now();
    await new Promise((resolve) => {
      port.hear = (text) => {
        const { more = [], end } = JSON.parse(text).Solutions ?? {};
        solutions.push(...more);
        if (end) resolve(undefined);
      };
      const task = { Every: [puzzle, { moves, lower_bound: moves.length, positions: 0 }] };
      port.post(JSON.stringify({ Start: [[1, 0], { priority: "Foreground", millis: 0 }, task] }));
    });
    counts.push({ solutions, millis: performance.now() - start });
  }
  return counts;
}

/** Replays every answer that was heard.
 * @param {Puzzle} puzzle @param {Heard[]} heard @returns {Run} */
export function checked(puzzle, heard) {
  if (heard.length === 0) throw new Error(`No answer for ${notation(puzzle.tiles, puzzle.width)}`);
  for (const { moves, lowerBound } of heard) replay(puzzle, moves, lowerBound);
  const { millis, moves, lowerBound } = heard[heard.length - 1];
  const isProven = lowerBound === lengthOf(moves, puzzle.isInPushes);
  if (isProven && lowerBound !== (puzzle.length ?? lowerBound))
    throw new Error(`${moves} is too short.`);
  return { puzzle, heard, millis, isProven };
}

/** The same, for a page or a program that ends by saying `state`.
 * @param {Puzzle} puzzle @param {Heard[]} heard @param {string | undefined} state */
export function checkedWithState(puzzle, heard, state) {
  const run = checked(puzzle, heard);
  if (state === "shortest" && !run.isProven) throw new Error("“Shortest” came without its bound.");
  return run;
}

/** @param {Puzzle} puzzle @returns {Order} */
const order = ({ width, tiles, goal, isInPushes }) => ({
  puzzle: [notation(tiles, width), notation(goal, width)],
  isInPushes,
});

/** @typedef {<T>(each: (port: Port, orders: Order[], millis: number) => Promise<T>, orders: Order[], millis: number) => Promise<T>} Runner */

/** @param {Runner} run @returns {Pick<Solver, "solve" | "count">} */
const solving = (run) => ({
  solve: async (puzzles, millis) =>
    (await run(solveEach, puzzles.map(order), millis)).map((heard, at) =>
      checked(puzzles[at], heard),
    ),
  count: async (proven) => {
    const orders = proven.map((it) => ({ ...order(it.puzzle), moves: it.heard.at(-1)?.moves }));
    const counts = await run(countEach, orders, 0);
    counts.forEach(({ solutions }, at) =>
      solutions.forEach((it) => replay(proven[at].puzzle, it, it.length)),
    );
    return counts;
  },
});

/** The most memory that a process has held.
 * @param {number | undefined} pid */
export function peakBytesOf(pid) {
  if (process.platform !== "linux") return NaN;
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
}

/** @returns {Promise<Solver>} */
export async function nativeSolver() {
  const child = spawn(`${EXAMPLES}/bench`, { stdio: ["pipe", "pipe", "inherit"] });
  /** @type {Port} */
  const port = { post: (text) => child.stdin.write(`${text}\n`), hear: () => {} };
  createInterface(child.stdout).on("line", (line) => port.hear(line));
  await new Promise((ready) => (port.hear = ready));
  return {
    ...solving((each, orders, millis) => each(port, orders, millis)),
    peakBytes: async () => peakBytesOf(child.pid),
    close: () => child.kill(),
  };
}

export const workerFolder = () => readdirSync("dist").find((name) => name.startsWith("solver-"));

/** The memory of all a page's workers. WebAssembly never gives any back, so this is the peak.
 * @param {import("@playwright/test").Page} page */
export async function workerBytes(page) {
  const size = "wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)";
  const sizes = await Promise.all(page.workers().map((worker) => worker.evaluate(size)));
  return sizes.map(Number).reduce((sum, bytes) => sum + bytes, 0);
}

/** The site's own worker, as on a first visit.
 * @param {import("@playwright/test").Browser} browser @param {string} site @returns {Promise<Solver>} */
export async function browserSolver(browser, site) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site);
  await page.locator("body > main h1").waitFor();
  await page.evaluate(`new Promise((ready) => {
    const worker = new Worker("${workerFolder()}/worker_loader.js");
    window.port = { post: (text) => worker.postMessage(text), hear: ready };
    worker.onmessage = ({ data }) => port.hear(data);
  })`);
  return {
    ...solving((each, orders, millis) =>
      page.evaluate(
        `{ const lengthOf = ${lengthOf}; (${each})(port, ${JSON.stringify(orders)}, ${millis}); }`,
      ),
    ),
    peakBytes: () => workerBytes(page),
    close: () => page.close(),
  };
}
