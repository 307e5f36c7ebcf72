// The `solve` example, which uses every core.
import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { notation } from "./boards.mjs";
import { checkedWithState, EXAMPLES, peakBytesOf } from "./workers.mjs";

/** @returns {import("./core-rows.mjs").Solver} */
export function solveProgram() {
  let bytes = 0;

  /** One run of the program, over boards with one goal.
   * @param {import("./boards.mjs").Puzzle[]} puzzles @param {number} limit */
  async function solve(puzzles, limit) {
    const [{ goal, width }] = puzzles;
    const flags = ["--lines", "--seconds", `${limit / 1000}`, "--goal", notation(goal, width)];
    const child = spawn(`${EXAMPLES}/solve`, flags, { stdio: ["pipe", "pipe", "inherit"] });
    child.stdin.end(puzzles.map((it) => `${notation(it.tiles, width)}\n`).join(""));
    const watch = setInterval(() => (bytes = peakBytesOf(child.pid) || bytes), 50);
    child.on("exit", () => clearInterval(watch));
    const lines = (await text(child.stdout)).split("\n");
    return puzzles.map((puzzle, at) => {
      if (!lines[at]) throw new Error("solve left out a board.");
      const [, state, , bound, moves, , millis] = lines[at].split("\t");
      const heard = [{ millis: Number(millis), moves, lowerBound: Number(bound) }];
      return checkedWithState(puzzle, heard, state);
    });
  }

  return { solve, prove: solve, peakBytes: async () => bytes, close: () => {} };
}
