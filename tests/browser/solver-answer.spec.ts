import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectShortest, visit } from "./support/routes";
import {
  EIGHT,
  expectBoard,
  expectState,
  linkTo,
  playOut,
  reversed,
  solution,
  SOLVED,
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
const bigStep = (page: Page) => page.getByRole("button", { name: /^(Push|Solved)/ });

test("the list, the buttons and the board keep in step", async ({ page }) => {
  await visit(page, linkTo(CORNER));
  await expect(solution(page)).toContainText("4 moves, the shortest possible");
  await expect(solution(page)).toHaveAttribute("data-lower-bound", "4");
  await expect(moves(page).getByRole("listitem")).toHaveText(["1 left", "2 left", "3 up", "6 up"]);
  await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
  await button(page, "Next").click();
  await expect(place(page, 2)).toHaveAccessibleName(/^Tile 2, .*goes left next$/);
  await place(page, 2).click();
  await expect(moves(page).locator("[aria-current]")).toHaveText("3 up");
  await button(page, "Back").click();
  await expectBoard(page, "1 0 2/4 5 3/7 8 6");
  await button(page, "Play").click();
  await expectBoard(page, SOLVED);

  await disclose(page, "Proof and other solutions");
  await expect(page.getByText("4 single tiles, or 2 line pushes")).toBeVisible();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await disclose(page, "Share");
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
});

test("a shorter answer is offered, never swapped in, once stepping has begun", async ({ page }) => {
  // Without its worker the page falls back on the human method, which is a known long answer.
  await page.addInitScript(() => {
    const RealWorker = Worker;
    window.Worker = new Proxy(RealWorker, {
      construct(_, options: [string]) {
        if (!document.body.dataset.workers) throw new Error("no workers yet");
        return new RealWorker(...options);
      },
    });
  });
  await visit(page, linkTo("8 6 7/2 5 4/3 0 1"));
  await expectState(page, "unproven");
  await expect(solution(page)).toContainText("could not be loaded");
  const first = await solution(page).getAttribute("data-moves");
  await button(page, "Next").click();
  await page.evaluate(() => (document.body.dataset.workers = "allowed"));
  await button(page, "Keep looking").click();
  await expect(solution(page)).toContainText("the shortest takes 31");
  await expect(solution(page)).toHaveAttribute("data-moves", first!);
  await button(page, "Start again with 31 moves").click();
  await expectShortest(page, 31);
  await playOut(page, SOLVED);
});

test("the largest board is usable while the search goes on, and can be stopped", async ({
  page,
}) => {
  test.slow();
  await visit(page, linkTo(reversed(20)));
  await expect(solution(page)).toContainText(/[\d,]+ moves; at least [\d,]+ are needed/);
  await expect(solution(page)).toContainText("ready to use");
  await button(page, "Stop").click();
  await expectState(page, "unproven");
  await disclose(page, "Proof and other solutions");
  await expect(page.getByRole("main")).toContainText(/\d s, [\d,]+ positions searched/);
  await button(page, "Keep looking").click();
  await expectState(page, "searching");
  await button(page, "Stop").click();

  await page.getByRole("radio", { name: "Human method" }).check();
  expect((await solution(page).getAttribute("data-moves"))!.length).toBeGreaterThan(20_000);
  await expect(moves(page).getByRole("heading").first()).toHaveText(/^Top row: bring 1/);
  await button(page, "Later moves").click();
  await expect(moves(page).getByRole("listitem")).toHaveCount(200);
  await page.getByRole("slider", { name: "Position" }).press("End");
  await expect(mainBoard(page)).toHaveAttribute("data-board", /^1 2 3 .* 398 399 0$/);
  await disclose(page, "Share");
  await page.getByLabel("Format").selectOption("Link to a replay");
  await expect(page.getByText("too long for a link")).toBeVisible();
});

test("following along survives a reload and a slip", async ({ page }) => {
  await visit(page, linkTo(CORNER));
  await expectShortest(page, 4);
  await button(page, "Follow along").click();
  await expect(bigStep(page)).toContainText("Push 2 left");
  await expect(page.getByRole("list", { name: "Coming up" })).toHaveText("Push 6 up");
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
  await expect(page.getByRole("status")).toHaveText("Push 2 left.");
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
  await disclose(page, "Speech and pace");
  await page.getByLabel("Push whole lines").uncheck();
  await page.getByLabel("Say each step aloud").check();
  await page.getByLabel("Go on").selectOption("Every second");
  await expect(bigStep(page)).toHaveText("Solved!");
  await button(page, "Close").click();
  await expect
    .poll(() => [...new Set(log)])
    .toEqual(["awake", "Push 7 left.", "Push 8 left.", "Solved.", "asleep"]);
});

test("a student's moves are checked, beside the textbook's figures", async ({ page }) => {
  await visit(page, "solver");
  await textBox(page).fill("1 2 3/0 4 6/7 5 8");
  await disclose(page, "For students");
  for (const [text, verdict] of [
    ["LRLUL", "Solved in 5 moves, 2 more than the shortest."],
    ["4 5", "Not solved"],
    ["LLL", "Move 3 is impossible: no tile is to the right of the gap."],
    ["sideways", "“sideways” is not a move."],
    ["['Right', 'Down', 'Right']", "the shortest possible. Read as the way that the gap goes."],
  ]) {
    await page.getByLabel("Your moves").fill(text);
    await button(page, "Check").click();
    await expect(page.locator("#verdict")).toContainText(verdict);
  }
  await page.getByRole("radio", { name: "The tile’s way" }).check();
  await expect(page.locator("#verdict")).toContainText("Move 1 is impossible");
  await expect(page.getByRole("row", { name: "Manhattan distance 3" })).toBeVisible();
  await button(page, "Compare searches").click();
  await expect(page.getByRole("row", { name: /^IDA\*, linear conflict.* 3$/ })).toBeVisible();
});

test("a worked example loads and is solved", async ({ page }) => {
  await visit(page, "solver?goal=spiral");
  await disclose(page, "How it works");
  await expect(page.getByRole("figure")).toHaveCount(4);
  await disclose(page, "For students");
  await button(page, "Load: A step back").click();
  await expectShortest(page, 13);
  await expect(page).toHaveURL(linkTo(EIGHT));
  await expect(mainBoard(page)).toBeInViewport();
});

test("a large board and a long list are drawn whole, though over several frames", async ({
  page,
}) => {
  await visit(page, "generator?size=20&seed=a");
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await expect(page.locator("#solution")).toHaveAttribute("data-moves", /^[UDLR]+$/);
  await expect(page.locator(".piece")).toHaveCount(399);
  await expect(page.getByRole("group", { name: "Moves" }).getByRole("listitem")).toHaveCount(200);
});
