// Prints Lighthouse's mobile scores for each route of dist/, served with gzip as hosts do.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { readRoutes } from "./pages.mjs";
import { serve } from "./server.mjs";

const CATEGORIES = ["performance", "accessibility", "best-practices"];
const FLAGS = "--headless --disable-quic --disable-background-networking";
// Chromium will not start as root with its sandbox on.
const sandbox = process.getuid?.() === 0 ? " --no-sandbox" : "";

const server = await serve({ folder: "dist", gzip: true });
const routes = readRoutes().filter(
  ({ path }) => path !== "404" && path.includes(process.argv[2] ?? ""),
);
for (const { path } of routes) {
  const options = [`--chrome-flags=${FLAGS}${sandbox}`, `--only-categories=${CATEGORIES}`];
  const { stdout } = await promisify(execFile)(
    "npx",
    ["--yes", "lighthouse@12", server.url + path, "--output=json", "--quiet", ...options],
    { maxBuffer: 1 << 26, env: { ...process.env, CHROME_PATH: process.env.CHROMIUM } },
  );
  const { categories, audits } = JSON.parse(stdout);
  const scores = CATEGORIES.map((name) => `${name} ${Math.round(categories[name].score * 100)}`);
  const causes = [
    "first-contentful-paint",
    "largest-contentful-paint",
    "total-blocking-time",
    "cumulative-layout-shift",
  ];
  const timings = causes.map((name) => `${name} ${audits[name].displayValue}`);
  console.log(`/${path}: ${scores.join(", ")}\n  ${timings.join(", ")}`);
}
server.close();
