// The benchmark's boards, and a check of solutions that shares no code with the solver.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { boardsFolder } from "./options.mjs";

/**
 * @typedef {object} Puzzle
 * @property {number} width
 * @property {number[]} tiles
 * @property {number[]} goal
 * @property {number} [length] the shortest, if that is known
 * @property {number} [rivalLength] that of the solution that was published with it
 * @property {boolean} [isInPushes] whether its lengths count pushes
 */

/** @param {number} places */
const gapFirst = (places) => [...Array(places).keys()];
/** @param {number} places */
export const gapLast = (places) => [...gapFirst(places).slice(1), 0];

/** @param {number[]} tiles @param {number} width */
export const notation = (tiles, width) =>
  tiles.map((tile, place) => (place === 0 ? "" : place % width ? " " : "/") + tile).join("");

/** @param {string} board @param {string} goal @returns {Puzzle} */
export function fromNotation(board, goal) {
  /** @param {string} text */
  const numbers = (text) => text.split(/[ /]/).map(Number);
  const width = numbers(board.split("/")[0]).length;
  return { width, tiles: numbers(board), goal: numbers(goal) };
}

/** @param {number} from @param {number} to @param {number} width */
const distance = (from, to, width) =>
  Math.abs((from % width) - (to % width)) +
  Math.abs(Math.floor(from / width) - Math.floor(to / width));

/** @param {Puzzle} puzzle */
export const manhattan = ({ width, tiles, goal }) =>
  tiles.reduce((sum, tile, at) => sum + (tile ? distance(at, goal.indexOf(tile), width) : 0), 0);

/** Each slide is one swap and one step of the gap, so the two counts keep the same parity.
 * @param {Puzzle} puzzle */
function isSolvable({ width, tiles, goal }) {
  const homes = tiles.map((tile) => goal.indexOf(tile));
  const pairs = homes.flatMap((home, at) => homes.slice(at).filter((later) => later < home)).length;
  return (pairs + distance(tiles.indexOf(0), goal.indexOf(0), width)) % 2 === 0;
}

/** Uniformly random solvable boards, the same on every run.
 * @param {number} count @param {number} width @param {number[]} goal @returns {Puzzle[]} */
export function randomBoards(count, width, goal) {
  const puzzles = [];
  for (let draw = 0; puzzles.length < count; draw++) {
    const keys = goal.map((_, tile) => createHash("sha256").update(`${draw} ${tile}`).digest());
    const tiles = gapFirst(goal.length).sort((one, other) => keys[one].compare(keys[other]));
    if (isSolvable({ width, tiles, goal })) puzzles.push({ width, tiles, goal });
  }
  return puzzles;
}

/** @param {number} count @param {number} width @param {number} height */
export const usualBoards = (count, width, height = width) =>
  randomBoards(count, width, gapLast(width * height));

/** The cells of a public file's rows, or no rows without that file.
 * @param {string} name */
function publicRows(name) {
  const file = `${boardsFolder}/${name}.tsv`;
  if (!boardsFolder || !existsSync(file)) return [];
  const lines = readFileSync(file, "utf8").trim().split("\n").slice(1);
  return lines.map((line) => line.split("\t"));
}

/** A public set with its published lengths.
 * @param {string} name @returns {Puzzle[]} */
export const publicBoards = (name) =>
  publicRows(name).map(([, width, , goalName, numbers, shortest, rival]) => {
    const tiles = numbers.split(" ").map(Number);
    const goal = (goalName === "blank-first" ? gapFirst : gapLast)(tiles.length);
    const [length, rivalLength] = [shortest, rival].map((cell) => Number(cell) || undefined);
    return { width: Number(width), tiles, goal, length, rivalLength };
  });

/** @returns {Puzzle[]} */
export function korfInPushes() {
  const pushes = publicRows("korf100-pushes").map(([, count]) => Number(count));
  const boards = publicBoards("korf100").slice(0, pushes.length);
  return boards.map((it, at) => ({ ...it, length: pushes[at], isInPushes: true }));
}

/** It also runs inside the page, so it uses nothing outside itself.
 * @param {string} moves @param {boolean} [isInPushes] */
export const lengthOf = (moves, isInPushes) =>
  (isInPushes ? moves.replace(/(.)\1+/g, "$1") : moves).length;

/** Throws unless `moves` solve the puzzle and the bound respects its published lengths.
 * @param {Puzzle} puzzle @param {string} moves @param {number} lowerBound */
export function replay({ width, tiles, goal, length, rivalLength, isInPushes }, moves, lowerBound) {
  /** @type {Record<string, number>} */
  const steps = { U: width, D: -width, L: 1, R: -1 };
  const board = [...tiles];
  let gap = board.indexOf(0);
  let isPossible = true;
  for (const letter of moves) {
    const from = gap + steps[letter];
    isPossible &&= from in board && distance(from, gap, width) === 1;
    [board[gap], board[from], gap] = [board[from], 0, from];
  }
  if (
    !isPossible ||
    board.join() !== goal.join() ||
    lowerBound > Math.min(length ?? rivalLength ?? Infinity, lengthOf(moves, isInPushes))
  ) {
    throw new Error(`Wrong answer for ${notation(tiles, width)}: ${moves}, bound ${lowerBound}`);
  }
}
