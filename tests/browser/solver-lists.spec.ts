// Texts with several boards, and texts at the limits.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expectShortest, visit } from "./support/routes";
import { EIGHT, expectBoard, linkTo, playOut, SOLVED, textBox } from "./support/solver";
import { button, expect, expectAccessible, PHONE, test } from "./support/test";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const open = (page: Page, text: string, name = "boards.txt") =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const answers = (page: Page) => page.getByRole("region", { name: "All the boards" });

test("every board of a file is solved, and the table is exported", async ({ page }) => {
  await visit(page, "solver");
  await open(page, `Week 1\n${EIGHT}\n1 2 3/4 5 6/8 7 0\n1 2/0 3\n1 2/2 0\n`);
  await button(page, "Solve all").click();
  await expect(answers(page)).toContainText("All 4 boards are done.");
  const cells = ["13", "Shortest", "–", /^Impossible/, "1", "Shortest", "–", /2 appears twice/];
  await expect(answers(page).getByRole("cell")).toHaveText(cells);
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await button(page, "Download CSV").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toContain(`1,2,${EIGHT},blank-last,shortest,13,13,`);
  await button(page, "Show board 3").click();
  await expectShortest(page, 1);
});

test("the second of two boards can be the first one's goal", async ({ page }) => {
  await visit(page, "solver");
  await textBox(page).fill(`${SOLVED}\n${EIGHT}`);
  await button(page, "Make the second the goal").click();
  await expectShortest(page, 13);
  await playOut(page, EIGHT);
});

test("a saved game of Tatham's Fifteen opens where it was left", async ({ page }) => {
  const fields = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: "1",
    GAME: "Fifteen",
    PARAMS: "3x2",
    CPARAMS: "3x2",
    DESC: "0,1,2,4,5,3",
    NSTATES: "2",
    STATEPOS: "2",
    MOVE: "M2,0",
  };
  const line = ([key, value]: string[]) => `${key.padEnd(8)}:${value.length}:${value}\n`;
  await visit(page, "solver");
  await open(page, Object.entries(fields).map(line).join(""), "fifteen.sav");
  await expectBoard(page, "1 2 0/4 5 3");
});

test("10,000 boards open, and any of them can be chosen", async ({ page }) => {
  await visit(page, "solver");
  await open(page, `${"1 2/0 3\n".repeat(9999)}${EIGHT}`);
  await page.getByLabel("Which one").fill("10,000");
  await page.keyboard.press("Enter");
  await expectBoard(page, EIGHT);
  await button(page, "Solve").click();
  await expectShortest(page, 13);
});

test("a long paste is read, and stays out of the text box", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "solver");
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${"→←".repeat(49_999)}↓`);
  await textBox(page).press("ControlOrMeta+v");
  await expect(textBox(page)).toHaveAccessibleDescription(/a scramble of 99,999 moves/);
  await expect(textBox(page)).toHaveValue("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
});

test("a text past a limit is refused by name, and the board stays", async ({ page }) => {
  await visit(page, linkTo(EIGHT));
  await button(page, "Edit the tiles").click();
  for (const [text, limit] of [
    ["1 2/3 0\n".repeat(10_001), "at most 10,000"],
    ["https://example.org/slide?size=20x20&seed=a\n".repeat(1251), "at most 500,000"],
    ["→←".repeat(50_001), "100,000 moves"],
  ]) {
    await open(page, text);
    await expect(page.getByRole("alert")).toContainText(limit);
    await expectBoard(page, EIGHT);
  }
});
