// The generator's printed pages.
import type { Page } from "@playwright/test";

export const A4 = "595×842";
export const LETTER = "612×792";

export const sheets = (page: Page) => page.locator(".paper.sheet");

/** The size of each printed page, in points. */
export async function printedPages(page: Page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map((box) => `${Math.round(Number(box[1]))}×${Math.round(Number(box[2]))}`);
}

export async function enter(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}
