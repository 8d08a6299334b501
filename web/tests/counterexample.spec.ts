// A failing input that is too large to read.

import { expect } from "@playwright/test";
import { expectHeading, press, test, write } from "./fixtures";

/** It prints how many numbers there are, but no more than `most`. */
function counter(most: number): string {
  return `#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", n < ${most} ? n : ${most}); }`;
}

test("a large failing input is described, and can be searched for longer", async ({
  page,
  agon,
}) => {
  const files = {
    "problem.toml": `title = "Count"\ntime_limit = "5s"\nmemory_limit = "256MiB"\n`,
    "validator.ctd": "INT(1, 999, n) NEWLINE REP(n, SPACE) INT(1, 1) END NEWLINE",
    "solutions/reference.c": counter(999),
    "samples/1.in": "2\n1 1\n",
    "tests/1.in": `500\n${Array(500).fill(1).join(" ")}\n`,
  };
  for (const [name, text] of Object.entries(files)) agon.write(`problems/count/${name}`, text);
  await page.goto("/problems/count");
  await write(page, "c", counter(300));
  await press(page, "Submit");
  await expect(page.getByText("so that n = 300, your program passes")).toBeVisible();
  await expectHeading(page, "An input on which it fails");

  const order = page.waitForRequest(
    (request) => request.method() === "POST" && request.url().includes("/api/jobs"),
  );
  await press(page, "Search longer");
  expect((await order).postDataJSON()).toMatchObject({ kind: "test", effort: 5 });
  await expectHeading(page, "The samples pass");
  await press(page, "Cancel");
});
