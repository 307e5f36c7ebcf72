// The rows that one worker can answer, whether it is in Chromium or native.
import { gapLast, korfInPushes, publicBoards, randomBoards, usualBoards } from "./boards.mjs";
import { median, megabytes, proofTimes, sum, time } from "./figures.mjs";
import { isBrief } from "./options.mjs";

/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/** @typedef {import("./workers.mjs").Solver} Solver */
/** @typedef {import("./rounds.mjs").Row<Solver>} Row */

const NO_LIMIT = 120_000;

/** Three tiles turned, 13 steps from the gap. The estimate is 4, so few 30-move proofs are longer. */
function farTurn() {
  const [goal, corner] = [gapLast(400), 13 * 20 + 12];
  const [left, up, across] = [corner - 1, corner - 20, corner - 21];
  const tiles = goal.with(left, goal[up]).with(up, goal[across]).with(across, goal[left]);
  return { width: 20, tiles, goal, length: 30 };
}

/** A board far enough from its goal to need the heavy tables, for the goal with the gap last. */
const FAR = {
  width: 4,
  tiles: [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1],
  goal: gapLast(16),
};

const korf = publicBoards("korf100");
const inPushes = korfInPushes();

/** The memory shows which tables the proofs had.
 * @param {Solver} solver @param {Puzzle[]} boards */
async function proveAll(solver, boards) {
  const millis = sum(proofTimes(await solver.solve(boards, NO_LIMIT)));
  return { millis, note: megabytes(await solver.peakBytes()) };
}

/** @param {string} name @param {Puzzle[]} boards @returns {Row} */
const proofRow = (name, boards) => ({
  name,
  boards,
  isShort: true,
  measure: (solver) => proveAll(solver, boards),
});

/** @param {Solver} solver @param {Puzzle} board one whose proof needs the tables */
async function buildTables(solver, board) {
  const { millis, note } = await proveAll(solver, [board]);
  return `tables and a first proof ${time(millis)}, ${note}`;
}

/** @param {number} side @param {string} target @returns {Row} */
const firstAnswerRow = (side, target) => ({
  name: `first answer, ${side}x${side}`,
  target,
  isShort: true,
  isHeadline: true,
  measure: async (solver) => (await solver.solve(usualBoards(1, side), 50))[0].heard[0],
});

/** @param {number} width @param {number} height @returns {Row} */
const longBoardRow = (width, height) => ({
  name: `random ${width}x${height}, proven, median of 100`,
  isShort: true,
  measure: async (solver) => {
    const times = proofTimes(await solver.solve(usualBoards(100, width, height), NO_LIMIT));
    return { millis: median(times), note: `worst ${time(Math.max(...times))}` };
  },
});

/** Heavy tables first, then beams for long enough to reach their greatest width.
 * @param {number} seconds @returns {Row} */
const memoryRow = (seconds) => ({
  name: `memory after heavy tables, then ${seconds} s on each of 5x5, 8x8, 20x20, 6x6`,
  target: "512 MB",
  measure: async (solver) => {
    const { note } = await proveAll(solver, [FAR]);
    const boards = [5, 8, 20, 6].flatMap((side) => usualBoards(1, side));
    await solver.solve(boards, seconds * 1000);
    return `${note}, then ${megabytes(await solver.peakBytes())}`;
  },
});

/** @type {Row[]} */
export const workerRows = [
  {
    name: "Korf's 100, proven, light tables ready",
    target: "T/16",
    boards: korf,
    unit: "T",
    isShort: true,
    isHeadline: true,
    // A worker that had the set again and again would come to build heavy tables.
    measure: async (fresh) => {
      await proveAll(fresh, randomBoards(3, 4, korf[0].goal));
      return proveAll(fresh, korf);
    },
  },
  {
    ...proofRow("Korf's 100, proven, heavy tables ready", korf),
    target: "T/45",
    unit: "T",
    isHeadline: true,
    prepare: (fresh) => buildTables(fresh, FAR),
  },
  {
    ...proofRow("Korf's 100 in pushes, proven, table ready", inPushes),
    target: "0.15 P",
    unit: "P",
    isHeadline: true,
    prepare: (fresh) =>
      buildTables(fresh, { ...randomBoards(1, 4, korf[0].goal)[0], isInPushes: true }),
  },
  {
    name: "every shortest solution of Korf's 100, tables included",
    boards: korf,
    unit: "T",
    isShort: true,
    measure: async (solver) => {
      const proven = await solver.solve(korf, NO_LIMIT);
      const counts = await solver.count(proven);
      const millis = sum(proofTimes(proven)) + sum(counts.map((it) => it.millis));
      return { millis, note: `${sum(counts.map((it) => it.solutions.length))} solutions` };
    },
  },
  firstAnswerRow(4, "100 ms"),
  firstAnswerRow(10, "100 ms"),
  firstAnswerRow(20, "500 ms"),
  proofRow("light 4x4 tables and three proofs", usualBoards(3, 4)),
  longBoardRow(5, 3),
  longBoardRow(8, 2),
  proofRow("20x20, 30 moves from its goal, proven", [farTurn()]),
  memoryRow(isBrief ? 3 : 90),
];
