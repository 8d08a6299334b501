// A student who works alone sets themselves a contest.

import { expect } from "@playwright/test";
import { expectHeading, press, test, write } from "./fixtures";

test("a timed set hides the tests until it is ended", async ({ page }) => {
  await page.goto("/contests");
  await press(page, "New timed set");
  await page.getByLabel("Sum (sum)").check();
  await press(page, "Begin now");
  await page.getByRole("link", { name: "Problem A" }).click();
  await expect(page.getByRole("timer")).toHaveText([/^(2:00|1:59):\d\d left$/]);
  await write(page, "python", "print(3)");
  await press(page, "Submit");
  await expectHeading(page, "Wrong answer");
  await expect(page.getByText("20 22")).toHaveCount(0);

  await page.getByRole("link", { name: "Timed set", exact: true }).click();
  await page.getByRole("tab", { name: "Settings" }).click();
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "End it now");
  await expect(page.getByRole("timer")).toHaveText([/^Ended/]);
  await page.goto("/history/1");
  await expect(page.getByText("20 22").first()).toBeVisible();
});
