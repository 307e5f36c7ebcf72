// What the solver is compared with, timed in the same run.
import { execSync } from "node:child_process";
import { notation, publicBoards } from "./boards.mjs";
import { sum } from "./figures.mjs";
import { caller, peerCommand } from "./options.mjs";
import { NATIVE } from "./workers.mjs";

/** Runs a command that prints a length and a time for each line.
 * @param {string} command @param {string[]} lines @param {string} [cwd] */
function timed(command, lines, cwd) {
  const output = execSync(command, { cwd, input: `${lines.join("\n")}\n`, encoding: "utf8" });
  const rows = output
    .trim()
    .split("\n")
    .map((line) => line.split("\t").map(Number));
  return { lengths: rows.map(([length]) => length), millis: sum(rows.map(([, millis]) => millis)) };
}

/** T: the peer's milliseconds for Korf's 100, if a peer was given. With " pushes", P. */
export function peerMillis(argument = "") {
  if (!peerCommand) return undefined;
  const boards = publicBoards("korf100");
  // The peer knows one goal, which is Korf's turned half round.
  const turned = boards.map(({ tiles }) => tiles.toReversed().map((tile) => (16 - tile) % 16));
  const lines = turned.map((tiles) => notation(tiles, 4));
  return timed(peerCommand + argument, lines, caller).millis;
}

/** Plain IDA* with Manhattan distance and linear conflict, natively.
 * @param {import("./boards.mjs").Puzzle[]} puzzles */
export function plainSearch(puzzles) {
  const lines = puzzles.map(
    (it) => `${notation(it.tiles, it.width)}\t${notation(it.goal, it.width)}`,
  );
  return timed(`"${NATIVE}" plain`, lines);
}
