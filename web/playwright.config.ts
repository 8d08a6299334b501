import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/agon";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web-tests",
  workers: 1,
  timeout: 180_000,
  // The first verdict waits for a generator, a checker and a reference solution to compile.
  expect: { timeout: 60_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 } },
});
