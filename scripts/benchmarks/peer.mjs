// The other solver, whose times for Korf's 100 are the units: T in moves, and P in pushes.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { korfInPushes, notation, publicBoards } from "./boards.mjs";
import { caller, peerCommand } from "./options.mjs";

/** @typedef {"T" | "P"} Unit */

/** @param {Unit} unit */
function start(unit) {
  const command = peerCommand + (unit === "P" ? " pushes" : "");
  const child = spawn(command, { shell: true, cwd: caller, stdio: ["pipe", "pipe", "inherit"] });
  // A peer that has ended is noticed by its missing answer.
  child.stdin.on("error", () => {});
  return { input: child.stdin, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
}

/** Each waits between its turns, since its table can take longer than the boards.
 * @type {Partial<Record<Unit, ReturnType<typeof start>>>} */
const running = {};

/** Times the peer now, if there is one.
 * @param {Unit | undefined} unit */
export async function peerMillis(unit) {
  if (!peerCommand || !unit) return undefined;
  const { input, lines } = (running[unit] ??= start(unit));
  let total = 0;
  for (const { tiles, length } of unit === "P" ? korfInPushes() : publicBoards("korf100")) {
    // The peer knows one goal, which is Korf's turned half round.
    const turned = tiles.toReversed().map((tile) => (16 - tile) % 16);
    input.write(`${notation(turned, 4)}\n`);
    const { value: line = "nothing" } = await lines.next();
    const [found, millis] = line.split("\t").map(Number);
    if (found !== length) throw new Error(`The peer printed ${line}, for a length of ${length}.`);
    total += millis;
  }
  return total;
}

export const endPeer = () => Object.values(running).forEach(({ input }) => input.end());
