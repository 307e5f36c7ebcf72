// Prove it on 5×5, with real tables, which take a while to build.
import type { Page } from "@playwright/test";
import { visit } from "./support/routes";
import { beginProof, linkTo, reversed, solution } from "./support/solver";
import { button, disclose, expect, expectAccessible, PHONE, test } from "./support/test";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });
test.setTimeout(600_000);
const PATIENT = { timeout: 240_000 };

/** Far beyond the search that has no tables, and a moment's work for the one that has. */
const BOARD = "17 21 6 9 15/7 4 2 0 3/13 10 19 14 5/11 8 1 23 20/12 16 22 18 24";
const LENGTH = 74;

const proof = (page: Page) => page.getByRole("region", { name: "Proof" });

async function offer(page: Page, storage: RegExp) {
  await visit(page, linkTo(BOARD));
  await disclose(page, "Options");
  await button(page, "Prove it").click();
  await expect(page.getByRole("dialog")).toContainText("A proof is likely to take");
  await expect(page.getByRole("dialog")).toContainText(storage);
}

async function expectProven(page: Page) {
  await expect(solution(page)).toHaveAttribute("data-state", "shortest", PATIENT);
  await expect(solution(page)).toHaveAttribute("data-lower-bound", `${LENGTH}`);
  await expect(solution(page)).toHaveAttribute("data-moves", new RegExp(`^[UDLR]{${LENGTH}}$`));
  await expect(proof(page)).toBeHidden();
}

/** The SHA-256 of each stored table, by its address. */
const stored = (page: Page) =>
  page.evaluate(async () => {
    const cache = await caches.open("tilework-tables");
    const sums: Record<string, string> = {};
    for (const key of await cache.keys()) {
      const bytes = await (await cache.match(key))?.arrayBuffer();
      if (bytes)
        sums[key.url] = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    }
    return sums;
  });

const flipOneBit = (page: Page, address: string) =>
  page.evaluate(async (address) => {
    const cache = await caches.open("tilework-tables");
    const response = (await cache.match(address))!;
    const bytes = new Uint8Array(await response.arrayBuffer());
    bytes[bytes.length >> 1] ^= 4;
    await cache.put(address, new Response(bytes, { headers: response.headers }));
  }, address);

test("a proof and its tables are built on request, kept and mended", async ({ page, context }) => {
  await offer(page, /It builds \d+ MB of tables/);
  await expect(button(page, "Start the proof")).toBeInViewport();
  await expectAccessible(page);
  expect(await stored(page)).toEqual({});
  await button(page, "Start the proof").click();
  await expect(proof(page).getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(proof(page)).toContainText("The proof is stopped.");
  await expectAccessible(page);
  await page.reload();
  await button(page, "Keep proving").click();
  await expectProven(page);
  await page.reload();
  await expectProven(page);

  await page.evaluate(() => localStorage.clear());
  await offer(page, /on this device already/);
  const sound = await stored(page);
  await flipOneBit(page, Object.keys(sound)[0]);
  expect(await stored(page)).not.toEqual(sound);
  await button(page, "Start the proof").click();
  await expectProven(page);
  await expect.poll(() => stored(page), PATIENT).toEqual(sound);

  // This one would take years.
  await beginProof(page, reversed(5));
  await expect(proof(page)).toContainText(/About .* left/, PATIENT);
  await page.getByRole("radio", { name: "Fewest pushes" }).click();
  await button(page, "Keep going").click();
  await expect(page.getByRole("radio", { name: "Shortest" })).toBeChecked();
  const bound = async (tab: Page) => Number(await solution(tab).getAttribute("data-lower-bound"));
  const reached = await bound(page);
  await page.close();
  const later = await context.newPage();
  await later.goto("");
  await later.getByRole("link", { name: "Go on with your proof" }).click();
  await expect(proof(later)).toContainText(/About .* left/, PATIENT);
  expect(await bound(later)).toBeGreaterThanOrEqual(reached);
  await later.getByRole("link", { name: "Tilework home" }).click();
  await button(later, "Leave").click();
  await expect(later.getByRole("link", { name: /^5×5 proof, From \d+ to/ })).toBeVisible();
});

test("a wait shows its progress, and goes when the search is stopped", async ({ page }) => {
  await visit(page, linkTo(reversed(6)));
  const bar = page.getByRole("progressbar", { name: "Searching" });
  await expect(bar).toBeInViewport();
  await button(page, "Stop").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a device without room says so, and the proof carries on", async ({ page, baseURL }) => {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(baseURL!).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_000_000 });
  await offer(page, /It builds/);
  // What is said may be replaced at once by the proof's end.
  const said = await page.getByRole("status").evaluateHandle((status) => {
    const said: string[] = [];
    const note = () => said.push(status.textContent);
    new MutationObserver(note).observe(status, { subtree: true, characterData: true });
    return said;
  });
  await button(page, "Start the proof").click();
  await expectProven(page);
  await expect.poll(async () => (await said.jsonValue()).join()).toContain("has no room");
  expect(await stored(page)).toEqual({});
});
