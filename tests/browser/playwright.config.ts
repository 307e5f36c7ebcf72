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
  },
  projects: [
    {
      name: "chromium",
      use: { launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] } },
    },
    {
      name: "firefox",
      testMatch: "site-main-jobs.spec.ts",
      // This channel drives an ordinary Firefox, over WebDriver BiDi.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX },
      },
    },
  ],
});
