// When each row and the peer are timed. A shared machine's speed drifts by a third, so a time is
// only ever divided by one of the peer's from beside it.
import { inUnit, mean, time, withRange } from "./figures.mjs";
import { runs } from "./options.mjs";
import { peerMillis } from "./peer.mjs";

/** @typedef {{ millis: number, note?: string }} Timing */
/**
 * @typedef {object} About
 * @property {string} name
 * @property {string} [target]
 * @property {import("./boards.mjs").Puzzle[]} [boards]
 * @property {import("./peer.mjs").Unit} [unit] the peer's time that its own is divided by
 * @property {boolean} [isShort] whether it gives a timing in every round
 * @property {boolean} [isHeadline] whether the word `headline` picks it
 */
/**
 * @template Subject
 * @typedef {About & {
 *   prepare?: (fresh: Subject) => Promise<string>,
 *   measure: (subject: Subject, site: string) => Promise<string | Timing>,
 * }} Row Each run gets a fresh subject, unless the row prepares one for all, and says how that went.
 */
/** @typedef {About & { where: string, run: () => Promise<string | Timing> }} PlacedRow */
/** @typedef {{ result: string | Timing, peer?: number }} Sample */
/** @typedef {(row: PlacedRow, measured: string, peer: string) => void} Print */

/** A row that fails leaves the others to run.
 * @param {PlacedRow} row */
const attempt = (row) =>
  row.run().catch((error) => {
    console.error(error);
    process.exitCode = 1;
    return `FAILED: ${error.message.split("\n")[0].slice(0, 100)}`;
  });

/** @param {Sample[]} samples @param {string} [unit] */
function describe(samples, unit) {
  const [times, ratios] = /** @type {number[][]} */ ([[], []]);
  let note;
  for (const { result, peer } of samples) {
    if (typeof result === "string") return result;
    times.push(result.millis);
    if (peer) ratios.push(result.millis / peer);
    note = result.note;
  }
  const relative = unit && ratios.length > 0 && withRange(ratios, (it) => inUnit(it, unit));
  return [withRange(times, time), relative, note].filter(Boolean).join("; ");
}

/** A round is the peer, and then each row once.
 * @param {PlacedRow[]} rows @param {Print} print */
export async function runInRounds(rows, print) {
  const entries = rows.map((row) => ({ row, samples: /** @type {Sample[]} */ ([]) }));
  const byUnit = ["T", "P", undefined].map((unit) => entries.filter((it) => it.row.unit === unit));
  for (let round = 0; round < runs; round++) {
    for (const group of byUnit.filter((it) => it.length > 0)) {
      const peer = await peerMillis(group[0].row.unit);
      for (const { row, samples } of group) samples.push({ result: await attempt(row), peer });
    }
  }
  for (const { row, samples } of entries) {
    const peers = samples.flatMap(({ peer }) => peer ?? []);
    const peer = peers.length > 0 ? `${row.unit} = ${withRange(peers, time)}` : "";
    print(row, describe(samples, row.unit), peer);
  }
}

/** Each row once. One with a unit has the mean of the peer's times before and after it, and comes
 * first, so that neighbours share the one between them.
 * @param {PlacedRow[]} rows @param {Print} print */
export async function runOnce(rows, print) {
  /** @type {{ unit?: string, millis?: number }} */
  let last = {};
  for (const row of [...rows.filter((it) => it.unit), ...rows.filter((it) => !it.unit)]) {
    const before = last.unit === row.unit ? last.millis : await peerMillis(row.unit);
    const result = await attempt(row);
    last = { unit: row.unit, millis: await peerMillis(row.unit) };
    const peers = before && last.millis ? [before, last.millis] : undefined;
    const peer = peers ? `${row.unit} = ${peers.map(time).join(", then ")}` : "";
    print(row, describe([{ result, peer: peers && mean(peers) }], row.unit), peer);
  }
}
