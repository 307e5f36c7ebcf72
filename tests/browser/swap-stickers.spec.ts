// What a win earns and offers.
import type { Page } from "@playwright/test";

import { choice, openSwap, status, win } from "./support/swap";
import { button, expect, expectAccessible, PHONE, test } from "./support/test";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

const book = (page: Page) => page.getByRole("dialog", { name: "Sticker book" });

test("a win earns a sticker that lasts, and each place in the book plays its picture", async ({
  page,
}) => {
  await openSwap(page, "2x2");
  await win(page);
  await expect(status(page)).toContainText("You have a new sticker!");
  await page.reload();
  await button(page, "Sticker book").click();
  await expect(book(page).getByRole("listitem")).toHaveCount(12);
  await expect(book(page).getByRole("button", { name: "finished" })).toHaveAccessibleName(
    "Garden, finished: Tiny",
  );
  await expectAccessible(page);
  await button(page, "Castle, no sticker yet").click();
  await expect(book(page)).toBeHidden();
  await expect(choice(page, "Castle")).toBeChecked();
  await expect(button(page, "Sticker book")).toBeFocused();
});

test("a double tap opens the book and no more, and Escape or Back closes it", async ({ page }) => {
  await openSwap(page);
  await button(page, "New game").click();
  const address = page.url();
  await button(page, "Sticker book").dblclick();
  await expect(book(page)).toBeVisible();
  expect(page.url()).toBe(address);
  await page.keyboard.press("Escape");
  await expect(book(page)).toBeHidden();
  await button(page, "Sticker book").click();
  await page.goBack();
  await expect(book(page)).toBeHidden();
});

test("a win offers the next size, until there is none", async ({ page }) => {
  await openSwap(page, "4x4");
  await expect(button(page, "Next size")).toHaveCount(0);
  await win(page);
  await button(page, "Next size").dblclick();
  await expect(page).toHaveURL(/picture=garden&size=5x5/);
  await win(page);
  await expect(button(page, "Next picture")).toBeVisible();
  await expect(button(page, "Next size")).toHaveCount(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a double tap in the book picks up no piece behind it", async ({ page }) => {
    await openSwap(page);
    await button(page, "Sticker book").tap();
    const { x, y } = (await button(page, "Space, no sticker yet").boundingBox())!;
    await page.touchscreen.tap(x + 30, y + 30);
    await page.touchscreen.tap(x + 32, y + 32);
    await expect(page).toHaveURL(/picture=space/);
    await expect(status(page)).toContainText("Tap a piece");
  });
});
