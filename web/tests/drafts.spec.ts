// Nothing that was typed is lost.

import { expect, type Page } from "@playwright/test";
import { expectHeading, press, test, write } from "./fixtures";

const editor = (page: Page) => page.locator(".cm-content");

async function save(page: Page, source: string): Promise<void> {
  const saved = page.waitForResponse(
    (response) =>
      response.request().method() === "PUT" && response.request().postDataJSON().source === source,
  );
  await write(page, "python", source);
  await saved;
}

/** From the latest draft that was replaced, in a browser that has forgotten everything. */
async function expectRestorable(page: Page, source: string): Promise<void> {
  await expect(page.getByText("Draft saved")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(editor(page)).not.toHaveText(source);
  await press(page, "Drafts");
  await page
    .getByRole("button", { name: /Replaced/ })
    .first()
    .click();
  await press(page, "Restore this draft");
  await expect(editor(page)).toHaveText(source);
}

test("a draft that the starter, a file or a submission replaced can be restored", async ({
  page,
}) => {
  await page.goto("/problems/sum");
  await write(page, "python", "print(42)");
  await press(page, "Submit");
  await expectHeading(page, "Wrong answer");

  // It is replaced before it has been saved.
  await write(page, "python", "# before the starter");
  await press(page, "Starter");
  await expectRestorable(page, "# before the starter");

  await write(page, "python", "# before the file");
  const file = { name: "a.py", mimeType: "text/plain", buffer: Buffer.from("# a file") };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(editor(page)).toHaveText("# a file");
  await expectRestorable(page, "# before the file");

  await save(page, "# before the submission");
  await page.goto("/history/1");
  await page.getByRole("link", { name: "Open in the editor" }).click();
  await expect(editor(page)).toHaveText("print(42)");
  await expectRestorable(page, "# before the submission");
});

test("a stale tab says so and keeps the other's draft, or catches up", async ({
  page,
  context,
}) => {
  await page.goto("/problems/sum");
  await save(page, "# first");
  const other = await context.newPage();
  await other.goto("/problems/sum");
  await save(other, "# an hour of work");

  await save(page, "# first, and a slip");
  await expect(page.getByRole("alert")).toContainText("perhaps from another tab");

  await other.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(editor(other)).toHaveText("# first, and a slip");
  await expect(other.getByRole("alert")).toContainText("You now see the newer text");
  await expectRestorable(page, "# an hour of work");
});

test("typing after the drafts failed to load keeps the saved one", async ({ page, watch }) => {
  watch.excused = /net::ERR_/;
  await page.goto("/problems/sum");
  await save(page, "# an hour of work");
  await page.route(/\/drafts\?/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await save(page, "# from scratch");
  await page.unrouteAll();
  await expectRestorable(page, "# an hour of work");
});

test("what two tabs typed while the server was away is all kept", async ({
  page,
  context,
  watch,
}) => {
  watch.excused = /net::ERR_/;
  const other = await context.newPage();
  await context.route(/\/drafts\/python/, (route) => route.abort());
  for (const tab of [other, page]) {
    await tab.goto("/problems/sum");
    await expect(editor(tab)).toBeVisible();
  }
  await write(other, "python", "# in one tab");
  await write(page, "python", "# in the other");
  await other.close();
  await page.goto("/history");
  await context.unrouteAll();
  await page.goto("/problems/sum");
  await expect(editor(page)).toHaveText("# in the other");
  await expectRestorable(page, "# in one tab");
});
