// Each page's main job in Firefox. Playwright needs its own build of it, so Puppeteer drives this.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { launch } from "puppeteer-core";
import { serve } from "../../scripts/site/server.mjs";

const server = await serve({ folder: "dist" });
const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(String(error)));
page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

afterEach(() => assert.deepEqual(errors.splice(0), []));
after(async () => {
  await browser.close();
  server.close();
});

async function attribute(selector, name) {
  const element = await page.waitForSelector(selector);
  return element.evaluate((found, name) => found.getAttribute(name), name);
}

const board = () => attribute("[role=grid]", "data-board");
const status = () => page.$eval("[role=status]", (line) => line.textContent);
const tap = async (place) => (await page.$$("[role=gridcell]"))[place].click();

test("/swap is won by taps", async () => {
  await page.goto(`${server.url}swap?picture=sea&size=2x2&seed=tilework`);
  for (let home = 0; home < 3; home++) {
    await tap((await board()).split(/[ /]/).indexOf(String(home + 1)));
    await tap(home);
  }
  assert.equal(await board(), "1 2/3 4");
  assert.match(await status(), /3 swaps/);
});

test("/slide is won by a click and an arrow", async () => {
  await page.goto(`${server.url}slide?board=0,1,2/4,5,3`);
  assert.equal(await board(), "0 1 2/4 5 3");
  await tap(2);
  await page.keyboard.press("ArrowUp");
  assert.equal(await board(), "1 2 3/4 5 0");
  assert.match(await status(), /3 moves/);
});

test("/generator makes a board of an exact length", async () => {
  await page.goto(`${server.url}generator?size=4x4&shortest=30&seed=tilework`);
  assert.equal(await attribute("[data-scramble][data-shortest]", "data-shortest"), "30");
});

test("/solver proves a typed board", async () => {
  await page.goto(`${server.url}solver`);
  await page.locator("textarea").fill("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
  await page.locator('::-p-aria([name="Solve"][role="button"])').click();
  assert.equal((await attribute("#solution[data-state=shortest]", "data-moves")).length, 52);
});
