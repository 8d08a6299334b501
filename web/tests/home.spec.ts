// Finding a problem on the home page. These tests change `./problems`, so each has its own server.

import { test as base, expect } from "@playwright/test";
import { Agon } from "./agon";
import { expectHeading } from "./fixtures";

const test = base.extend<{ agon: Agon }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  agon: async ({}, use) => {
    const agon = new Agon();
    await agon.start();
    await use(agon);
    await agon.remove();
  },
  baseURL: ({ agon }, use) => use(agon.url),
});

test("a search finds an id or a title among 150, whatever its case and accents", async ({
  page,
  agon,
}) => {
  for (let number = 1; number <= 150; number++) agon.writeSum(`cf-${number}a`);
  const limits = 'time_limit = "1s"\nmemory_limit = "256MiB"\n';
  agon.write("problems/cf-77a/problem.toml", `title = "Ο ταχυδρόμος της Αϊτής"\n${limits}`);
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Sum cf-150a" })).toBeVisible();
  const box = page.getByRole("searchbox", { name: "Search by title or id" });
  for (const [typed, ids] of [
    ["CF-15A", ["cf-15a", "cf-115a"]],
    ["cf 149A", ["cf-149a"]],
    ["ΤΑΧΥΔΡΟΜΟΣ", ["cf-77a"]],
    ["αιτησ ταχυ", ["cf-77a"]],
    ["misere duel", ["misere-duel"]],
  ] as const) {
    await box.fill(typed);
    await expect(page.locator(".step-id")).toHaveText([...ids]);
  }
  await box.fill("(.*");
  await expectHeading(page, "No results");
  await box.fill("");
  await expect(page.locator(".map")).toBeVisible();
});

test("the first problem made while the server runs appears", async ({ page, agon }) => {
  await page.goto("/");
  await expect(page.locator(".map")).toBeVisible();
  agon.writeSum("first");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.locator("a[href='/problems/first']").click();
  await expectHeading(page, "Sum");
});

test("a typo in course.toml is one fault beside everything else", async ({ page, agon }) => {
  agon.writeSum("own");
  agon.write("problems/course.toml", 'title = "Mine"\nstpe = [{ problem = "own" }]\n');
  await agon.kill();
  await agon.restart();
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("problems/course.toml:2");
  await expect(page.locator("a[href='/problems/own']")).toBeVisible();
  await page.getByRole("link", { name: /^Nim \(Lesson/ }).click();
  await expect(page.locator(".katex").first()).toBeVisible();
});
