// Doing the same thing again, once the server is back.

import { expect, type Page } from "@playwright/test";
import type { Agon } from "./agon";
import { expectHeading, press, test } from "./fixtures";

test.beforeEach(({ watch }) => {
  watch.excused = /ERR_CONNECTION/;
});

async function failThenRepeat(page: Page, agon: Agon, act: () => Promise<void>): Promise<void> {
  await agon.kill();
  await act();
  await expect(page.getByRole("alert")).toContainText("Agon is not answering");
  await agon.restart();
  await act();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test("the same move is sent again, and so is taking it back", async ({ page, agon }) => {
  const pile = page.locator(".base strong");
  await page.goto("/play/bachet?position=12%203");
  await expect(pile).toHaveText("12");
  await failThenRepeat(page, agon, () => press(page, "Pile 1: take 1 of 12"));
  await expect(pile).toHaveText("8");
  await press(page, "Pile 1: take 2 of 8");
  await expect(pile).toHaveText("4");
  await failThenRepeat(page, agon, () => press(page, "Take back"));
  await expect(pile).toHaveText("8");
});

test("after taking back has failed, a move is made on the board that is shown", async ({
  page,
  agon,
}) => {
  await page.goto("/play/bachet?position=12%203");
  await press(page, "Pile 1: take 1 of 12");
  await expect(page.locator(".base strong")).toHaveText("8");
  await agon.kill();
  await press(page, "Take back");
  await expect(page.getByRole("alert")).toBeVisible();
  await agon.restart();
  await press(page, "Pile 1: take 2 of 8");
  await expect(page.locator(".base strong")).toHaveText("4");
});

test("the same question is asked again, from the form or an example", async ({ page, agon }) => {
  await page.goto("/grundy");
  await page.getByLabel("Up to n").fill("9");
  await failThenRepeat(page, agon, () => press(page, "Work it out"));
  await expect(page.locator(".plot circle")).toHaveCount(10);
  await failThenRepeat(page, agon, () => page.getByRole("link", { name: "Kayles" }).click());
  await expect(page.getByText("Period 12, from n = 71.")).toBeVisible();
});

test("a lesson is marked as read when its end is reached again", async ({ page, agon }) => {
  await page.goto("/lessons/nim");
  await expectHeading(page, "Nim");
  await failThenRepeat(page, agon, async () => {
    await page.getByRole("heading", { level: 1 }).click();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.locator(".lesson-end").scrollIntoViewIfNeeded();
  });
  await expect(page.getByText("Marked as read")).toBeVisible();
});
