// A student's way through the course.

import { expect } from "@playwright/test";
import { repositoryFile } from "./agon";
import { expectAccessible, expectHeading, press, test, write } from "./fixtures";

test("reads a lesson, fails, sees why, mends the solution and wins a game", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /Sprague-Grundy/ }).click();
  await page.getByRole("link", { name: /^Nim \(Lesson/ }).click();
  await expect(page.locator(".katex").first()).toBeVisible();
  await expect(page.getByRole("img", { name: "Piles of stones: 3, 5, 7" })).toBeVisible();
  await page.getByRole("link", { name: "Next problem" }).scrollIntoViewIfNeeded();
  await expect(page.getByText("Marked as read")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Next problem" }).click();

  await write(page, "python", repositoryFile("web/tests/programs/largest_pile.py"));
  await press(page, "Submit");
  await expectHeading(page, "Wrong answer");
  await expect(
    page.getByText("The largest pile does not always have a winning move"),
  ).toBeVisible();
  const smallest = page.getByRole("region", { name: "The smallest failing input found" });
  const input = await smallest.getByRole("figure", { name: "Input" }).locator("pre").innerText();
  expect(input).toMatch(/^1\n3\n\d \d \d$/);
  const position = await smallest
    .getByRole("link", { name: "Play this position" })
    .getAttribute("href");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Hints" }).click();
  await press(page, "Show hint 1 of 4");
  await expectHeading(page, "Start with two piles");
  await expect(page.locator(".hint")).toHaveCount(1);
  await write(page, "python", repositoryFile("problems/nim/solutions/plain.py"));
  await page.keyboard.press("Control+Shift+Enter");
  await expectHeading(page, "Accepted");
  await expect(page.getByTitle("Your best score")).toContainText("100/100");
  await page.getByRole("tab", { name: "Editorial" }).click();
  await expectHeading(page, "Why it is right");

  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "#2 Nim" }).click();
  await page.getByRole("tab", { name: "Changes" }).click();
  await expect(page.locator(".removed", { hasText: "largest = max(piles)" })).toBeVisible();
  await page.getByRole("link", { name: "Courses" }).click();
  await expect(page.getByText(/^1\/\d+ problems solved · 1\/\d+ lessons read/)).toBeVisible();

  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(position ?? "");
  await expect(page.getByLabel("Stones in each pile")).toHaveValue(input.split("\n")[2] ?? "");
  await page.getByLabel("Show the binary XOR").check();
  await expect(page.getByRole("row", { name: /^XOR [1-9]/ })).toBeVisible();
  await expectAccessible(page);
  for (;;) {
    await expect(page.getByRole("heading", { name: /Your move|No move is left/ })).toBeVisible();
    const piles = (await page.locator(".base strong").allInnerTexts()).map(Number);
    const sum = piles.reduce((sum, pile) => sum ^ pile);
    const [index, pile] = [...piles.entries()].find(([, pile]) => (pile ^ sum) < pile) ?? [];
    if (index === undefined || pile === undefined) break;
    await press(page, `Pile ${index + 1}: take ${pile - (pile ^ sum)} of ${pile}`);
  }
  await expectHeading(page, "No move is left. You win!");
});

test("a game can be lost and taken back from the keyboard", async ({ page }) => {
  await page.goto("/play/staircase?position=0%202");
  await page.getByRole("button", { name: "Step 1: move 1 of 2 down" }).press("Enter");
  await expectHeading(page, "No move is left. Agon wins.");
  await expect(page.getByText("A winning move: 2 from step 1 to step 0")).toBeVisible();
  await press(page, "Try again from there");
  await expectHeading(page, "Your move");
  await page.getByRole("button", { name: "Step 1: move 1 of 2 down" }).press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectHeading(page, "No move is left. You win!");

  await page.goto("/play/misere?position=10^18%201");
  await page.getByLabel("How many").fill("1000000000000000000");
  await page.keyboard.press("Enter");
  await expectHeading(page, "No move is left. You win!");
});

test("the explorer plots a game, in Greek too and on a narrow screen", async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 800 });
  await page.goto("/lessons/splitting");
  await page.getByRole("link", { name: "agon grundy kayles" }).click();
  await expect(page.getByText("Period 12, from n = 71.")).toBeVisible();
  await page.getByLabel("Up to n").fill("20");
  await page.keyboard.press("Enter");
  await expect(page.locator(".plot circle")).toHaveCount(21);
  await press(page, "ΕΛ: Ελληνικά");
  await expect(page.getByText("Περίοδος 12, από το n = 71.")).toBeVisible();
  await expectAccessible(page);
  for (const address of ["/", "/problems/kayles", "/play/staircase", "/history"]) {
    await page.goto(address);
    await expect(page.locator("html[lang=el] h1")).toBeVisible();
    const overflow = await page
      .locator("html")
      .evaluate((whole) => whole.scrollWidth - whole.clientWidth);
    expect(overflow).toBe(0);
    if (address === "/") await expectAccessible(page);
  }
  // The editor starts below the screen, and lines up its numbers only once it is seen.
  await page.goto("/problems/kayles");
  await page.locator(".editor").scrollIntoViewIfNeeded();
  const top = async (part: string) =>
    (await page.locator(part).last().boundingBox())?.y ?? Number.NaN;
  await expect
    .poll(async () => Math.abs((await top(".cm-lineNumbers > *")) - (await top(".cm-line"))))
    .toBeLessThan(2);
});
