// The benchmark's arguments, which scripts/bench describes.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  options: {
    boards: { type: "string" },
    brief: { type: "boolean", default: false },
    images: { type: "string" },
    "no-build": { type: "boolean" },
    peer: { type: "string" },
    runs: { type: "string", default: "5" },
  },
  allowPositionals: true,
});

/** Where scripts/bench was called, which is where its arguments' paths start. */
export const caller = process.env.BENCH_CALLER ?? ".";
export const { brief: isBrief, peer: peerCommand } = values;
export const boardsFolder = values.boards && resolve(caller, values.boards);
export const imagesFolder = values.images && resolve(caller, values.images);
export const runs = Number(values.runs);
/** @param {string} row its name, and where it runs */
export const isPicked = (row) => positionals.every((word) => new RegExp(word, "i").test(row));

if (boardsFolder && !existsSync(boardsFolder)) throw new Error(`${boardsFolder} does not exist.`);
if (!Number.isInteger(runs) || runs < 1) throw new Error("--runs takes a whole number from 1 up.");
if (peerCommand && !boardsFolder) throw new Error("--peer needs --boards, for Korf's 100.");
