// The problem's page speaks the student's language, and not the judge's.

import { expect } from "@playwright/test";
import { Agon } from "./agon";
import { expectHeading, press, test, write } from "./fixtures";

test("an untouched starter follows the page's language", async ({ page }) => {
  await page.goto("/problems/sum");
  await expect(page.locator(".cm-content")).toContainText("Your solution goes here");
  await press(page, "ΕΛ: Ελληνικά");
  await expect(page.locator(".cm-content")).toContainText("Γράψε εδώ τη λύση σου");
  await page.goto("/problems/nim-product");
  await expect(page.locator(".cm-content")).toContainText("Ο grader έχει τη main");
});

test("a result mentions the sandbox only if there is none", async ({ page }) => {
  const unconfined = new Agon();
  try {
    unconfined.writeSum("sum");
    await unconfined.start("0", ["--sandbox", "none"]);
    for (const [site, mentions] of [
      ["", 0],
      [unconfined.url, 1],
    ] as const) {
      await page.goto(`${site}/problems/sum`);
      await write(page, "python", "print(3)");
      await press(page, "Test on the samples");
      await expectHeading(page, "The samples pass");
      await expect(page.getByText(/sandbox/)).toHaveCount(mentions);
    }
    await expect(page.getByText("This ran with no sandbox")).toBeVisible();
    await page.goto("about:blank");
  } finally {
    await unconfined.remove();
  }
});
