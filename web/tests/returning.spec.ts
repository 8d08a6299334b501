// What Reload and Back keep.

import { expect, type Locator, type Page } from "@playwright/test";
import { expectHeading, press, test } from "./fixtures";

/** Checks after a reload, and again after following a link and going back. */
async function expectKept(page: Page, check: () => Promise<void>): Promise<void> {
  await check();
  await page.reload();
  await check();
  // A real click would first scroll up to the link.
  await page.locator(".top a[href='/play']").dispatchEvent("click");
  await expect(page.locator(".base strong")).toHaveText(["3", "5", "7"]);
  await page.goBack();
  await check();
}

function scrollOf(pane: Locator): Promise<number> {
  return pane.evaluate((element) => Math.round(element.scrollTop));
}

/** Gives the page the frame in which it is told of the move. */
function scrollTo(pane: Locator, top: number): Promise<unknown> {
  return pane.evaluate((element, top) => {
    element.scrollTop = top;
    return new Promise(requestAnimationFrame);
  }, top);
}

test("a game in progress is kept, and can go on", async ({ page }) => {
  await page.goto("/play/bachet?position=13%203&second");
  await press(page, "Pile 1: take 3 of 12");
  await expectKept(page, () => expect(page.locator(".base strong")).toHaveText("8"));
  await press(page, "Pile 1: take 1 of 8");
  await expect(page.locator(".base strong")).toHaveText("4");
  await press(page, "Start");
  await expect(page.locator(".base strong")).toHaveText("12");
});

for (const [address, content] of [
  ["/courses/game-theory", ".roads path"],
  ["/lessons/nim", ".katex"],
  ["/grundy?game=kayles", ".values"],
] as const) {
  test(`the scroll position of ${address} is kept`, async ({ page }) => {
    await page.goto(address);
    await page.locator(content).first().waitFor({ state: "attached" });
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const whole = page.locator("html");
    await scrollTo(whole, 600);
    await expectKept(page, () => expect.poll(() => scrollOf(whole)).toBe(600));
    await page.locator(".top a[href='/play']").dispatchEvent("click");
    await page.locator(".brand").dispatchEvent("click");
    await page.locator(".road").waitFor();
    expect(await scrollOf(whole)).toBe(0);
  });
}

test("the scroll position of a statement is kept, also behind another tab", async ({ page }) => {
  await page.goto("/problems/nim");
  await page.locator(".katex").first().waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const pane = page.getByRole("tabpanel", { name: "Statement" });
  await scrollTo(pane, 300);
  const check = () => expect.poll(() => scrollOf(pane)).toBe(300);
  await expectKept(page, check);
  await page.getByRole("tab", { name: "Hints" }).click();
  await expectHeading(page, "Stuck?");
  await page.getByRole("tab", { name: "Statement" }).click();
  await check();
});

test("the history's page is kept", async ({ page }) => {
  // Judging 120 submissions would take too long.
  await page.route("/api/submissions?*", (route) => {
    const asked = new URL(route.request().url()).searchParams;
    const last = Number(asked.get("before") ?? 121) - 1;
    const entry = { problem: "sum", file: "a.c", verdict: "WA", score: 0, max_score: 100 };
    const json = Array.from({ length: Math.min(last, Number(asked.get("limit"))) }, (_, back) => ({
      ...entry,
      id: last - back,
      time: "2026-01-01T00:00:00Z",
      counts: true,
    }));
    return route.fulfill({ json });
  });
  const first = page.locator(".attempts .number").first();
  await page.goto("/history");
  await press(page, "Older");
  await expect(first).toHaveText("#70");
  await press(page, "Older");
  await expectKept(page, () => expect(first).toHaveText("#20"));
  await press(page, "Newer");
  await expect(first).toHaveText("#70");
  await page.getByRole("link", { name: "History" }).click();
  await expect(first).toHaveText("#120");
});

test("a search is kept", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("searchbox").fill("dag-tok");
  await expectKept(page, async () => {
    await expect(page.getByRole("searchbox")).toHaveValue("dag-tok");
    await expect(page.locator(".step-id")).toHaveText(["dag-tokens"]);
  });
});
