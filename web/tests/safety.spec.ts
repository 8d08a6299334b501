// What a problem, a program or another site can and cannot do to the page.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { expectHeading, press, test, write } from "./fixtures";

const MARKUP = "<b id=injected>bold";

test("statements, output and names stay text", async ({ page, agon }) => {
  const id = `${MARKUP} 100% ά?#`;
  const statement = [
    MARKUP,
    "[link](javascript:void(0)) ![elsewhere](https://example.invalid/a.png) ![up](attachments/../drafts)",
    "![figure](<attachments/σχήμα 1.svg>)",
    String.raw`$\href{javascript:void(0)}{x}$ $\htmlId{injected}{y}$ $\unknown$`,
    String.raw`$$\vec a + \sqrt{\frac{1}{2}} + \color{red}{b} + \boxed{c} + \overline{d} + \begin{cases}1&2\end{cases}$$`,
  ];
  agon.writeSum(id);
  agon.write(`problems/${id}/statement.en.md`, statement.join("\n\n"));
  agon.write(
    `problems/${id}/attachments/σχήμα 1.svg`,
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  );
  agon.write(`problems/${id}/attachments/${MARKUP}.txt`, "notes");
  await page.goto("/courses/other-problems");
  await page.locator(`.step[href="/problems/${encodeURIComponent(id)}"]`).click();
  await expect(page.locator(".prose")).toContainText(MARKUP);
  await expect(page.locator(".prose img")).toHaveJSProperty("naturalWidth", 9);
  await expect(page.locator(".prose .katex-display")).toBeVisible();
  await expect(page.getByRole("link", { name: `${MARKUP}.txt` })).toBeVisible();
  await expect(page.locator(".prose a, #injected")).toHaveCount(0);

  await write(page, "python", `print("${MARKUP}\\x1b")`);
  await press(page, "Submit");
  await expect(page.locator(".failure").getByRole("figure", { name: "Your output" })).toContainText(
    `${MARKUP}␛`,
  );
  await expect(page.locator("#injected")).toHaveCount(0);
  await expect(page.getByTitle("Your best score")).toContainText("0/100");
  await page.goto("/history/1");
  await expect(page.getByRole("figure", { name: `${id}.py` })).toBeVisible();
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("a page from another port can link here and do nothing else", async ({
  page,
  agon,
  watch,
}) => {
  watch.excused = /CORS|ERR_|403/;
  const other = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html").end(`<a href="${agon.url}/history">go</a>`);
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${(other.address() as AddressInfo).port}/`);
  const outcomes = await page.evaluate((url) => {
    const body = JSON.stringify({ kind: "submit", problem: "sum", language: "c", source: "?" });
    return Promise.allSettled([
      fetch(`${url}/api/submissions`),
      fetch(`${url}/api/jobs`, {
        method: "POST",
        body,
        headers: { "Content-Type": "application/json" },
      }),
      fetch(`${url}/api/jobs`, { method: "POST", body, mode: "no-cors" }),
    ]).then((all) => all.map(({ status }) => status));
  }, agon.url);
  expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);
  await page.getByRole("link", { name: "go" }).click();
  await expectHeading(page, "No submissions yet");
  other.close().closeAllConnections();
});

test("every bundled document's maths and pictures are drawn", async ({ page, request }) => {
  const { courses } = await (await request.get("/api/course")).json();
  const documents: unknown[] = [];
  for (const { id } of courses[0].steps) {
    const routes = id.startsWith("lessons/")
      ? [`${id}?`]
      : [`problems/${id}?`, `problems/${id}/editorial?reveal=true&`];
    for (const route of routes.flatMap((route) => [`${route}lang=en`, `${route}lang=el`])) {
      documents.push(...(await (await request.get(`/api/${route}`)).json()).tree);
    }
  }
  expect(JSON.stringify(documents)).not.toContain('"value":"picture');
  // All in one page, since loading each would take minutes.
  await page.route("/api/lessons/nim?*", (route) =>
    route.fulfill({ json: { title: "All", tree: documents, read: true } }),
  );
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.body.toggleAttribute("hidden")),
  );
  await page.goto("/lessons/nim");
  await page.locator(".katex").first().waitFor({ state: "attached" });
  const undrawn = await page.evaluate(() =>
    [...document.querySelectorAll(".formula:empty, .formula:not(:has(.katex))")].map(
      (formula) => formula.textContent,
    ),
  );
  expect(undrawn).toEqual([]);
});
