// The editor, its drafts, and what points into it.

import { expect } from "@playwright/test";
import { expectHeading, press, test, write } from "./fixtures";

const SUM = "print(sum(map(int, input().split())))";

test("errors and crashes point into the editor", async ({ page }) => {
  await page.goto("/problems/sum");
  await expect(page.locator(".cm-content")).toContainText("int main");
  await write(page, "c", "int main(void) {\n\n    return total;\n}\n");
  await press(page, "Test on the samples");
  await page.getByRole("button", { name: "sum.c:3:12" }).first().click();
  await expect(page.locator(".cm-focused .cm-activeLine .cm-lintRange-error")).toHaveText(
    "return total;",
  );

  await page.keyboard.press("Shift+End");
  await page.keyboard.type("(0");
  await expect(page.locator(".cm-activeLine")).toHaveText("return (0)");

  await write(page, "python", "a = []\nprint(a[1])\n\n");
  await press(page, "Test on the samples");
  await press(page, "Go to line 2");
  await expect(page.locator(".cm-focused .cm-activeLine .cm-lintRange-error")).toHaveText(
    "print(a[1])",
  );
});

test("a Windows file is opened, run on own input, and undone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/problems/sum");
  await press(page, "Copy: Input 1");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1 2\n");

  const open = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await open("λύση 1.PY", Buffer.from(`\ufeff# άθροισμα\r\n${SUM}\r\n`, "utf16le"));
  await expect(page.getByLabel("Programming language")).toHaveValue("python");
  await expect(page.locator(".cm-line").first()).toHaveText("# άθροισμα");
  await page.getByLabel("Use my own input").check();
  await page.getByRole("textbox", { name: "Your input" }).fill("5 6 7");
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("figure", { name: "Your output" }).locator("pre")).toHaveText("18");

  await open("greek.py", Buffer.from([0x23, 0xed, 0xe1, 0xe9]));
  await expect(page.locator(".cm-content")).toHaveText("#ναι");
  await open("a.out", Buffer.from([0x7f, 0x45, 0, 0]));
  await expect(page.getByRole("alert")).toContainText("is not text");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await expect(page.locator(".cm-content")).toContainText(SUM);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator(".cm-content")).not.toBeFocused();
});

test("drafts and a running submission outlive a reload and a killed server", async ({
  page,
  agon,
  watch,
}) => {
  watch.excused = /net::ERR_/;
  const port = new URL(agon.url).port;
  await page.goto("/problems/sum");
  await write(page, "python", "# typed just now");
  await page.reload();
  await expect(page.locator(".cm-content")).toHaveText("# typed just now");

  await write(page, "python", 'import time\nif input() != "1 2":\n    time.sleep(100)\nprint(3)');
  await press(page, "Submit");
  await expect(page.locator(".squares .good")).toHaveCount(1);
  await agon.kill();
  await expect(page.getByRole("alert")).toContainText("Agon is not answering");
  await write(page, "python", "# typed offline");
  await expect(page.getByText("Kept only in this browser")).toBeVisible();
  await agon.start(port);
  await expect(page.getByText("Draft saved")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.locator(".cm-content")).toHaveText("# typed offline");
  await expectHeading(page, "Running");
  await press(page, "Cancel");
  await expectHeading(page, "Cancelled");
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "Open in the editor" }).click();
  await expect(page.locator(".cm-content")).toContainText("time.sleep(100)");
});

test("an output-only task takes files", async ({ page, agon }) => {
  agon.writeSum("answers", "output_only = true");
  await page.goto("/problems/answers");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "1.out", mimeType: "text/plain", buffer: Buffer.from("42\r\n") });
  await press(page, "Submit");
  await expectHeading(page, "Accepted");
});
