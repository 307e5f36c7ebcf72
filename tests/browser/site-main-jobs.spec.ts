// Each page's main job, briefly. These also run in Firefox.
import { expectShortest, visit } from "./support/routes";
import { button, expect, mainBoard, place, test, tiles } from "./support/test";

test("/swap is won by taps", async ({ page }) => {
  await visit(page, "swap?picture=sea&size=2x2&seed=tilework");
  for (let home = 0; home < 3; home++) {
    const from = (await tiles(page)).indexOf(home + 1);
    await place(page, from).click();
    await place(page, home).click();
    await expect.poll(async () => (await tiles(page))[home]).toBe(home + 1);
  }
  await expect(page.getByRole("status")).toContainText("3 swaps");
});

test("/slide is won by a click and an arrow", async ({ page }) => {
  await visit(page, "slide?board=0,1,2/4,5,3");
  await place(page, 2).click();
  await page.keyboard.press("ArrowUp");
  await expect(mainBoard(page)).toHaveAttribute("data-board", "1 2 3/4 5 0");
  await expect(page.getByRole("status")).toContainText("3 moves");
});

test("/generator proves a board's length", async ({ page }) => {
  await visit(page, "generator?size=4x4&shortest=30&seed=tilework");
  await expect(page.locator("[data-scramble]")).toHaveAttribute("data-shortest", "30");
});

test("/solver proves a typed board", async ({ page }) => {
  await visit(page, "solver");
  await page
    .getByRole("textbox", { name: "Board", exact: true })
    .fill("15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
  await button(page, "Solve").click();
  await expectShortest(page, 52);
});
