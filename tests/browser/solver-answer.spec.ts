// The answer, Follow along, and what else a solved board leads to.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectShortest, visit } from "./support/routes";
import {
  bigStep,
  EIGHT,
  expectBoard,
  expectState,
  linkTo,
  reversed,
  solution,
  SOLVED,
  solve,
  textBox,
} from "./support/solver";
import {
  button,
  disclose,
  expect,
  expectAccessible,
  mainBoard,
  PHONE,
  place,
  test,
} from "./support/test";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const CORNER = "0 1 2/4 5 3/7 8 6";

const moves = (page: Page) => page.getByRole("group", { name: "Moves" });

test("a program solves board after board, and reads each answer", async ({ page }) => {
  await visit(page, "solver");
  for (const [text, state, length] of [
    [EIGHT, "shortest", 13],
    ["[[1, 2], [0, 3]]", "shortest", 1],
    ["1 1/2 0", "invalid", undefined],
    ["2 1/3 0", "unsolvable", undefined],
    ["1 2 3\n4 5 6\n0 7 8", "shortest", 2],
  ] as const) {
    await solve(page, text);
    await expect(solution(page)).toHaveAttribute("data-state", /shortest|invalid|unsolvable/);
    expect(await solution(page).getAttribute("data-state")).toBe(state);
    expect((await solution(page).getAttribute("data-moves"))?.length).toBe(length);
    await expect(textBox(page)).toHaveValue(text);
  }
});

test("the answer is listed, shared and stepped through", async ({ page }) => {
  await visit(page, linkTo(CORNER));
  await expect(solution(page)).toContainText("4 moves, the shortest possible");
  await expect(solution(page)).toHaveAttribute("data-lower-bound", "4");
  await expect(moves(page).getByRole("listitem")).toHaveText(["1 left", "2 left", "3 up", "6 up"]);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share").click();
  await page.getByLabel("Format").selectOption("Letters with counts, the gap’s way");
  await button(page, "Copy").click();
  await expect(page.getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("R2D2");
  await page.getByLabel("Format").selectOption("Tile numbers");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toBe("1 2 3 6\n");
  await page.getByLabel("Format").selectOption("Link to a replay");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/slide\?board=0,1,2.*moves=L2U2$/);
  await page.keyboard.press("Escape");

  await moves(page).getByText("2 left").click();
  await expect(place(page, 2)).toHaveAccessibleName(/^Tile 2, .*goes left next$/);
  await expectBoard(page, "1 0 2/4 5 3/7 8 6");
  await button(page, "Back").click();
  await expectBoard(page, CORNER);
  await button(page, "Play").click();
  await expectBoard(page, SOLVED);
});

test("the largest board is usable while the search goes on, and is drawn whole", async ({
  page,
}) => {
  test.slow();
  await visit(page, linkTo(reversed(20)));
  await expect(solution(page)).toContainText("You can use this solution");
  await button(page, "Stop").click();
  await expectState(page, "unproven");
  await expect(page.locator(".piece")).toHaveCount(399);
  await button(page, "Keep looking").click();
  await expectState(page, "searching");
  await button(page, "Stop").click();
  await disclose(page, "Options");
  await expect(solution(page)).toContainText(/\d s, [\d,]+ positions searched/);
  await page.getByRole("radio", { name: "Human method" }).check();
  await expect(moves(page).getByRole("heading").first()).toHaveText(/^Top row: bring 1/);
  await button(page, "Later moves").click();
  await expect(moves(page).getByRole("listitem")).toHaveCount(200);
  await button(page, "Share").click();
  await page.getByLabel("Format").selectOption("Link to a replay");
  await expect(page.getByText("too long for a link")).toBeVisible();
});

test("pushes and every shortest solution are in the attributes", async ({ page }) => {
  await visit(page, linkTo("8 6 7/2 5 4/3 0 1"));
  await disclose(page, "Options");
  await button(page, "Count them").dblclick();
  await expect(solution(page)).toHaveAttribute("data-solutions", "40");
  await button(page, "Show the one with the fewest pushes").click();
  await button(page, "Later solution").click();
  await expect(page.getByRole("status")).toContainText("Solution 2 of 40");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await button(page, "Download all").click();
  const lines = (await readFile(await (await download).path(), "utf8")).split("\n");
  await expect(solution(page)).toHaveAttribute("data-moves", lines[1]);
  await expect(solution(page)).not.toHaveAttribute("data-pushes");
  await page.getByRole("radio", { name: "Fewest pushes" }).check();
  await solve(page, CORNER);
  await expect(solution(page)).toHaveAttribute("data-pushes", "2");
  await expect(solution(page)).toHaveAttribute("data-lower-bound", "2");
});

test("following along survives a reload and a slip", async ({ page }) => {
  await visit(page, linkTo(CORNER));
  await expectShortest(page, 4);
  await button(page, "Follow along").click();
  await expect(bigStep(page)).toContainText("Push 2 left");
  await expect(page.getByRole("list", { name: "Coming up" })).toContainText("Push 6 up");
  await expect(button(page, "I slipped")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await place(page, 6).click();
  await expectBoard(page, "1 2 0/4 5 3/7 8 6");
  await page.reload();
  await expect(bigStep(page)).toContainText("Push 6 up");

  await button(page, "I slipped").click();
  await expect(textBox(page)).toHaveValue("1 2 0/4 5 3/7 8 6");
  for (const index of [1, 2]) await place(page, index).click();
  await button(page, "Solve").click();
  await expect(bigStep(page)).toBeFocused();
  await expect(page.getByRole("status")).toHaveText("Move 2 left.");
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowRight");
  await expect(bigStep(page)).toHaveText("Solved!");
  await expectBoard(page, SOLVED);
  await page.keyboard.press("Escape");
  await expectShortest(page, 3);
});

test("following along speaks at its pace, and keeps the screen awake", async ({ page }) => {
  const log: string[] = [];
  await page.exposeFunction("note", (entry: string) => log.push(entry));
  await page.addInitScript(() => {
    const { note } = window as unknown as { note: (entry: string) => void };
    const request = async () => (note("awake"), { release: () => note("asleep") });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    const voice = { voiceURI: "Daniel", lang: "en-GB", localService: true, default: true };
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });
    speechSynthesis.getVoices = () => [voice as SpeechSynthesisVoice];
    speechSynthesis.speak = (utterance) => note(utterance.text);
  });
  await visit(page, linkTo("1 2 3/4 5 6/0 7 8"));
  await expectShortest(page, 2);
  await button(page, "Follow along").click();
  await disclose(page, "Options");
  await page.getByLabel("Push whole lines").uncheck();
  await page.getByLabel("Say each step aloud").check();
  await page.getByLabel("Speed").selectOption("A step a second");
  await button(page, "Play").click();
  await expect(bigStep(page)).toHaveText("Solved!");
  await button(page, "Close").click();
  await expect
    .poll(() => [...new Set(log)])
    .toEqual(["awake", "Move 7 left.", "Move 8 left.", "Solved.", "asleep"]);
});

test("an example leads to the students' screen, which takes pasted moves", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "solver?goal=spiral");
  await disclose(page, "How it works");
  await expect(page.getByRole("figure")).toHaveCount(4);
  await page.getByRole("link", { name: "Load: A first board" }).click();
  await expectShortest(page, 3);
  await expect(mainBoard(page)).toBeInViewport();
  await disclose(page, "How it works");
  await page.getByRole("link", { name: "For students" }).click();
  await expect(page.getByRole("row", { name: "Manhattan distance 3" })).toBeVisible();
  await page.evaluate(() => navigator.clipboard.writeText("Right Down Right"));
  await page.keyboard.press("ControlOrMeta+v");
  await button(page, "Check").click();
  await expect(page.locator("#verdict")).toContainText("the shortest possible");
  await page.getByRole("radio", { name: "The tile’s way" }).check();
  await expect(page.locator("#verdict")).toContainText("Move 1 is impossible");
  await button(page, "Compare searches").click();
  await expect(page.getByRole("row", { name: /^IDA\*, linear conflict.* 3$/ })).toBeVisible();
  await expectAccessible(page);
});
