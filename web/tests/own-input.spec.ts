// Running on one's own input.

import { expect, type Page } from "@playwright/test";
import { repositoryFile } from "./agon";
import { expectHeading, press, runOn, test, write } from "./fixtures";

const box = (page: Page) => page.getByRole("textbox", { name: "Your input" });

test("own input outlasts its box, a reload, and another input", async ({ page, agon }) => {
  agon.writeSum("solved");
  agon.write("problems/solved/solutions/reference.py", "print(sum(map(int, input().split())))");
  await page.goto("/problems/solved");
  await page.getByLabel("Use my own input").check();
  await box(page).fill("5 6");
  await page.getByLabel("Use my own input").uncheck();
  await page.getByLabel("Use my own input").check();
  await expect(box(page)).toHaveValue("5 6");
  await page.reload();
  await expect(box(page)).toHaveValue("5 6");

  await write(page, "python", "print(3)");
  await press(page, "Submit");
  await press(page, "Use as my input");
  await expect(box(page)).not.toHaveValue("5 6");
  await page.reload();
  await press(page, "Bring back what I typed");
  await expect(box(page)).toHaveValue("5 6");
});

test("on an interactive problem, own input goes to the interactor", async ({ page }) => {
  const right = repositoryFile("problems/nim-duel/solutions/plain.py");
  await page.goto("/problems/nim-duel");
  await write(page, "python", right);
  await runOn(page, "1\n2\n1 4");
  await expectHeading(page, "Your input passes");
  await expect(page.getByRole("figure", { name: /The conversation/ })).toContainText("> FIRST");

  await runOn(page, "1\n2\n1 -4");
  await expect(page.getByRole("alert")).toContainText("Your input is not one that this problem");

  await write(page, "python", 'import os\nprint("FIRST")\nwhile os.read(0, 99):\n    pass');
  await runOn(page, "1\n2\n1 4");
  await expect(page.getByText(/did not flush/)).toBeVisible();

  await press(page, "Submit");
  await expect(page.getByRole("region", { name: /smallest failing input/ })).toBeVisible();
  await expect(page.getByRole("figure", { name: "A right output" })).toHaveCount(0);
});
