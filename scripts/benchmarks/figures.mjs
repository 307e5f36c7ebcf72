// Statistics, and how the table writes them.

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;
/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {number} millis */
export const time = (millis) =>
  millis < 999.5 ? `${millis.toPrecision(3)} ms` : `${Number((millis / 1000).toPrecision(3))} s`;
/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @param {number} ratio @param {string} unit */
export const inUnit = (ratio, unit) =>
  unit === "T" && ratio < 0.2 ? `T/${(1 / ratio).toFixed(1)}` : `${ratio.toPrecision(3)} ${unit}`;

/** The median, and the range of several.
 * @param {number[]} values @param {(value: number) => string} write */
export function withRange(values, write) {
  const range = ` (${write(Math.min(...values))} to ${write(Math.max(...values))})`;
  return write(median(values)) + (values.length > 1 ? range : "");
}

/** Compares lengths board by board. What follows ± is the standard error of the mean difference.
 * @param {number[]} ours @param {number[]} theirs @param {string} whose */
export function pairedDifference(ours, theirs, whose) {
  const differences = ours.map((length, at) => length - theirs[at]);
  const [excess, count] = [mean(differences), ours.length];
  const variance = sum(differences.map((it) => (it - excess) ** 2)) / (count - 1);
  /** @param {number} scale */
  const scaled = (scale) =>
    `${excess < 0 ? "" : "+"}${(scale * excess).toFixed(2)} ± ${(scale * Math.sqrt(variance / count)).toFixed(2)}`;
  const [shorter, longer] = [-1, 1].map((sign) => differences.filter((it) => sign * it > 0).length);
  return `against ${whose} ${mean(theirs).toFixed(2)}: ${scaled(1)} moves, ${scaled(100 / mean(theirs))}%, shorter on ${shorter} and longer on ${longer}`;
}

/** How long each proof took.
 * @param {import("./workers.mjs").Run[]} runs */
export function proofTimes(runs) {
  if (runs.some((run) => !run.isProven)) throw new Error("A board was not proven in time.");
  return runs.map((run) => run.millis);
}
