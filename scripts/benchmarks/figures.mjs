// Statistics, and how the table writes them.

/** @typedef {import("./workers.mjs").Run} Run */

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {number} millis */
export const time = (millis) =>
  millis < 1000 ? `${millis.toPrecision(3)} ms` : `${(millis / 1000).toPrecision(3)} s`;
/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** A time, and its ratio to the peer's time T if that is known, or to another.
 * @param {number} millis @param {number | undefined} peerMillis */
export function inT(millis, peerMillis, unit = "T") {
  if (!peerMillis) return time(millis);
  const ratio = millis / peerMillis;
  return `${time(millis)} (${ratio < 0.2 ? `${unit}/${(1 / ratio).toFixed(ratio < 0.01 ? 0 : 1)}` : `${ratio.toFixed(2)} ${unit}`})`;
}

/** How long each proof took. One that was cut off counts as endless.
 * @param {Run[]} runs */
export const proofTimes = (runs) => runs.map((run) => (run.isProven ? run.millis : Infinity));

/** The length of the best answer that had arrived by then.
 * @param {Run} run @param {number} millis */
export const lengthAt = ({ heard }, millis) =>
  heard.findLast((it) => it.millis <= millis)?.moves.length ?? Infinity;

/** @param {Run[]} runs @param {number | undefined} peerMillis */
export function hardestFigures(runs, peerMillis) {
  const times = proofTimes(runs);
  const excess = Math.max(...runs.map((run) => lengthAt(run, 1000) - (run.puzzle.length ?? NaN)));
  const [middle, worst] = [median(times), Math.max(...times)].map((it) => inT(it, peerMillis));
  return `median ${middle}, worst ${worst}; at most ${excess} over after 1 s`;
}
