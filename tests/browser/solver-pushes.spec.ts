// The fewest pushes, and every shortest solution.
import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expectShortest, visit } from "./support/routes";
import { distances, slid } from "./support/slide";
import { expectBoard, linkTo, playOut, solution, solve, SOLVED } from "./support/solver";
import { button, disclose, expect, expectAccessible, PHONE, test } from "./support/test";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const HARDEST = "8 6 7/2 5 4/3 0 1";
/** Solved by L2 U2. */
const CORNER = "0 1 2/4 5 3/7 8 6";

const pushes = (moves: string) => moves.match(/(.)\1*/g)!.length;

const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

/** By breadth-first search over whole pushes. */
function fewestPushes(start: string) {
  const found = new Map([[start, 0]]);
  for (const [board, distance] of found) {
    for (const move of "UDLR") {
      for (let next = slid(board, move); next; next = slid(next, move)) {
        if (!found.has(next)) found.set(next, distance + 1);
      }
    }
  }
  return found.get(SOLVED)!;
}

function allShortest(board: string): string[] {
  const left = distances(SOLVED);
  const onward = (move: string) => {
    const next = slid(board, move);
    const isNearer = next && left.get(next)! < left.get(board)!;
    return isNearer ? allShortest(next).map((rest) => move + rest) : [];
  };
  return board === SOLVED ? [""] : [..."UDLR"].flatMap(onward);
}

test("Fewest pushes is proven, played by pushes, and kept in the link", async ({ page }) => {
  const fewest = fewestPushes(HARDEST);
  await visit(page, linkTo(HARDEST));
  await expectShortest(page, 31);
  await expect(solution(page)).not.toHaveAttribute("data-pushes");
  await disclose(page, "Proof and other solutions");
  await radio(page, "Fewest pushes").check();
  await expect(page).toHaveURL(/&metric=pushes$/);
  await page.reload();
  await expect(solution(page)).toHaveAttribute("data-state", "shortest");
  await expect(solution(page)).toHaveAttribute("data-pushes", `${fewest}`);
  await expect(solution(page)).toHaveAttribute("data-lower-bound", `${fewest}`);
  expect(pushes((await solution(page).getAttribute("data-moves"))!)).toBe(fewest);
  await expect(page.getByRole("heading", { name: `${fewest} pushes, the fewest` })).toBeVisible();
  await expect(page.getByRole("group", { name: "Moves" }).getByRole("listitem")).toHaveCount(
    fewest,
  );
  await playOut(page, SOLVED);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^Push (\d+) of \1$/);
  await expectAccessible(page);
  await page.goBack();
  await expectShortest(page, 31);
  await disclose(page, "Proof and other solutions");
  await expect(radio(page, "Shortest")).toBeChecked();
});

test("pushes are named beside a new board, and count in every part", async ({ page }) => {
  await visit(page, "solver?metric=pushes");
  await expect(button(page, "Count single tiles")).toBeVisible();
  await solve(page, CORNER);
  await expect(solution(page)).toHaveAttribute("data-pushes", "2");
  await disclose(page, "For students");
  await page.getByLabel("Your moves").fill("L R L2 U2");
  await button(page, "Check").click();
  await expect(page.getByRole("status")).toContainText("4 pushes, 2 more than the fewest");
  await disclose(page, "Share");
  await page.getByLabel("Format").selectOption("Link to this page");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/&metric=pushes$/);
  await button(page, "Follow along").click();
  await page.getByRole("button", { name: "Push 2 left" }).click();
  await expect(page.getByText("1 of 2 pushes")).toBeVisible();
  await expectBoard(page, "1 2 0/4 5 3/7 8 6");
  await button(page, "I slipped").click();
  await button(page, "Count single tiles").click();
  await expect(page).not.toHaveURL(/metric/);
});

test("every shortest solution is counted, stepped through and saved", async ({ page }) => {
  const truth = allShortest(HARDEST).sort();
  const inOrder = truth.toSorted((one, other) => pushes(one) - pushes(other));
  await visit(page, linkTo(HARDEST));
  await disclose(page, "Proof and other solutions");
  await expect(solution(page)).not.toHaveAttribute("data-solutions");
  await button(page, "Count them").dblclick();
  await expect(solution(page)).toHaveAttribute("data-solutions", `${truth.length}`);
  await radio(page, "Human method").check();
  await button(page, "Show the one with the fewest pushes").click();
  await expect(solution(page)).toHaveAttribute("data-moves", inOrder[0]);
  await button(page, "Later solution").click();
  await expect(solution(page)).toHaveAttribute("data-moves", inOrder[1]);
  await expect(page.getByRole("status")).toContainText(`Solution 2 of ${truth.length}`);
  await playOut(page, SOLVED);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await button(page, "Download all").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(inOrder.join("\n") + "\n");
});
