// One's own cases, and problems that have only samples.

import { expect } from "@playwright/test";
import { expectHeading, press, test, write } from "./fixtures";

const SUM = "print(sum(map(int, input().split())))";

test("cases are added, kept from own input, run, edited and deleted", async ({ page }) => {
  await page.goto("/problems/sum");
  await write(page, "python", SUM);
  await page.getByRole("tab", { name: "My cases" }).click();
  await press(page, "Add a case");
  await page.getByRole("textbox", { name: "Input", exact: true }).fill("5 6");
  const answer = page.getByRole("textbox", { name: /Expected output/ });
  await answer.fill("12");
  await page.reload();
  await expect(answer).toHaveValue("12");
  await press(page, "Save the case");
  await expectHeading(page, "Case 1");

  await page.getByLabel("Use my own input").check();
  await page.getByRole("textbox", { name: "Your input" }).fill("70 8");
  await press(page, "Keep this input as a case");
  await expect(page.getByRole("region", { name: "Case 2" })).toContainText("70 8");
  await page.getByLabel("Use my own input").uncheck();
  await press(page, "Test on samples and cases");
  await expectHeading(page, "Wrong answer");
  await expect(page.locator(".banner")).toContainText("0/1 of your cases passed");
  await expect(page.getByRole("region", { name: "Case 2: ran, not checked" })).toContainText("78");

  await page.getByRole("tab", { name: "My cases" }).click();
  await page.getByRole("button", { name: "Edit" }).first().click();
  await answer.fill("11");
  await press(page, "Save the case");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("region", { name: "Case 2" }).getByText("Delete").click();
  await expect(page.getByRole("region", { name: /^Case/ })).toHaveCount(1);
  const kept = await (await page.request.get("/api/problems/sum/cases")).json();
  expect(kept).toMatchObject([{ input: "5 6\n", answer: "11\n" }]);
  await press(page, "Test on samples and cases");
  await expect(page.locator(".banner.good")).toContainText("1/1 of your cases passed");
});

test("a problem with only samples is never accepted with full points", async ({ page, agon }) => {
  agon.write(
    "problems/bare/problem.toml",
    'title = "A"\ntime_limit = "5s"\nmemory_limit = "256MiB"',
  );
  agon.write("problems/bare/samples/1.in", "1 2\n");
  agon.write("problems/bare/samples/1.out", "3\n");
  await page.goto("/problems/bare");
  await write(page, "python", SUM);
  await press(page, "Submit");
  await expectHeading(page, "The samples pass");
  await expect(page.getByTitle("Your best score")).toContainText("samples passed");
  await expect(page.locator(".reader")).not.toContainText("100");
  await page.goto("/courses/other-problems");
  await expect(page.getByRole("link", { name: /bare/ }).last()).toContainText("samples passed");
  await page.goto("/history");
  await expect(page.getByRole("row").last()).toContainText("samples passed");
});

test("a score whose tests have changed is marked wherever it is shown", async ({ page, agon }) => {
  agon.writeSum("changing");
  await page.goto("/problems/changing");
  await write(page, "python", SUM);
  await press(page, "Submit");
  await expectHeading(page, "Accepted");
  agon.write("problems/changing/tests/1.out", "43\n");
  await page.reload();
  await expect(page.locator(".outdated")).toContainText("agon rejudge");
  await page.goto("/courses/other-problems");
  await expect(page.locator(".step", { hasText: "changing" })).toContainText("100/100?");
  await page.goto("/history");
  await expect(page.getByRole("row").nth(1)).toContainText("100/100?");
  await expect(page.getByText("? The tests have changed")).toBeVisible();
});
