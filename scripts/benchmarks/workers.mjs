// One solver worker, in Chromium or as a native process, behind one interface.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { notation, replay } from "./boards.mjs";

/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/** @typedef {{ post: (text: string) => void, hear: (text: string) => void }} Port */
/** @typedef {{ millis: number, moves: string, lowerBound: number }} Heard */
/** @typedef {{ puzzle: Puzzle, heard: Heard[], millis: number, isProven: boolean }} Run */
/**
 * @typedef {object} Solver
 * @property {(puzzles: Puzzle[], millis: number) => Promise<Run[]>} solve gives each board `millis`
 * @property {() => Promise<number>} peakBytes
 * @property {() => unknown} close
 */

export const NATIVE = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/examples/bench`;

/** Solves boards one after another. It also runs inside the page, so it uses nothing outside itself.
 * @param {Port} port @param {string[][]} boards @param {number} millis @returns {Promise<Heard[][]>} */
async function drive(port, boards, millis) {
  const runs = [];
  for (const board of boards) {
    /** @type {Heard[]} */
    const heard = [];
    const start = performance.now();
    await new Promise((resolve) => {
      port.hear = (text) => {
        const { answer, millis_left: left } = JSON.parse(text).Searched;
        const { moves, lower_bound: lowerBound } = answer;
        heard.push({ millis: performance.now() - start, moves, lowerBound });
        if (left === 0 || lowerBound === moves.length) resolve(undefined);
      };
      const task = { Solve: [board, null, { index: 0, of: 1 }] };
      port.post(JSON.stringify({ Start: [[1, 0], { priority: "Foreground", millis }, task] }));
    });
    port.post(JSON.stringify({ Cancel: 1 }));
    runs.push(heard);
  }
  return runs;
}

/** Replays every answer that was heard.
 * @param {Puzzle} puzzle @param {Heard[]} heard @returns {Run} */
export function checked(puzzle, heard) {
  for (const { moves, lowerBound } of heard) replay(puzzle, moves, lowerBound);
  const { millis, moves, lowerBound } = heard[heard.length - 1];
  return { puzzle, heard, millis, isProven: lowerBound === moves.length };
}

/** @param {(boards: string[][], millis: number) => Promise<Heard[][]>} run @returns {Solver["solve"]} */
const solving = (run) => async (puzzles, millis) => {
  const boards = puzzles.map((it) => [notation(it.tiles, it.width), notation(it.goal, it.width)]);
  return (await run(boards, millis)).map((heard, index) => checked(puzzles[index], heard));
};

/** @returns {Promise<Solver>} */
export async function nativeSolver() {
  const child = spawn(NATIVE, { stdio: ["pipe", "pipe", "inherit"] });
  /** @type {Port} */
  const port = { post: (text) => child.stdin.write(`${text}\n`), hear: () => {} };
  createInterface(child.stdout).on("line", (line) => port.hear(line));
  await new Promise((ready) => (port.hear = ready));
  const status = () => readFileSync(`/proc/${child.pid}/status`, "utf8");
  return {
    solve: solving((boards, millis) => drive(port, boards, millis)),
    peakBytes: async () =>
      process.platform === "linux" ? 1024 * Number(/VmHWM:\s*(\d+)/.exec(status())?.[1]) : NaN,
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
    solve: solving((boards, millis) =>
      page.evaluate(`(${drive})(port, ${JSON.stringify(boards)}, ${millis})`),
    ),
    peakBytes: () => workerBytes(page),
    close: () => page.close(),
  };
}
