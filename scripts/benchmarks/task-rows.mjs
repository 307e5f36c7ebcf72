// The rows for the longest task on the main thread, during which a page answers nothing.
import { gapLast, notation, randomBoards } from "./boards.mjs";
import { median, time, withRange } from "./figures.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./page-rows.mjs").Row} Row */

/** @typedef {{ clock: number, processor: number }} Longest
 * In milliseconds. A task lasts longer than its own work when other threads want its core. */

const RUNS = 5;

/** Nobody presses and lets go within one frame. */
const FINGER = { delay: 80 };

/** Does something, and gives the longest task until a second after it. A trace has every task, where
 * the page itself is told only of those over 50 ms.
 * @param {Page} page @param {() => Promise<unknown>} act @returns {Promise<Longest>} */
export async function longestTask(page, act) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["toplevel"] });
  await act();
  await page.waitForTimeout(1000);
  /** @type {{ pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threads = events.filter(({ args }) => args.name === "CrRendererMain");
  const tasks = events.filter((it) =>
    threads.some(({ pid, tid }) => it.pid === pid && it.tid === tid),
  );
  /** @param {"dur" | "tdur"} field */
  const most = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: most("dur"), processor: most("tdur") };
}

/** Measures on first visits, since a browser compiles each function when it is first called.
 * @template T @param {Page} any @param {(page: Page) => Promise<T>} measure @returns {Promise<T[]>} */
export async function onFirstVisits(any, measure) {
  const browser = /** @type {import("@playwright/test").Browser} */ (any.context().browser());
  const results = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    results.push(await measure(page).finally(() => page.close()));
  }
  return results;
}

/** @param {Longest[]} runs */
export function spread(runs) {
  const [clock, processor] = [runs.map((it) => it.clock), runs.map((it) => it.processor)];
  const own = `${time(median(processor))} of processor time`;
  return `${withRange(clock, time)}, ${own}`;
}

/** Playwright's own clicks and waits run scripts in the page, whose tasks would be counted.
 * @param {Page} page @param {string} name @returns {Promise<() => Promise<void>>} */
async function aimAt(page, name) {
  const box = await page.getByRole("button", { name }).boundingBox();
  if (!box) throw new Error(`${name} is not on the page.`);
  return () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, FINGER);
}

/** @param {number} side @returns {Row} */
const firstDrawing = (side) => ({
  name: `longest task: first drawing of ${side}x${side} on /solver`,
  target: "50 ms",
  measure: async (any, site) => {
    const [{ tiles }] = randomBoards(1, side, gapLast(side * side));
    const link = `${site}solver?board=${encodeURIComponent(notation(tiles, side))}`;
    const tasks = await onFirstVisits(any, async (page) => {
      const longest = await longestTask(page, async () => {
        await page.goto(link);
        await page.waitForTimeout(500);
      });
      if (!(await page.getByRole("group", { name: "Moves" }).isVisible())) {
        throw new Error("The answer was not drawn while the tasks were measured.");
      }
      return longest;
    });
    return spread(tasks);
  },
});

/** @type {Row} */
const hintAndShuffle = {
  name: "longest task: Hint and Shuffle on 20x20, slowed 4 times",
  target: "50 ms",
  isHeadline: true,
  measure: async (any, site) => {
    const runs = await onFirstVisits(any, async (page) => {
      await page.goto(`${site}slide?size=20&seed=bench`);
      await page.locator(".piece").nth(398).waitFor();
      const [hint, shuffle] = [await aimAt(page, "Hint"), await aimAt(page, "Shuffle")];
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const hinting = await longestTask(page, () => hint().then(() => page.waitForTimeout(1000)));
      if ((await page.locator(".piece.hint").count()) !== 1) {
        throw new Error("No hint came while the tasks were measured.");
      }
      const before = await page.getByRole("grid").getAttribute("data-board");
      const shuffling = await longestTask(page, () =>
        shuffle().then(() => page.waitForTimeout(500)),
      );
      if ((await page.getByRole("grid").getAttribute("data-board")) === before) {
        throw new Error("The board was not shuffled.");
      }
      return [hinting, shuffling];
    });
    return `Hint: ${spread(runs.map(([it]) => it))}; Shuffle: ${spread(runs.map(([, it]) => it))}`;
  },
};

/** @param {string} name @param {string} query @param {number} expansions @returns {Row} */
const explorer = (name, query, expansions) => ({
  name: `longest task: the search explorer, ${name}`,
  target: "50 ms",
  measure: async (any, site) => {
    const runs = await onFirstVisits(any, async (page) => {
      await page.goto(`${site}solver?${query}`);
      const [run, back] = [await aimAt(page, "Run to the end"), await aimAt(page, "Back")];
      /** @param {number} count */
      const reach = (count) => page.locator(`#search[data-expanded="${count}"]`).waitFor();
      let took = 0;
      const running = await longestTask(page, async () => {
        const start = performance.now();
        await run().then(() => reach(expansions));
        took = performance.now() - start;
      });
      const stepping = await longestTask(page, async () => {
        for (let step = 0; step < 10; step++) await back();
      });
      await reach(expansions - 10);
      return { took, running, stepping };
    });
    return [
      `Run to the end, in ${time(median(runs.map((it) => it.took)))}: ${spread(runs.map((it) => it.running))}`,
      `ten steps back: ${spread(runs.map((it) => it.stepping))}`,
    ].join("; ");
  },
});

export const taskRows = [
  firstDrawing(4),
  firstDrawing(20),
  hintAndShuffle,
  explorer("all of 3x3", "board=2,1,3/4,5,6/7,8,0&search=bfs", 181_440),
  explorer(
    "4x4 to the limit",
    "board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1&search=astar&heuristic=conflict",
    250_000,
  ),
];
