// The rows that need a whole page, with both its workers.
import { fromNotation, publicBoards, usualBoards } from "./boards.mjs";
import { mean, median, proofTimes, time } from "./figures.mjs";
import { isBrief } from "./options.mjs";
import { firstVisit, follow, openBoard } from "./solver-page.mjs";
import { checked } from "./workers.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/** @typedef {import("./rounds.mjs").Row<Page>} Row */

/** Waits for an expression to be truthy. The site's policy forbids Playwright's own way to do so.
 * @param {Page} page @param {string} expression */
export async function until(page, expression) {
  for (
    const deadline = Date.now() + 120_000;
    Date.now() < deadline;
    await page.waitForTimeout(25)
  ) {
    const value = await page.evaluate(expression);
    if (value) return value;
  }
  throw new Error(`Two minutes passed without ${expression}`);
}

/** What the workers answered since the last link, replayed. A bound counts only for an unshared proof.
 * @param {Page} page */
async function runsHeard(page) {
  /** @type {{ start: number, messages: { at: number, text: string }[] }} */
  const { start, messages } = JSON.parse(await page.evaluate("JSON.stringify(log)"));
  /** @type {Map<string, { puzzle: Puzzle, heard: import("./workers.mjs").Heard[] }>} */
  const boards = new Map();
  for (const { at, text } of messages) {
    const { Start: order, Searched: reply } = JSON.parse(text);
    if (order?.[2].Solve) {
      const [[board, goal]] = order[2].Solve;
      const heard = boards.get(order[0].join())?.heard ?? [];
      boards.set(order[0].join(), { puzzle: fromNotation(board, goal), heard });
    }
    const entry = boards.get(reply?.ticket.join());
    if (!entry) continue;
    const last = entry.heard.at(-1)?.moves;
    const moves = last && last.length < reply.answer.moves.length ? last : reply.answer.moves;
    const lowerBound = reply.share.of === 1 ? reply.answer.lower_bound : 0;
    entry.heard.push({ millis: at - start, moves, lowerBound });
  }
  return [...boards.values()].map(({ puzzle, heard }) => checked(puzzle, heard));
}

/** The longest tasks since the last link: before the first word with a worker, and after.
 * @param {Page} page */
async function longestTasks(page) {
  /** @type {number[]} */
  const tasks = await page.evaluate(`[false, true].map((isLater) => Math.max(0, ...log.tasks
    .filter((task) => task.startTime > log.messages[0].at === isLater)
    .map((task) => task.duration)))`);
  const [drawing, searching] = tasks.map((it) =>
    it ? `a task of ${time(it)}` : "no task over 50 ms",
  );
  return `searching: ${searching}; opening the page: ${drawing}`;
}

/** @param {Page} page @param {string} link @param {number} count */
async function generate(page, link, count) {
  await follow(page, `${link}&count=${count}`);
  const proven = `log.messages.filter(({ text }) => {
    const [, moves, bound] = /^."Searched.*"moves":"(\\w*)","lower_bound":(\\d+)/.exec(text) ?? [];
    return moves?.length === Number(bound);
  }).length >= ${count}`;
  await until(page, proven);
  return Math.max(...(await runsHeard(page)).map((run) => run.millis));
}

/** @param {number} side @param {number} length @param {number} seeds @returns {Row} */
const exactRow = (side, length, seeds) => ({
  name: `one ${side}x${side} of exactly ${length} moves on /generator`,
  measure: async (page, site) => {
    const times = [];
    for (let seed = 0; seed < seeds; seed++) {
      await follow(page, `${site}generator?size=${side}&shortest=${length}&seed=${seed}&count=1`);
      const made = `log.messages.find(({ text }) => /"solutions":\\["/.test(text))?.at - log.start`;
      times.push(Number(await until(page, made)));
    }
    return `median of ${seeds} seeds ${time(median(times))}, worst ${time(Math.max(...times))}`;
  },
});

const hardest = publicBoards("hardest-80");

/** @type {Row[]} */
export const pageRows = [
  {
    name: "80 moves on /solver, each proven on a first visit, mean",
    target: "0.3 T",
    boards: hardest,
    unit: "T",
    isHeadline: true,
    measure: async (any, site) => {
      const browser = /** @type {import("@playwright/test").Browser} */ (any.context().browser());
      const presses = Array(11).fill("Keep looking");
      const runs = [];
      for (const puzzle of hardest) {
        const page = await firstVisit(browser, site);
        runs.push(
          await openBoard(page, site, puzzle, 120_000, presses).finally(() => page.close()),
        );
      }
      const times = proofTimes(runs);
      return { millis: mean(times), note: `worst ${time(Math.max(...times))}` };
    },
  },
  {
    name: "1,000 random 4x4 on /generator",
    unit: "T",
    isShort: true,
    measure: async (page, site) => {
      await generate(page, `${site}generator?size=4x4&seed=tables`, 10);
      const millis = await generate(page, `${site}generator?size=4x4&seed=bench`, 1000);
      return { millis, note: await longestTasks(page) };
    },
  },
  exactRow(4, 55, isBrief ? 5 : 21),
  exactRow(4, 65, isBrief ? 3 : 21),
  exactRow(5, 40, isBrief ? 3 : 21),
  {
    name: "longest task: searching 20x20 on /solver",
    target: "50 ms",
    measure: async (page, site) => {
      await openBoard(page, site, usualBoards(1, 20)[0], isBrief ? 2000 : 9000);
      return longestTasks(page);
    },
  },
];
