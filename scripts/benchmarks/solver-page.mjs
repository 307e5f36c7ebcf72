// /solver as a visitor has it, with all its workers, read through its public attributes.
import { fromNotation, notation } from "./boards.mjs";
import { checkedWithState, workerBytes } from "./workers.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./boards.mjs").Puzzle} Puzzle */
/** @typedef {import("./workers.mjs").Heard} Heard */

/** Notes all that passes between a page and its workers, and every long task. */
const LISTEN = `
  const log = (window.log = { messages: [], tasks: [] });
  const note = (text) => log.messages.push({ at: performance.now(), text });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => note(data));
    }
    postMessage(text, ...rest) {
      note(text);
      super.postMessage(text, ...rest);
    }
  };
  new PerformanceObserver((list) => log.tasks.push(...list.getEntries()))
    .observe({ type: "longtask" });`;

/** The home page, in a browser that has stored nothing.
 * @param {import("@playwright/test").Browser} browser @param {string} site */
export async function firstVisit(browser, site) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(LISTEN);
  await page.goto(site);
  await page.locator("body > main h1").waitFor();
  return page;
}

/** @param {string} link */
const following = (link) => `
  Object.assign(log, { messages: [], tasks: [], start: performance.now() });
  history.pushState(null, "", ${JSON.stringify(link)});
  dispatchEvent(new PopStateEvent("popstate"));`;

/** Follows a link within the site, so that the workers keep their tables, and starts a new log.
 * @param {Page} page @param {string} link */
export const follow = (page, link) => page.evaluate(following(link));

/** Runs in the page. Notes each answer on show, until the search ends or `limit` has passed.
 * @param {number} limit @param {string[]} presses controls to press in turn, as each appears
 * @returns {Promise<{ heard: Heard[], state?: string }>} */
function hearAnswers(limit, presses) {
  /** @type {Heard[]} */
  const heard = [];
  const start = performance.now();
  const shown = () => document.getElementById("solution")?.dataset ?? {};
  const observer = new MutationObserver(() => {
    const [{ moves, lowerBound }, millis] = [shown(), performance.now() - start];
    const isOld = moves === heard.at(-1)?.moves && Number(lowerBound) === heard.at(-1)?.lowerBound;
    if (moves && lowerBound && !isOld && millis <= limit)
      heard.push({ millis, moves, lowerBound: Number(lowerBound) });
  });
  const attributeFilter = ["data-moves", "data-lower-bound"];
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  const nextControl = () =>
    [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("summary, button"))].find(
      (it) =>
        it.textContent?.trim() === presses[0] && it.ariaDisabled !== "true" && it.checkVisibility(),
    );
  return new Promise((done) => {
    const timer = setInterval(() => {
      const [{ state = "searching" }, control] = [shown(), presses.length > 0 && nextControl()];
      const isLate = performance.now() - start > limit;
      if (isLate || (state !== "searching" && !control)) {
        clearInterval(timer);
        observer.disconnect();
        done({ heard, state: isLate ? undefined : state });
      } else if (control) {
        presses.shift();
        control.click();
      }
    }, 25);
  });
}

/** Opens a board. Its time runs from the link, so it includes loading, drawing and any presses.
 * @param {Page} page @param {string} site @param {Puzzle} puzzle @param {number} limit
 * @param {string[]} presses */
export async function openBoard(page, site, puzzle, limit, presses = []) {
  // By way of the home page, so that the last board's answer is not taken for this one's.
  await follow(page, site);
  await page.locator("#solution").waitFor({ state: "detached" });
  const [board, goal] = [puzzle.tiles, puzzle.goal].map((it) => notation(it, puzzle.width));
  /** @type {Awaited<ReturnType<typeof hearAnswers>>} */
  const { heard, state } = await page.evaluate(`{
    const answers = (${hearAnswers})(${limit}, ${JSON.stringify(presses)});
    ${following(`${site}solver?${new URLSearchParams({ board, goal })}`)}
    answers;
  }`);
  return checkedWithState(puzzle, heard, state);
}

/** A board of one move comes first, so that no other waits for the page's own code.
 * @param {Page} page @param {string} site @returns {Promise<import("./core-rows.mjs").Solver>} */
export async function solverPage(page, site) {
  await openBoard(page, site, fromNotation("1 2/0 3", "1 2/3 0"), 60_000);
  /** @param {string[]} presses @returns {import("./core-rows.mjs").Solver["solve"]} */
  const pressing = (presses) => async (puzzles, limit) => {
    const runs = [];
    for (const puzzle of puzzles) runs.push(await openBoard(page, site, puzzle, limit, presses));
    return runs;
  };
  return {
    solve: pressing([]),
    prove: pressing(["Options", "Prove it", "Start the proof"]),
    peakBytes: () => workerBytes(page),
    close: () => page.close(),
  };
}
