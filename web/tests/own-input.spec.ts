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
});

test("a missing flush is named, with no empty right output beside it", async ({ page, agon }) => {
  const files = {
    "problem.toml": 'title = "Echo"\ntime_limit = "100ms"\nmemory_limit = "256MiB"',
    "interactor.py": 'import kit\ntalk = kit.Interactor()\ntalk.say("7")\ntalk.contestant.int()',
    "solutions/reference.py": "print(input())",
    "tests/1.in": "7\n",
  };
  for (const [name, text] of Object.entries(files)) agon.write(`problems/echo/${name}`, text);
  await page.goto("/problems/echo");
  const source = '#include <stdio.h>\nint main(void) { puts("7"); while (getchar() > 0); }';
  await write(page, "c", source);
  await runOn(page, "8");
  await expect(page.getByText(/did not flush/)).toBeVisible();

  await press(page, "Submit");
  await expect(page.getByRole("region", { name: "An input on which it fails" })).toBeVisible();
  await expect(page.getByRole("figure", { name: "A right output" })).toHaveCount(0);
});
