import {
  boardOf,
  download,
  expectBoard,
  focusBoard,
  linkTo,
  NEAR,
  press,
  shortest,
  SOLVED_3,
  status,
  turnOn,
  choose,
} from "./support/slide";
import {
  button,
  chooseSize,
  disclose,
  expect,
  mainBoard,
  PHONE,
  place,
  test,
} from "./support/test";

test("after Shuffle on a large board, the pieces, the labels and a hint catch up", async ({
  page,
}) => {
  await page.goto("slide?size=20&seed=large");
  await expect(page.locator(".piece")).toHaveCount(399);
  const before = await boardOf(page);
  await button(page, "Shuffle").click();
  await expect(mainBoard(page)).not.toHaveAttribute("data-board", before);
  const tiles = (await boardOf(page)).split(/[ /]/);
  const shown = () =>
    page.evaluate(() => {
      const drawn = Array<string>(400).fill("0");
      for (const piece of document.querySelectorAll<HTMLElement>(".piece")) {
        const [across, down = 0] = piece.style.transform.match(/\d+/g)!.map(Number);
        const number = piece.querySelector<HTMLElement>("[data-number]")!.dataset.number!;
        drawn[(20 * down + across) / 100] = number;
      }
      const cells = [...document.querySelectorAll("[role=gridcell]")];
      return [drawn, cells.map((cell) => /^Tile (\d+)/.exec(cell.ariaLabel!)?.[1] ?? "0")];
    });
  await expect.poll(shown).toEqual([tiles, tiles]);
  await expect(page).toHaveURL(/size=20x20&seed=(?!large)/);
  await button(page, "Hint").click();
  await expect(page.locator(".piece.hint")).toHaveCount(1);
});

test("a click pushes a whole line as the pointer goes down, and every tile counts", async ({
  page,
}) => {
  await page.goto(linkTo(NEAR));
  await place(page, 1).click();
  await expect(status(page)).toContainText("Tile 2 is not in line with the gap");
  await place(page, 5).hover();
  await page.mouse.down();
  await expectBoard(page, "1 2 3/4 5 0/7 8 6");
  await page.mouse.up();
  await expect(page.getByText("Moves 2", { exact: true })).toBeVisible();
  await button(page, "Undo").click();
  await expectBoard(page, NEAR);
  await disclose(page, "Options");
  await button(page, "Redo").click();
  await place(page, 8).click();
  await expect(status(page)).toContainText("Solved in 7 moves!");
});

test("a seeded board is won by arrow keys, without first finding the focus", async ({ page }) => {
  await page.goto("slide?size=3x2&seed=keys");
  const moves = shortest(await boardOf(page), "1 2 3/4 5 0");
  await press(page, moves + "R");
  await expect(status(page)).toContainText(`Solved in ${moves.length} moves!`);
  await expectBoard(page, "1 2 3/4 5 0");
});

test("letters act only on the focused board, and options change what input means", async ({
  page,
}) => {
  await page.goto(linkTo(NEAR));
  await button(page, "Shuffle").focus();
  await page.keyboard.press("a");
  await focusBoard(page);
  await page.keyboard.press("a");
  await expectBoard(page, "1 2 3/4 0 5/7 8 6");
  await turnOn(page, "Arrow keys move the gap");
  await press(page, "R");
  await expectBoard(page, "1 2 3/4 5 0/7 8 6");
  await turnOn(page, "Animation", false);
  await turnOn(page, "Move on hover");
  await page.reload();
  await expect(page.locator(".piece").first()).toHaveCSS("transition-duration", "0s");
  await place(page, 8).hover();
  await expectBoard(page, SOLVED_3);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("real swipes win a game", async ({ page }) => {
    await page.goto(linkTo(NEAR));
    const device = await page.context().newCDPSession(page);
    for (const [from, across, down] of [
      [5, -1, 0],
      [8, 0, -1],
    ] as const) {
      const box = (await place(page, from).boundingBox())!;
      for (let step = 0; step <= 4; step++) {
        const x = box.x + box.width * (0.5 + (across * step) / 4);
        const y = box.y + box.height * (0.5 + (down * step) / 4);
        const type = step === 0 ? "touchStart" : "touchMove";
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await expect(status(page)).toContainText("Solved in 3 moves!");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("a game is won from labels and the status alone", async ({ page }) => {
  await page.goto("slide?size=3x2&seed=unseen");
  await expect(page.getByRole("grid", { name: /Press E for Explore mode/ })).toBeVisible();
  await focusBoard(page);
  await page.keyboard.press("e");
  await expect(status(page)).toContainText("Explore mode is on");
  const placeIn = (words: string | null) =>
    words!
      .match(/row (\d+), column (\d+)/)!
      .slice(1)
      .map(Number);
  const focused = () => page.locator(":focus").getAttribute("aria-label");
  while (!(await status(page).textContent())!.startsWith("Solved")) {
    await page.keyboard.press("h");
    await expect(status(page)).toContainText(/^Move tile \d (up|down|left|right), from row/);
    const hint = (await status(page).textContent())!;
    const [[row, column], [fromRow, fromColumn]] = [placeIn(hint), placeIn(await focused())];
    const go = (steps: number, back: string, on: string) =>
      (steps < 0 ? back : on).repeat(Math.abs(steps));
    await press(page, go(row! - fromRow!, "U", "D") + go(column! - fromColumn!, "L", "R"));
    expect(await focused()).toContain(`Tile ${hint.match(/\d/)![0]},`);
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText(/^Tile \d moved \w+ to row \d, column \d|^Solved/);
  }
  await expect(page.getByRole("gridcell", { name: /in place/ })).toHaveCount(5);
});

test("nothing loses a game: reload, Start again, Shuffle, a new size or a picture", async ({
  page,
}) => {
  await page.goto("slide?size=3x2");
  await expect(page).toHaveURL(/size=3x2&seed=\w+/);
  const [link, start] = [page.url(), await boardOf(page)];
  await press(page, shortest(start, "1 2 3/4 5 0")[0]!);
  const played = await boardOf(page);
  expect(played).not.toBe(start);
  await page.reload();
  await expectBoard(page, played);
  await disclose(page, "Options");
  await button(page, "Start again").click();
  await expectBoard(page, start);
  await button(page, "Undo").click();
  await expectBoard(page, played);
  await button(page, "Shuffle").click();
  await expect(page).not.toHaveURL(link);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(link);
  await expectBoard(page, played);
  await choose(page, "5×5");
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await page.goBack();
  await expectBoard(page, played);
  await disclose(page, "Options");
  await page.getByRole("radio", { name: "Garden" }).check();
  await expect(page).toHaveURL(`${link}&picture=garden`);
  await expectBoard(page, played);
  await chooseSize(page, 20, 2);
  await page.getByRole("radio", { name: "Spiral" }).check();
  await expect(page).toHaveURL(/size=20x2&seed=\w+&goal=spiral&picture=garden/);
});

test("impossible moves get a notice, and the game still works", async ({ page }) => {
  await page.goto(`${linkTo(NEAR)}&moves=LLL`);
  await expect(page.getByRole("alert")).toContainText("Move 3 is impossible");
  await press(page, "LLU");
  await expectBoard(page, SOLVED_3);
});

test("a link replays a whole solve", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(linkTo(NEAR));
  await focusBoard(page);
  await press(page, "LDULU");
  await disclose(page, "Options");
  await button(page, "Copy replay link").click();
  await expect(status(page)).toHaveText("The link is copied.");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectBoard(page, NEAR);
  await button(page, "Next").click();
  await expect(status(page)).toHaveText("Move 1 of 5. Tile 4 moved left to row 2, column 1.");
  await page.getByRole("slider").fill("2");
  await expectBoard(page, "1 0 3/4 2 5/7 8 6");
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Play").click();
  await expect(status(page)).toHaveText("Finished. Move 5 of 5.");
  await expectBoard(page, SOLVED_3);
});

test("Download gives a large PNG of the board as it looks, and Copy image the same", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  /** The saved image's width, and a colour from each place, clear of its number. */
  const saved = async () => {
    const bytes = await download(page, "Download");
    expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
    return page.evaluate(async (base64) => {
      const file = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      const image = await createImageBitmap(file);
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      canvas.drawImage(image, 0, 0);
      const colours = Array.from({ length: 9 }, (_, at) => {
        const [x, y] = [(at % 3) + 0.75, Math.floor(at / 3) + 0.7];
        return [
          ...canvas.getImageData((x * image.width) / 3, (y * image.height) / 3, 1, 1).data,
        ].join();
      });
      return { width: image.width, colours };
    }, bytes.toString("base64"));
  };
  await page.goto(linkTo("4 1 2/0 7 3/5 8 6"));
  await disclose(page, "Options");
  await page.getByRole("radio", { name: "Rows" }).check();
  await press(page, "D");
  await expectBoard(page, "0 1 2/4 7 3/5 8 6");
  await disclose(page, "Options");
  const numbers = await saved();
  expect(numbers.width).toBeGreaterThanOrEqual(1200);
  // Each place by the first place of its colour: the gap, then the three rows' tiles.
  expect(numbers.colours.map((colour) => numbers.colours.indexOf(colour))).toEqual([
    0, 1, 1, 3, 4, 1, 3, 4, 3,
  ]);
  await page.getByRole("radio", { name: "Sunset" }).check();
  await expect(mainBoard(page).locator("..").locator("use")).toHaveCount(8);
  const picture = await saved();
  expect(new Set(picture.colours).size).toBeGreaterThan(6);
  await button(page, "Copy image").click();
  await expect(status(page)).toHaveText("The image is copied.");
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return (await createImageBitmap(await item!.getType("image/png"))).width;
  });
  expect(copied).toBe(picture.width);
});
