// The rows that need a whole page, with both its workers.
import { fromNotation, gapLast, notation, publicBoards, randomBoards } from "./boards.mjs";
import { hardestFigures, inT, median, megabytes, time } from "./figures.mjs";
import { checked, workerBytes } from "./workers.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string} target
 * @property {Puzzle[]} [boards]
 * @property {boolean} [isInT]
 * @property {(fresh: Page, site: string, peerMillis?: number) => Promise<string>} measure
 */

/** Notes all that passes between a page and its workers, and every long task. */
export const LISTEN = `
  const log = (window.log = { messages: [], tasks: [] });
  const note = (text) => log.messages.push({ at: performance.now(), text });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => note(data));
    }
    postMessage(text) {
      note(text);
      super.postMessage(text);
    }
  };
  new PerformanceObserver((list) => log.tasks.push(...list.getEntries()))
    .observe({ type: "longtask" });`;

/** Follows a link within the site, so that the workers keep their tables, and starts a new log.
 * @param {Page} page @param {string} link */
export const follow = (page, link) =>
  page.evaluate(`
    Object.assign(log, { messages: [], tasks: [], start: performance.now() });
    history.pushState(null, "", ${JSON.stringify(link)});
    dispatchEvent(new PopStateEvent("popstate"));`);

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
 * @param {Page} page @param {number} [length] the published length */
async function runsHeard(page, length) {
  /** @type {{ start: number, messages: { at: number, text: string }[] }} */
  const { start, messages } = JSON.parse(await page.evaluate("JSON.stringify(log)"));
  /** @type {Map<string, { puzzle: Puzzle, heard: import("./workers.mjs").Heard[] }>} */
  const boards = new Map();
  for (const { at, text } of messages) {
    const { Start: order, Searched: reply } = JSON.parse(text);
    if (order?.[2].Solve) {
      const [[board, goal]] = order[2].Solve;
      const heard = boards.get(order[0].join())?.heard ?? [];
      boards.set(order[0].join(), { puzzle: { ...fromNotation(board, goal), length }, heard });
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

/** The longest tasks of over 50 ms since the last link: before the first word with a worker, and after.
 * @param {Page} page @returns {Promise<number[]>} */
const longestTasks = (page) =>
  page.evaluate(`[false, true].map((isLater) => Math.max(0, ...log.tasks
    .filter((task) => task.startTime > log.messages[0].at === isLater)
    .map((task) => task.duration)))`);

/** @param {number[][]} tasks what `longestTasks` gave for each link */
function describeTasks(tasks) {
  const [drawing, searching] = [0, 1].map((index) => {
    const millis = Math.max(...tasks.map((it) => it[index]));
    return millis ? `a task of ${time(millis)}` : "no task over 50 ms";
  });
  return `searching: ${searching}; opening the page: ${drawing}`;
}

/** Opens a board on /solver, and keeps looking until it is proven.
 * @param {Page} page @param {string} site @param {Puzzle} puzzle */
export async function prove(page, site, { tiles, width, length }) {
  await follow(page, `${site}solver?board=${encodeURIComponent(notation(tiles, width))}`);
  await until(page, "log.messages.some(({ text }) => text.includes('Searched'))");
  const ended = page.locator("#solution:is([data-state=shortest], [data-state=unproven])");
  while ((await ended.getAttribute("data-state", { timeout: 60_000 })) === "unproven") {
    await page.getByRole("button", { name: "Keep looking" }).click();
  }
  const [run] = await runsHeard(page, length);
  const moves = await ended.getAttribute("data-moves");
  if (length && moves?.length !== length) throw new Error(`${moves} is called the shortest.`);
  return { ...run, isProven: true };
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

/** @param {number} side @param {number} length @param {string} target @param {number} seeds
 * @returns {Row} */
const exactRow = (side, length, target, seeds) => ({
  name: `one ${side}x${side} of exactly ${length} moves on /generator`,
  target,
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

/** @param {boolean} isBrief @returns {Row[]} */
export function pageRows(isBrief) {
  const hardest = publicBoards("hardest-80").slice(0, isBrief ? 3 : undefined);
  return [
    {
      name: "1,000 random 4x4 on /generator",
      target: "1.2 T",
      isInT: true,
      measure: async (page, site, peer) => {
        await generate(page, `${site}generator?size=4x4&seed=tables`, 10);
        const millis = await generate(page, `${site}generator?size=4x4&seed=bench`, 1000);
        return `${inT(millis, peer)}; ${describeTasks([await longestTasks(page)])}`;
      },
    },
    exactRow(4, 55, "1 s", isBrief ? 5 : 21),
    exactRow(4, 65, "10 s", isBrief ? 3 : 21),
    exactRow(5, 40, "", isBrief ? 3 : 21),
    {
      name: "80 moves on /solver",
      target: "median T; 4 over",
      boards: hardest,
      isInT: true,
      measure: async (page, site, peer) => {
        const runs = [];
        const tasks = [];
        for (const puzzle of hardest) {
          runs.push(await prove(page, site, puzzle));
          tasks.push(await longestTasks(page));
        }
        const rest = `${megabytes(await workerBytes(page))}; ${describeTasks(tasks)}`;
        return `${hardestFigures(runs, peer)}; the first, with its tables, ${time(runs[0].millis)}; ${rest}`;
      },
    },
    {
      name: "20x20 on /solver",
      target: "no task over 50 ms",
      measure: async (page, site) => {
        const [{ tiles }] = randomBoards(1, 20, gapLast(400));
        await follow(page, `${site}solver?board=${encodeURIComponent(notation(tiles, 20))}`);
        await page.locator("#solution[data-moves]").waitFor();
        await page.waitForTimeout(isBrief ? 2000 : 9000);
        await runsHeard(page);
        return describeTasks([await longestTasks(page)]);
      },
    },
  ];
}
