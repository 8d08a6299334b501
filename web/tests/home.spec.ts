// The home page. These tests change `./problems`, so each has its own server.

import { test as base, expect } from "@playwright/test";
import { Agon } from "./agon";
import { expectAccessible, expectHeading, press, write } from "./fixtures";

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
  await expect(page.getByRole("link", { name: /Other problems/ })).toContainText("0/150");
  await expect(page.locator(".step")).toHaveCount(0);
  const box = page.getByRole("searchbox", { name: "Search by title, id or topic" });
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
  await page.getByLabel("Topic", { exact: true }).selectOption("Fenwick tree");
  await expect(page.locator(".step", { hasText: "beehives" })).toContainText("Fenwick tree");
  await page.getByLabel("Difficulty", { exact: true }).selectOption("1");
  await expectHeading(page, "No results");
  await page.getByRole("link", { name: "Courses" }).click();
  await expect(page.locator(".road")).toBeVisible();
});

test("the first problem made while the server runs appears", async ({ page, agon }) => {
  await page.goto("/");
  await expect(page.locator(".road")).toBeVisible();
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
  await page.getByRole("link", { name: /Sprague-Grundy/ }).click();
  await page.getByRole("link", { name: /^Nim \(Lesson/ }).click();
  await expect(page.locator(".katex").first()).toBeVisible();
});

test("a course ends with its timed set, and a hint brings a problem back", async ({
  page,
  agon,
}) => {
  agon.writeSum("own");
  agon.write("problems/own/hints.en.md", "## Add\n\n```picture network\n1>2:5 2-3\n```\n");
  const steps = 'step = [{ problem = "own" }, { problem = "nim" }]';
  const set = 'timed_set = { minutes = 45, problems = ["nim"] }';
  agon.write("problems/courses/mine.toml", `title = "Mine"\n${steps}\n${set}\n`);
  await page.goto("/");
  await page.getByRole("link", { name: /^Start here/ }).click();
  await page.getByRole("tab", { name: "Hints" }).click();
  await press(page, "Show hint 1 of 1");
  await expect(page.getByRole("img", { name: "Vertices: 3. Edges: 1→2 (5), 2–3" })).toBeVisible();
  await write(page, "python", "print(sum(map(int, input().split())))");
  await press(page, "Submit");
  await expectHeading(page, "Accepted");

  await page.getByRole("link", { name: "Courses" }).click();
  const offers = page.getByRole("region", { name: "Worth solving again" });
  await expect(offers).toContainText("You solved it with a hint");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Continue with Timed set" }).click();
  await expectAccessible(page);
  await expect(page.locator(".course .step-id")).toHaveText(["own", "nim"]);
  await expect(page.getByRole("region", { name: "Timed set" }).locator(".step-id")).toHaveText(
    "nim",
  );
  await press(page, "Begin now");
  await expect(page.getByRole("timer").first()).toHaveText(/^(0:)?(45:00|44:\d\d) left$/);
  await expect(page.getByRole("link", { name: "Problem A" })).toHaveAttribute("href", /nim/);
});
