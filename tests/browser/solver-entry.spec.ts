import { blocks, drop, type Paint, paintsSeen, paste } from "./support/photos";
import { expectShortest, visit } from "./support/routes";
import {
  EIGHT,
  expectBoard,
  expectState,
  linkTo,
  playOut,
  solution,
  solve,
  SOLVED,
  textBox,
} from "./support/solver";
import {
  button,
  chooseSize,
  disclose,
  expect,
  expectAccessible,
  mainBoard,
  PHONE,
  place,
  test,
} from "./support/test";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

test("a board is typed into the grid and solved, by keys alone", async ({ page }) => {
  await visit(page, "solver");
  await button(page, "Type tiles").press("Enter");
  await expect(page.getByRole("textbox", { name: "row 1, column 1" })).toBeFocused();
  await expect(page.locator(":focus")).toHaveAttribute("inputmode", "numeric");
  // 1 waits for a second digit, and the last tile is never typed.
  await page.keyboard.type("1 2345678910111213");
  await expectAccessible(page);
  await page.keyboard.type("014");
  await expect(textBox(page)).toHaveValue("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15");
  await expect(page).toHaveURL(/13,0,14,15$/);
  await page.keyboard.press("Enter");
  await expectShortest(page, 2);
  await expect(place(page, 0)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("status")).toHaveText("Move 1 of 2. Next: Push 15 left.");
  await page.keyboard.press("End");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
});

test("spaces, commas and slashes typed between numbers skip no place", async ({ page }) => {
  await visit(page, "solver");
  await button(page, "Type tiles").press("Enter");
  await expect(page.getByRole("textbox", { name: "row 1, column 1" })).toBeFocused();
  await page.keyboard.type("5 7 12 1/2, 3, 4,6/8 9 10 11 13  0 14");
  await expect(textBox(page)).toHaveValue("5 7 12 1/2 3 4 6/8 9 10 11/13 0 14 15");
});

test("swaps reach the text and the address, and Back returns", async ({ page }) => {
  await visit(page, linkTo(EIGHT));
  await button(page, "Edit the tiles").click();
  for (const index of [0, 1, 2, 8]) await place(page, index).click();
  await expect(textBox(page)).toHaveValue("3 1 4/0 2 8/7 5 6");
  await expect(page).toHaveURL(linkTo("3 1 4/0 2 8/7 5 6"));
  await page.goBack();
  await expect(textBox(page)).toHaveValue(EIGHT);
  await expectShortest(page, 13);
});

test("pasted text is kept as it is, with what was assumed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "solver");
  const text = "start = [[1, 3, 6], [9, 2, 8], [7, 5, 4]]";
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(textBox(page)).toHaveAccessibleDescription("Read as 3×3, with 9 as the gap.");
  await textBox(page).press("Enter");
  await expectShortest(page, 13);
  await expect(textBox(page)).toHaveValue(text);
  await playOut(page, SOLVED);

  await textBox(page).fill("R D R");
  await expect(textBox(page)).toHaveAccessibleDescription(/a scramble of 3 moves on 4×4/);
  await chooseSize(page, 3, 3);
  await expectBoard(page, "1 2 3/0 4 6/7 5 8");
});

test("a UTF-16 file of several boards offers a choice, under its own goal", async ({ page }) => {
  await visit(page, "solver");
  const text = "\ufeff# goal: spiral\r\n1 2 3/8 4 0/7 6 5\r\n0 2 3/1 8 4/7 6 5\r\n";
  const file = { name: "boards.txt", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await page.getByLabel("Open a file").setInputFiles(file);
  await page.getByLabel("Which one").selectOption({ index: 1 });
  await button(page, "Solve").click();
  await expectShortest(page, 2);
  await playOut(page, "1 2 3/8 0 4/7 6 5");

  await drop(page, file, 2 ** 20);
  await expect(page.getByRole("alert")).toContainText("boards.txt was not opened");
  await expectShortest(page, 2);
});

test("each faulty text gets its cause, and is kept", async ({ page }) => {
  await visit(page, "solver?size=999");
  await expect(page.getByRole("alert")).toContainText("size, “999”");
  for (const [text, cause, marked] of [
    ["", "No board was given.", 0],
    ["1 3 6/0 2/7 5 4", "Row 2 has 2 places where the others have 3.", 3],
    ["1 3 6/0 2 eihgt/7 5 4", "“eihgt” in row 2 is not a tile.", 1],
    ["1 3 6/0 2 8/7 5 5", "5 appears twice and 4 is missing.", 2],
  ] as const) {
    await solve(page, text);
    await expectState(page, "invalid");
    await expect(solution(page)).toContainText(cause);
    await expect(textBox(page)).toHaveValue(text);
    await expect(mainBoard(page).locator("[aria-invalid=true]")).toHaveCount(marked);
  }
  await page.reload();
  await expectState(page, "invalid");
  await page.getByRole("textbox", { name: "row 3, column 3" }).fill("4");
  await expect(textBox(page)).toHaveValue(EIGHT);

  await solve(page, "4 1 2 5 0 3");
  await button(page, "Read it as 3×2").click();
  await expectShortest(page, 5);
});

test("an unsolvable board shows the working, and each way out works", async ({ page }) => {
  const loyd = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
  await visit(page, linkTo(loyd));
  await expectState(page, "unsolvable");
  await expect(solution(page).getByRole("cell")).toHaveText([..."1011", "2, even", "1, odd"]);
  await expect(solution(page)).not.toContainText("15 before 14");
  await disclose(page, "Show the pairs");
  await expect(solution(page)).toContainText("On the board: 15 before 14.In the goal: none.");
  await expectAccessible(page);
  await button(page, "Solve all but the last two tiles").click();
  await expectShortest(page, 0);
  await page.goBack();
  await page.getByRole("button", { name: /Gap first/ }).click();
  await expect(page).toHaveURL(/goal=blank-first/);
  await expect(solution(page)).toHaveAttribute("data-moves", /^[UDLR]+$/);
  await page.goBack();
  await button(page, "Check the tiles again").click();
  for (const key of ["End", "ArrowLeft", "Enter", "ArrowLeft", "Enter"]) {
    await page.locator("[role=gridcell]:focus").press(key);
  }
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
});

test("any board can be the goal", async ({ page }) => {
  await visit(page, linkTo(SOLVED));
  await disclose(page, "Options");
  await page.getByLabel("Your own goal").fill("136028754");
  await page.keyboard.press("Enter");
  await expectShortest(page, 13);
  await playOut(page, EIGHT);
  await solve(page, "1 2/0 3");
  await expect(solution(page)).toContainText("The goal is 3×3 but the board is 2×2.");
  await button(page, "Use the usual goal").click();
  await expectShortest(page, 1);
});

test("a screenshot is put in order by hand, mended, and solved with its own pieces", async ({
  page,
}) => {
  // Two moves from red, green, blue above red, yellow and the gap.
  const rows: Paint[][] = [
    ["red", "black", "green"],
    ["red", "yellow", "blue"],
  ];
  await visit(page, "solver");
  await paste(page, blocks(rows, 300, 200));
  await button(page, "Enter it by hand").click();
  await button(page, "Use this part").click();
  await chooseSize(page, 3, 2);
  await place(page, 1).click();
  // The last swap mixes up the two red pieces, which nobody could see.
  for (const index of [1, 2, 2, 5, 0, 3]) await place(page, index).click();
  const arranged = await paintsSeen(mainBoard(page), 3, 2);
  expect(arranged.slice(0, 5)).toEqual(["red", "green", "blue", "red", "yellow"]);
  await expectAccessible(page);
  await button(page, "Solve").click();
  await expectState(page, "unsolvable");
  await button(page, "Exchange two look-alike pieces").click();
  await expectShortest(page, 2);
  await expect(textBox(page)).toHaveValue("1 0 2/4 5 3");
  await expect(page.getByRole("alert")).toContainText("row 1, column 1 and row 2, column 1");

  await page.reload();
  await expect(page.locator(".solver-piece")).toHaveCount(2);
  await playOut(page, "1 2 3/4 5 0");
  const seen = await paintsSeen(mainBoard(page), 3, 2);
  expect(seen.slice(0, 5)).toEqual(["red", "green", "blue", "red", "yellow"]);
});
