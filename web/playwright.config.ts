import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  // Each worker has a demo of its own and always the same files, so a test finds the same seats sold on every machine.
  projects: [
    { name: "a-p", workers: 1, testMatch: /\/[a-p][^/]*\.spec\.ts$/ },
    { name: "q-z", workers: 1, testMatch: /\/[^a-p/][^/]*\.spec\.ts$/ },
  ],
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
  },
});
