import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium } from "./e2e/support/chromium.js";

// Served from a subfolder, as a static host might, and beside any `npm start` that is running.
const SITE = "http://localhost:4179/any/folder/";

export default defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test spends part of its time waiting, so there is one more than there are cores.
  workers: Math.min(availableParallelism(), 6) + 1,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: SITE,
    // Installing the site for each test would double its work. The tests of the worker allow it.
    serviceWorkers: "block",
    // The server would compress each file anew for every page that a test opens.
    extraHTTPHeaders: { "Accept-Encoding": "identity" },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium() },
  },
  projects: [
    { name: "site", testDir: "e2e/site" },
    { name: "bench", testDir: "e2e/bench", testMatch: "*.bench.ts", timeout: 900_000 },
  ],
  webServer: {
    command: "npx vite preview --port 4179 --strictPort --bypass-lock --base /any/folder/",
    url: SITE,
  },
});
