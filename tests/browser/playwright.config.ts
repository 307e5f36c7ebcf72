import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: Number(process.env.BROWSER_WORKERS ?? 2),
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    viewport: { width: 1280, height: 800 },
    // Only the offline tests want every file cached in the background.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] },
  },
});
