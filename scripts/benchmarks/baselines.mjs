// What the solver is compared with, timed in the same run.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { notation, publicBoards } from "./boards.mjs";
import { sum } from "./figures.mjs";
import { NATIVE } from "./workers.mjs";

const PEER = "../shared/peer/run";

/** Runs a program that prints a length and a time for each line.
 * @param {string} program @param {string[]} args @param {string[]} lines */
function timed(program, args, lines) {
  const output = execFileSync(program, args, { input: `${lines.join("\n")}\n`, encoding: "utf8" });
  const rows = output
    .trim()
    .split("\n")
    .map((line) => line.split("\t").map(Number));
  return { lengths: rows.map(([length]) => length), millis: sum(rows.map(([, millis]) => millis)) };
}

/** T: the peer's milliseconds for Korf's 100, if both lie beside the project. */
export function peerMillis() {
  const boards = publicBoards("korf100");
  if (!existsSync(PEER) || boards.length === 0) return undefined;
  // The peer knows one goal, which is Korf's turned half round.
  const turned = boards.map(({ tiles }) => tiles.toReversed().map((tile) => (16 - tile) % 16));
  return timed(
    PEER,
    [],
    turned.map((tiles) => notation(tiles, 4)),
  ).millis;
}

/** Plain IDA* with Manhattan distance and linear conflict, natively.
 * @param {import("./boards.mjs").Puzzle[]} puzzles */
export function plainSearch(puzzles) {
  const lines = puzzles.map(
    (it) => `${notation(it.tiles, it.width)}\t${notation(it.goal, it.width)}`,
  );
  return timed(NATIVE, ["plain"], lines);
}
