// What subtasks and their tests are called.

import { expect } from "@playwright/test";
import type { Agon } from "./agon";
import { expectHeading, press, test, write } from "./fixtures";

/** Each subtask has one test, and needs those before it. */
function writeSubtasks(agon: Agon, id: string, names: string[]): void {
  const tables = names.map((name, index) => {
    const needs = JSON.stringify(names.slice(0, index));
    return `[[subtask]]\nname = "${name}"\npoints = 10\nneeds = ${needs}\n`;
  });
  agon.write(
    `problems/${id}/problem.toml`,
    `title = "Sum"\ntime_limit = "5s"\nmemory_limit = "256MiB"\n${tables.join("")}`,
  );
  for (const folder of ["samples", ...names.map((name) => `tests/${name}`)]) {
    agon.write(`problems/${id}/${folder}/1.in`, folder === "samples" ? "1 2\n" : "2 2\n");
    agon.write(`problems/${id}/${folder}/1.out`, folder === "samples" ? "3\n" : "4\n");
  }
}

test("the Greek page numbers subtasks in the statement, results and history", async ({
  page,
  agon,
}) => {
  writeSubtasks(agon, "graded", ["tiny", "table", "full"]);
  await page.goto("/problems/graded");
  await write(page, "python", "print(3)");
  await press(page, "ΕΛ: Ελληνικά");
  await expect(page.getByRole("rowheader")).toHaveText(["1", "2", "3"]);
  await expect(page.getByText("απαιτεί τα υποπροβλήματα 1, 2")).toBeVisible();
  await expect(page.locator(".reader")).not.toContainText(/tiny|table|full/);

  const expectNumbered = async () => {
    const groups = page.locator(".report .groups");
    await expect(groups.locator(".group-name")).toHaveText([
      "Παραδείγματα",
      "Υποπρόβλημα 1",
      "Υποπρόβλημα 2",
      "Υποπρόβλημα 3",
    ]);
    await expect(groups.locator("summary").nth(2)).toContainText("απαιτεί το υποπρόβλημα 1");
    await expect(groups.getByTitle("tiny/1", { exact: true })).toContainText("1.1");
    await expectHeading(page, "Τεστ 1.1: λάθος απάντηση");
    await expect(page.locator(".report")).not.toContainText(/sample|tiny|table|full/);
  };
  await press(page, "Υποβολή");
  await expectNumbered();
  await expect(page.getByTitle("Η καλύτερη βαθμολογία σου")).toContainText("0/30");
  await page.goto("/history/1");
  await expectNumbered();
});

test("subtasks keep the numbers that their author gave them", async ({ page, agon }) => {
  writeSubtasks(agon, "numbered", ["subtask0", "subtask1"]);
  await page.goto("/problems/numbered");
  await expect(page.getByRole("rowheader")).toHaveText(["0", "1"]);
  await expect(page.getByText("needs subtask 0")).toBeVisible();
});
