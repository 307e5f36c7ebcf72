// The parts of /solver that its tests share.
import type { Page } from "@playwright/test";
import { drop, type Upload } from "./photos";
import { button, disclose, expect, mainBoard } from "./test";

export const EIGHT = "1 3 6/0 2 8/7 5 4";
export const SOLVED = "1 2 3/4 5 6/7 8 0";

export const textBox = (page: Page) => page.getByRole("textbox", { name: "Board", exact: true });

export const solution = (page: Page) => page.locator("#solution");

export const bigStep = (page: Page) =>
  page.getByRole("button", { name: /^(Move|Push|Gap|Park|Unpark|Solved|Done)\b/ });

export const linkTo = (board: string) => `solver?board=${board.replaceAll(" ", ",")}`;

export const expectBoard = (page: Page, board: string) =>
  expect(mainBoard(page)).toHaveAttribute("data-board", board);

export const expectState = (page: Page, state: string) =>
  expect(solution(page)).toHaveAttribute("data-state", state);

export async function solve(page: Page, text: string) {
  await textBox(page).fill(text);
  await button(page, "Solve").click();
}

/** Follows the answer to its end, where the board must be `goal`. */
export async function playOut(page: Page, goal: string) {
  await button(page, "Follow along").click();
  await bigStep(page).press("End");
  await expectBoard(page, goal);
}

/** A solvable board far from its goal: the tiles in reverse, and two exchanged if need be. */
export function reversed(side: number) {
  const tiles = Array.from({ length: side * side }, (_, place) => side * side - 1 - place);
  if (side % 2 === 0) [tiles[0], tiles[1]] = [tiles[1], tiles[0]];
  const row = (index: number) => tiles.slice(index * side, (index + 1) * side).join(" ");
  return Array.from({ length: side }, (_, index) => row(index)).join("/");
}

export async function beginProof(page: Page, board: string) {
  await page.goto(linkTo(board));
  await disclose(page, "Options");
  await button(page, "Prove it").click();
  await button(page, "Start the proof").click();
}

/** Drops a picture, and takes the whole of it to put in order by hand. */
export async function arrangeByHand(page: Page, picture: Upload) {
  await drop(page, picture);
  await button(page, "Show where it is").click();
  await button(page, "By hand").click();
  await expect(page.getByRole("heading", { name: "Set the size" })).toBeVisible();
}
