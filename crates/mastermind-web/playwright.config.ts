import { defineConfig } from "@playwright/test";
import { chromiumOptions, TARGET } from "./tests/paths.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: `${TARGET}/web-tests`,
  reporter: "list",
  // WebGL runs on the processor here, so one browser is load enough. Only a failure waits this long.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  projects: [{ name: "checks" }, { name: "figures", testMatch: "figures.ts" }],
  use: {
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    screenshot: "only-on-failure",
    launchOptions: chromiumOptions,
  },
});
