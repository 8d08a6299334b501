// The lines that are marked in the editor.

import { expect, type Page } from "@playwright/test";
import { expectHeading, press, runOn, test, write } from "./fixtures";

const marked = (page: Page) => page.locator(".cm-lintRange-error");

test("an error inside the standard library marks the line that called it", async ({ page }) => {
  await page.goto("/problems/sum");
  const lines = ["#include <algorithm>", "struct P {} all[2];", "int main() {"];
  await write(page, "cpp", [...lines, "std::sort(all, all + 2);", "}"].join("\n"));
  await press(page, "Test on the samples");
  await expect(marked(page)).toHaveText(["std::sort(all, all + 2);"]);
  await page.locator(".cm-lint-marker").hover();
  await expect(page.locator(".cm-tooltip")).toContainText("operator<");
});

test("a crash on own input marks its line", async ({ page }) => {
  await page.goto("/problems/sum");
  const lines = ["#include <stdio.h>", "int main(void) {", 'int n; scanf("%d", &n);'];
  await write(page, "c", [...lines, 'printf("%d", 7 / n);', "}"].join("\n"));
  await runOn(page, "0");
  await expect(marked(page)).toHaveText(['printf("%d", 7 / n);']);
  await expect(page.getByRole("button", { name: "Go to line 4" })).toBeVisible();
});

test("a mark follows its line if lines were typed during the run", async ({ page }) => {
  await page.goto("/problems/sum");
  await write(page, "python", "a = []\nprint(a[1])\nprint(2)");
  let answer = () => {};
  const typed = new Promise<void>((resolve) => {
    answer = resolve;
  });
  await page.route(/\/api\/jobs\/\w+\?/, (route) => typed.then(() => route.continue()));
  await page.keyboard.press("Control+Enter");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText("# one\n# two\n");
  answer();
  await expectHeading(page, "Runtime error");
  await expect(marked(page)).toHaveText(["print(a[1])"]);
  await page.reload();
  await press(page, "Go to line 2");
  await expect(page.locator(".cm-activeLine .cm-lintRange-error")).toHaveText("print(a[1])");
});
