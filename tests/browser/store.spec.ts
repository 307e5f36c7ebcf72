// Every kind of stored data, under every fault of storage.
import type { Page } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";

import { PHOTO, winWithPhoto } from "./support/photos";
import {
  boardOf,
  expectBoard,
  focusBoard,
  linkTo,
  NEAR,
  press,
  shortest,
  turnTo,
} from "./support/slide";
import { arrangeByHand, beginProof, reversed } from "./support/solver";
import * as storage from "./support/storage";
import { choice, forGrownUps, toggle } from "./support/swap";
import { button, chooseSize, disclose, expect, mainBoard, place, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const notice = (page: Page) => page.getByRole("alert");

async function useSlide(page: Page) {
  await page.goto(linkTo(NEAR));
  await turnTo(page, "Race");
  await expectBoard(page, NEAR);
  await focusBoard(page);
  await press(page, "LLU");
  await turnTo(page, "Statistics");
  await expect(page.getByRole("row", { name: "not from Shuffle" }).first()).toBeVisible();
  await turnTo(page, "Race");
  await button(page, "Shuffle").click();
  await expect(page).toHaveURL(/seed=/);
}

async function useSolver(page: Page) {
  await page.goto("solver");
  await expect(mainBoard(page)).toBeVisible();
  await arrangeByHand(page, PHOTO);
  await chooseSize(page, 2, 2);
  // The gap, and then the one swap that puts the picture in order.
  for (const index of [2, 2, 3]) await place(page, index).click();
  await button(page, "Solve").click();
  await button(page, "Follow along").click();
  await disclose(page, "Options");
  await page.getByRole("switch", { name: "Push whole lines" }).click();
  await expectBoard(page, "1 2/0 3");
}

async function useGenerator(page: Page) {
  await page.goto("generator?size=2&seed=a&print=on&each=1");
  await page.getByRole("textbox", { name: "Pupils’ names" }).fill("");
  await page.getByRole("textbox", { name: "Pupils’ names" }).fill("Pupil 1");
  await expect(page.getByRole("region", { name: "Print preview" })).toContainText("Pupil 1");
}

/** Saves each kind on each page, and expects every page to work and to give these words. */
async function tour(page: Page, words?: RegExp) {
  for (const use of [winWithPhoto, useSlide, useGenerator, useSolver]) {
    await use(page);
    await expect(notice(page)).toHaveText(words ? [words] : []);
  }
}

async function learnAndPractise(page: Page) {
  const open = async (link: string) => {
    await page.goto(link);
    await expect(mainBoard(page)).toBeVisible();
  };
  await open("slide?level=2");
  await press(page, "LL");
  await open(`${linkTo(NEAR)}&ghost=L2U`);
  await press(page, "LLU");
  await open("slide?view=learn&lesson=1");
  await button(page, "Your turn").click();
  await press(page, (await boardOf(page)).startsWith("0 1") ? "L" : "U");
  await open(`${linkTo(NEAR)}&review=on&moves=UDL2U`);
  await button(page, "Try your mistakes again").click();
  await expect(page).toHaveURL(/view=mistakes/);
  await turnTo(page, "Statistics");
  await button(page, "New session").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Mornings");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** Saves something of every kind, and gives all that is then stored. */
async function saveEverything(page: Page) {
  await tour(page);
  await page.goto("swap");
  await page.getByLabel("Language").selectOption("Deutsch");
  await page.getByLabel("Sprache").selectOption("English");
  await page.goto("slide?size=2&daily=2027-01-31");
  await press(page, shortest(await boardOf(page), "1 2/3 0"));
  await expect(page.locator("[data-par]")).toBeVisible();
  await learnAndPractise(page);
  await page.goto(`${linkTo(NEAR)}&assist=off&task=1`);
  await button(page, "Impossible").click();
  await beginProof(page, reversed(5));
  await button(page, "Stop").click();
  await expect(button(page, "Keep proving")).toBeVisible();
  await page.goto("solver");
  await expect(mainBoard(page)).toBeVisible();
  await arrangeByHand(page, PHOTO);
  await expect(page).toHaveURL(/arrange=on/);
  await expect.poll(() => storage.readAll(page)).toHaveProperty(["solver.arrangement/present"]);
  await page.goto("");
  return Object.entries(await storage.readAll(page));
}

test("blocked: every page works", async ({ page }) => {
  await storage.block(page);
  await tour(page, /blocks storage/);
});

test("full: every page works, and names what is not saved", async ({ page }) => {
  await storage.fill(page);
  await winWithPhoto(page);
  await expect(notice(page)).toHaveText(/is full.*your photo/);
  await useSlide(page);
  await expect(notice(page)).toHaveText(/is full.*your history/);
  await useSolver(page);
  await expect(notice(page)).toHaveText(/is full.*picture/);
  await useGenerator(page);
  await expect(notice(page)).toHaveText(/is full.*your lesson/);
});

test("every kind has a sample; a newer one is left, and a damaged one replaced", async ({
  page,
}) => {
  test.slow();
  const saved = await saveEverything(page);
  const sampleOf = ([key, text]: [string, string]) =>
    `${key.replace(/^tilework\.|\/.*/g, "")}.v${JSON.parse(text).version}.json`;
  const samples = readdirSync("tests/samples").filter((name) => /\.v\d+\.json$/.test(name));
  const latest = new Map(samples.sort().map((name) => [name.replace(/\d+\.json$/, ""), name]));
  expect(new Set(saved.map(sampleOf))).toEqual(new Set(latest.values()));

  const spoil = async (change: (text: string) => string) => {
    const spoilt = Object.fromEntries(saved.map(([key, text]) => [key, change(text)]));
    await page.goto("");
    await storage.clear(page);
    await storage.writeAll(page, spoilt);
    return spoilt;
  };
  const newer = await spoil((text) => text.replace(/^{"version":\d+,/, '{"version":99,'));
  await tour(page, /newer version/);
  expect(await storage.readAll(page)).toMatchObject(newer);

  await spoil((text) => text.slice(0, text.length / 2));
  await tour(page, /could not be read/);
  await page.goto("swap?picture=photo");
  await expect(choice(page, "Your photo")).toBeChecked();
  await expect(notice(page)).toHaveCount(0);
});

test("newer: a database of a later version is left alone", async ({ page }) => {
  await page.goto("");
  await storage.upgradeDatabase(page);
  await winWithPhoto(page);
  await expect(notice(page)).toHaveText(/newer version of this site saved your photo/);
});

for (const version of [1, 2]) {
  test(`earlier: /swap opens with its settings and a photo of version ${version}`, async ({
    page,
  }) => {
    const sample = (name: string) => readFileSync(`tests/samples/${name}.v${version}.json`, "utf8");
    const [id, picture] = version === 1 ? ["own", "space"] : ["12|5", "photo-12"];
    await page.goto("");
    await storage.writeAll(page, {
      "tilework.swap.settings": sample("swap.settings"),
      [`photo/${id}`]: sample("photo"),
    });
    await page.goto("swap");
    await expect(choice(page, "Your photo")).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`picture=${picture}&size=4x4`));
    await forGrownUps(page);
    await expect(toggle(page, "Sounds")).toBeChecked();
    await page.goto("swap?picture=photo");
    await expect(page.locator(".board image")).toHaveAttribute(
      "href",
      JSON.parse(sample("photo")).address,
    );
    await expect(notice(page)).toHaveCount(0);
  });
}

test("two tabs that finish sliding games keep both", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(linkTo(NEAR));
  await other.goto(`${linkTo(NEAR)}&assist=off`);
  for (const tab of [page, other]) await focusBoard(tab);
  await Promise.all([page, other].map((tab) => press(tab, "LLU")));
  const solves = async () =>
    Object.keys(await storage.readAll(page)).filter((key) => key.startsWith("slide.solves/"));
  await expect.poll(solves).toHaveLength(2);
});

test("two tabs that save in the same instant keep both changes", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(`slide?size=4x4&seed=tab${index}`);
    await focusBoard(tab);
    // As in another process, a tab sees nothing of the other's saves for a moment.
    await tab.evaluate(() => {
      const { getItem, setItem } = Storage.prototype;
      const copy: Record<string, string> = { ...localStorage };
      Storage.prototype.getItem = (key) => copy[key] ?? null;
      Storage.prototype.setItem = (key, text) =>
        setItem.call(localStorage, key, (copy[key] = text));
      addEventListener("resume", () => Object.assign(Storage.prototype, { getItem, setItem }));
    });
  }
  for (const tab of tabs) await press(tab, "LRUDRLU");
  const boards = await Promise.all(tabs.map(boardOf));
  for (const tab of tabs.toReversed())
    await tab.evaluate(() => ["resume", "storage"].map((name) => dispatchEvent(new Event(name))));
  await expect
    .poll(async () => (await storage.readAll(page))["tilework.slide.games"]?.match(/seed=tab\d/g))
    .toHaveLength(2);
  for (const [index, tab] of tabs.entries()) {
    await tab.reload();
    await expectBoard(tab, boards[index]!);
  }
});
