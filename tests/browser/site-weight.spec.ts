import { gzipSync } from "node:zlib";
import { ROUTES, visit } from "./support/routes";
import { expect, test } from "./support/test";

for (const [route, locale] of [...ROUTES.map((route) => [route, "en"]), ["swap", "fr"]]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`/${route} is playable within 450 KB gzipped`, async ({ page, request }) => {
      const addresses: string[] = [];
      page.on("request", (asked) => addresses.push(asked.url()));
      await visit(page, route);
      // The solver's worker is fetched behind a page that already works.
      const needed = addresses.filter((url) => !url.includes("/solver-"));
      let bytes = 0;
      for (const url of needed) bytes += gzipSync(await (await request.get(url)).body()).length;
      expect(needed.join()).toContain(`split_${route || "home"}.wasm`);
      expect(bytes).toBeLessThanOrEqual(450_000);
    });
  });
}
