// The rows that one worker can answer, whether it is in Chromium or native.
import { peerMillis, plainSearch } from "./baselines.mjs";
import {
  GAP_ON_EDGE,
  gapLast,
  korfInPushes,
  lengthOf,
  manhattan,
  publicBoards,
  randomBoards,
  SPIRAL,
} from "./boards.mjs";
import * as figures from "./figures.mjs";

const { inT, lengthAt, median, megabytes, proofTimes, sum, time } = figures;

/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/** @typedef {import("./workers.mjs").Solver} Solver */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} target
 * @property {Puzzle[]} boards
 * @property {boolean} [isInT] whether the target is relative to the peer
 * @property {(fresh: Solver, boards: Puzzle[], peerMillis?: number) => Promise<string>} measure
 */

const NO_LIMIT = 120_000;

/** @param {number} count @param {number} width @param {number} height */
const random = (count, width, height = width) =>
  randomBoards(count, width, gapLast(width * height));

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

/** The total time for proofs, once a first pass over a few boards has built the tables.
 * @param {Solver} solver @param {Puzzle[]} boards */
async function withTablesReady(solver, boards) {
  await solver.solve(randomBoards(3, boards[0].width, boards[0].goal), NO_LIMIT);
  return solver.solve(boards, NO_LIMIT);
}

/** @param {string} name @param {string} target @param {Puzzle[]} boards @returns {Row} */
const totalRow = (name, target, boards) => ({
  name,
  target,
  boards,
  isInT: true,
  measure: async (solver, boards, peer) =>
    inT(sum(proofTimes(await withTablesReady(solver, boards))), peer),
});

/** @type {Row} */
const heavyRow = {
  name: "Korf's 100, proven, heavy tables ready",
  target: "T/25",
  boards: publicBoards("korf100"),
  isInT: true,
  measure: async (solver, boards, peer) => {
    await solver.solve([FAR], NO_LIMIT);
    return inT(sum(proofTimes(await solver.solve(boards, NO_LIMIT))), peer);
  },
};

/** @type {Row} */
const everyRow = {
  name: "every shortest solution of Korf's 100, from no tables",
  target: "T/2",
  boards: publicBoards("korf100"),
  isInT: true,
  measure: async (solver, boards, peer) => {
    const proven = await solver.solve(boards, NO_LIMIT);
    const counts = await solver.count(proven);
    const millis = sum(proofTimes(proven)) + sum(counts.map((it) => it.millis));
    return `${inT(millis, peer)} for ${sum(counts.map((it) => it.solutions.length))} solutions`;
  },
};

/** P. The peer's table takes most of a minute, so it is timed once in a run.
 * @type {number | undefined} */
let peerInPushes;

/** @type {Row} */
const pushesRow = {
  name: "Korf's 100 in pushes, proven",
  target: "P/3; tables T, 128 MB",
  boards: korfInPushes(),
  isInT: true,
  measure: async (solver, boards, peer) => {
    const [first] = randomBoards(1, 4, boards[0].goal);
    const [tables] = proofTimes(await solver.solve([{ ...first, isInPushes: true }], NO_LIMIT));
    const millis = sum(proofTimes(await solver.solve(boards, NO_LIMIT)));
    const memory = megabytes(await solver.peakBytes());
    peerInPushes ??= peerMillis(" pushes");
    return `${inT(millis, peerInPushes, "P")}; tables and a first proof ${inT(tables, peer)}, ${memory}`;
  },
};

/** @param {number} count @param {number} side @returns {Row} */
const largePushesRow = (count, side) => ({
  name: `random ${side}x${side} in pushes, in 2 s`,
  target: "",
  boards: random(count, side),
  measure: async (solver, boards) => {
    /** @param {boolean} isInPushes */
    const pushes = async (isInPushes) => {
      const runs = await solver.solve(
        boards.map((it) => ({ ...it, isInPushes })),
        2000,
      );
      return sum(runs.map(({ heard }) => lengthOf(heard[heard.length - 1].moves, true))) / count;
    };
    return `${await pushes(true)} pushes, against ${await pushes(false)} in the answer for tiles`;
  },
});

/** @param {number} side @param {string} target @returns {Row} */
const firstAnswerRow = (side, target) => ({
  name: `first answer, ${side}x${side}`,
  target,
  boards: random(1, side),
  measure: async (solver, boards) => time((await solver.solve(boards, 50))[0].heard[0].millis),
});

/** @param {number} count @param {number} width @param {number} height @returns {Row} */
const longBoardRow = (count, width, height) => ({
  name: `random ${width}x${height}, proven`,
  target: "median T/2",
  boards: random(count, width, height),
  isInT: true,
  measure: async (solver, boards, peer) => {
    const times = proofTimes(await solver.solve(boards, NO_LIMIT));
    return `median ${inT(median(times), peer)}, worst ${time(Math.max(...times))}`;
  },
});

/** @param {number} count @param {number} millis @param {string} target @returns {Row} */
const excessRow = (count, millis, target) => ({
  name: `Korf and Felner's 5x5 in ${millis / 1000} s`,
  target,
  boards: publicBoards("korf-felner-50").slice(0, count),
  measure: async (solver, boards) => {
    const lengths = (await solver.solve(boards, millis)).map((run) => lengthAt(run, millis));
    const ratio = sum(lengths) / sum(boards.map((board) => board.length ?? NaN));
    return `${(100 * ratio - 100).toFixed(1)}% over; ${megabytes(await solver.peakBytes())}`;
  },
});

/** @param {number} count @param {number} side @param {number} target @returns {Row} */
const largeBoardRow = (count, side, target) => ({
  name: `random ${side}x${side} in 2 s`,
  target: `${target} × Manhattan`,
  boards: random(count, side),
  measure: async (solver, boards) => {
    const lengths = (await solver.solve(boards, 2000)).map((run) => lengthAt(run, 2000));
    return `${(sum(lengths) / sum(boards.map(manhattan))).toFixed(2)} ×`;
  },
});

/** @param {number} count @returns {Row} */
function baselineRow(count) {
  /** @type {ReturnType<typeof plainSearch> | undefined} */
  let plain;
  return {
    name: "random 4x4 against plain IDA*",
    target: "the same lengths",
    boards: random(count, 4),
    measure: async (solver, boards) => {
      plain ??= plainSearch(boards);
      const runs = await withTablesReady(solver, boards);
      const lengths = runs.map((run) => lengthAt(run, Infinity));
      if (lengths.join() !== plain.lengths.join()) throw new Error("Plain IDA* disagrees.");
      const millis = sum(proofTimes(runs));
      return `${time(millis)} against ${time(plain.millis)}: ${(plain.millis / millis).toFixed(0)} times faster`;
    },
  };
}

/** @param {number} count @returns {Row} */
const otherGoalsRow = (count) => ({
  name: "random 4x4, other goals",
  target: "5 × the usual goal",
  boards: random(count, 4),
  measure: async (solver, boards) => {
    /** @param {number[]} goal */
    const total = async (goal) =>
      sum(proofTimes(await withTablesReady(solver, randomBoards(count, 4, goal))));
    const usual = await total(boards[0].goal);
    const [spiral, edge] = [(await total(SPIRAL)) / usual, (await total(GAP_ON_EDGE)) / usual];
    return `spiral ${spiral.toFixed(1)} ×, gap on an edge ${edge.toFixed(1)} ×`;
  },
});

/** Heavy tables first, then beams for long enough to reach their greatest width.
 * @param {number} seconds @returns {Row} */
const memoryRow = (seconds) => ({
  name: `memory after heavy tables, then ${seconds} s on each of 5x5, 8x8, 20x20, 6x6`,
  target: "512 MB",
  boards: [5, 8, 20, 6].flatMap((side) => random(1, side)),
  measure: async (solver, boards) => {
    await solver.solve([FAR], NO_LIMIT);
    const tables = megabytes(await solver.peakBytes());
    await solver.solve(boards, seconds * 1000);
    return `${tables}, then ${megabytes(await solver.peakBytes())}`;
  },
});

/** @param {boolean} isBrief @returns {Row[]} */
export function workerRows(isBrief) {
  /** @param {number} brief @param {number} full */
  const count = (brief, full) => (isBrief ? brief : full);
  return [
    firstAnswerRow(4, "100 ms"),
    firstAnswerRow(10, "100 ms"),
    firstAnswerRow(20, "500 ms"),
    {
      name: "4x4 tables and a first proof",
      target: "1.5 s",
      boards: random(3, 4),
      measure: async (solver, boards) =>
        time(sum(proofTimes(await solver.solve(boards, NO_LIMIT)))),
    },
    totalRow("Korf's 100, proven, light tables ready", "T/10", publicBoards("korf100")),
    heavyRow,
    everyRow,
    pushesRow,
    totalRow("random 4x4, proven", "1.2 T for 1,000", random(count(100, 1000), 4)),
    baselineRow(count(5, 30)),
    {
      name: "80 moves, proven",
      target: "median T, worst 3 T; 4 over",
      boards: publicBoards("hardest-80").slice(0, count(1, 17)),
      isInT: true,
      measure: async (solver, boards, peer) =>
        `${figures.hardestFigures(await solver.solve(boards, NO_LIMIT), peer)}; ${megabytes(await solver.peakBytes())}`,
    },
    otherGoalsRow(count(100, 500)),
    longBoardRow(count(15, 100), 5, 3),
    longBoardRow(count(15, 100), 8, 2),
    {
      name: "20x20, 30 moves from its goal, proven",
      target: "about 1 s",
      boards: [farTurn()],
      measure: async (solver, boards) => time(proofTimes(await solver.solve(boards, NO_LIMIT))[0]),
    },
    excessRow(count(20, 50), 200, "7% over"),
    excessRow(count(5, 50), 1000, "0.8% over"),
    excessRow(count(1, 50), 10_000, "2.5% over"),
    largeBoardRow(count(1, 10), 6, 1.5),
    largeBoardRow(count(1, 10), 7, 1.9),
    largeBoardRow(count(1, 10), 10, 1.45),
    largeBoardRow(count(1, 10), 20, 1.8),
    ...[5, 10, 20].map((side) => largePushesRow(count(1, 4), side)),
    memoryRow(count(3, 90)),
  ];
}
