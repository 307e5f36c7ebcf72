// Each page's main job, a photo and its PNG, in Safari's engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { serve } from "../../scripts/site/server.mjs";
import { launchWebKit, until } from "./support/webdriver.mjs";

const server = await serve({ folder: "dist" });
const page = await launchWebKit();
console.log(`WebKitGTK ${page.version}`);

after(async () => {
  await page.close();
  server.close();
});

const attribute = (selector, name) =>
  until(() =>
    page.run((it, name) => document.querySelector(it).getAttribute(name), selector, name),
  );
const board = () => attribute("[role=grid]", "data-board");
const shows = (notation) => until(async () => (await board()) === notation);
const status = () => page.run(() => document.querySelector("[role=status]").textContent);
const tap = (place) => page.click(`(//*[@role="gridcell"])[${place + 1}]`);
const press = (name) => page.click(`(//button | //summary)[normalize-space()="${name}"]`);

/** Drops a photo on the page: a PNG of four plain quarters, or else an SVG with only a viewBox. */
const QUARTERS = ["#dc2828", "#28aa3c", "#2846dc", "#f0dc28"];
const dropPhoto = (type) =>
  page.run(
    async (paints, type) => {
      const canvas = new OffscreenCanvas(400, 400);
      const context = canvas.getContext("2d");
      const shapes = paints.map((paint, at) => {
        const [x, y] = [200 * (at % 2), 200 * (at >> 1)];
        Object.assign(context, { fillStyle: paint }).fillRect(x, y, 200, 200);
        return `<rect x="${x}" y="${y}" width="200" height="200" fill="${paint}"/>`;
      });
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${shapes}</svg>`;
      const content = type === "image/png" ? await canvas.convertToBlob() : svg;
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "photo", { type }));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    QUARTERS,
    type,
  );

/** The share of a PNG that has this paint. */
function shareOf(paint, { data }) {
  const wanted = Buffer.from(paint.slice(1), "hex");
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (wanted.every((value, channel) => Math.abs(value - data[at + channel]) < 16)) count++;
  }
  return (4 * count) / data.length;
}

test("/swap is won by taps, and fetches each wasm file once", async () => {
  await page.goto(`${server.url}swap?picture=sea&size=2x2&seed=tilework`);
  await board();
  const fetched = server.requests.map(({ url }) => url).filter((url) => url.endsWith(".wasm"));
  assert.ok(fetched.length > 1);
  assert.deepEqual(fetched, [...new Set(fetched)]);
  for (let home = 0; home < 3; home++) {
    await tap((await board()).split(/[ /]/).indexOf(String(home + 1)));
    await tap(home);
  }
  await shows("1 2/3 4");
  assert.match(await status(), /3 swaps/);
});

test("/slide is won by a click and an arrow", async () => {
  await page.goto(`${server.url}slide?board=0,1,2/4,5,3`);
  await shows("0 1 2/4 5 3");
  await tap(2);
  await page.press("\uE013");
  await shows("1 2 3/4 5 0");
  assert.match(await status(), /3 moves/);
});

test("/generator makes a board of an exact length", async () => {
  await page.goto(`${server.url}generator?size=4x4&shortest=30&seed=tilework`);
  assert.equal(await attribute("[data-scramble][data-shortest]", "data-shortest"), "30");
});

test("/solver proves a typed board", async () => {
  await page.goto(`${server.url}solver`);
  await page.type("//textarea", "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
  await press("Solve");
  assert.equal((await attribute("#solution[data-state=shortest]", "data-moves")).length, 52);
});

test("/solver reads a photo of a toy", async () => {
  await page.goto(`${server.url}solver`);
  await board();
  await page.run(
    (base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.fromBase64(base64)], "toy", { type: "image/jpeg" }),
      );
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync("tests/images/toy.jpg", "base64"),
  );
  const read = await attribute("#recognition[data-state=sure]", "data-read-board");
  assert.ok(readFileSync("tests/images/expected.tsv", "utf8").includes(`photo\t${read}\n`));
  await attribute("#solution[data-state=shortest]", "data-moves");
});

for (const type of ["image/png", "image/svg+xml"]) {
  test(`a photo of type ${type} is on the tiles, and in the first PNG of them`, async () => {
    await page.goto(`${server.url}slide?board=1,2/0,3`);
    await board();
    await dropPhoto(type);
    await press("Use this part");
    const isShown = (png) => QUARTERS.slice(0, 3).every((paint) => shareOf(paint, png) > 0.03);
    await until(() => page.run(() => location.search.includes("picture=photo")));
    await until(async () => isShown(PNG.sync.read(await page.screenshot())));

    // The driver cannot take a download, so the file is caught on its way there.
    await page.run(() => {
      URL.createObjectURL = (blob) => ((self.saved = blob), "blob:");
      HTMLAnchorElement.prototype.click = () => {};
    });
    // A tap this soon, near where a button has just gone, would be ignored as a stray one.
    await sleep(700);
    await press("Options");
    await press("Download");
    const bytes = await until(() => page.run(async () => [...(await self.saved.bytes())]));
    assert.ok(isShown(PNG.sync.read(Buffer.from(bytes))));
  });
}
