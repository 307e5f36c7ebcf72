import { gzipSync } from "node:zlib";
import { ROUTES, visit } from "./support/routes";
import { expect, test } from "./support/test";

for (const route of ROUTES) {
  test(`/${route} is playable within 450 KB gzipped`, async ({ page }) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      // The solver's worker is fetched behind a page that already works.
      if (!response.url().includes("/solver-")) bodies.push(response.body());
    });
    await visit(page, route);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.length).toBeGreaterThanOrEqual(4);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(450_000);
  });
}
