import { defineConfig } from "@playwright/test";
import { firefoxOptions, launchOptions } from "./tests/agon";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web-tests",
  workers: 1,
  timeout: 180_000,
  // The first verdict waits for a generator, a checker and a reference solution to compile.
  expect: { timeout: 60_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "chromium", use: { launchOptions } },
    {
      name: "firefox",
      testMatch: "journey.spec.ts",
      // This channel drives an ordinary Firefox, over WebDriver BiDi. Playwright is held at 1.64,
      // because later ones send `emulation.setMediaFeaturesOverride`, which Firefox 153 lacks.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefoxOptions },
    },
  ],
});
