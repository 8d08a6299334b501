// Starting jobs, and keeping their results on the screen.

import { expect } from "@playwright/test";
import { expectHeading, press, runOn, test, write } from "./fixtures";

const SUM = "print(sum(map(int, input().split())))";
const STALLS = 'import time\nif input() != "1 2":\n    time.sleep(0.5)\nprint(3)';

test("a result outlasts a reload, Back and a restart", async ({ page, agon, watch }) => {
  watch.excused = /404/;
  await page.goto("/problems/sum");
  await write(page, "python", SUM);
  await press(page, "Submit");
  await expectHeading(page, "Accepted");
  await page.reload();
  await expectHeading(page, "Accepted");

  await runOn(page, "5 6");
  const output = page.getByRole("figure", { name: "Your output" }).locator("pre");
  await expect(output).toHaveText("11");
  await page.getByRole("link", { name: "History" }).click();
  await page.goBack();
  await expect(output).toHaveText("11");

  await page.getByRole("tab", { name: "Statement" }).click();
  await agon.kill();
  await agon.start(new URL(agon.url).port);
  await page.reload();
  await expect(page.getByRole("tab", { name: "Statement", selected: true })).toBeVisible();
  await page.getByRole("tab", { name: "Result" }).click();
  await expect(output).toHaveText("11");
});

test("every press of Submit is answered, while the server is away and after", async ({
  page,
  agon,
  watch,
}) => {
  watch.excused = /net::ERR_|404/;
  await page.goto("/problems/sum");
  await write(page, "python", "import time\ntime.sleep(100)");
  await runOn(page, "");
  await expectHeading(page, "Running");
  await agon.kill();
  await write(page, "python", SUM);
  // The second time, the error is the same as before.
  for (const _ of [1, 2]) {
    await page.getByRole("tab", { name: "Statement" }).click();
    await press(page, "Submit");
    await expect(page.getByRole("alert")).toContainText("may not have reached it");
  }
  await agon.start(new URL(agon.url).port);
  await press(page, "Submit");
  await expectHeading(page, "Accepted");
});

test("a quick run overtakes a submission, and a second press submits nothing more", async ({
  page,
  agon,
}) => {
  agon.writeSum("long");
  for (let number = 2; number < 400; number += 1) {
    agon.write(`problems/long/tests/${number}.in`, `${number} ${3 - number}\n`);
    agon.write(`problems/long/tests/${number}.out`, "3\n");
  }
  agon.write("problems/long/tests/1.out", "3\n");
  await page.goto("/problems/long");
  await write(page, "python", STALLS);
  await press(page, "Submit");
  await expectHeading(page, "Running");
  await press(page, "Submit");
  await press(page, "Test on the samples");
  await expectHeading(page, "The samples pass");
  await expect(page.getByText("Your submission: Running")).toBeVisible();
  expect(await (await page.request.get("/api/jobs")).json()).toHaveLength(1);
  await press(page, "Show it");
  await press(page, "Cancel");
  await expectHeading(page, "Cancelled");
});
