// One server for all the tests, and a watch on what the page reports and requests.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Agon } from "./agon";

interface Watch {
  /** Console errors that the test provokes on purpose. */
  excused: RegExp | undefined;
}

export const test = base.extend<{ watch: Watch }, { agon: Agon }>({
  agon: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const agon = new Agon();
      agon.writeSum("sum");
      await agon.start();
      await use(agon);
      await agon.remove();
    },
    { scope: "worker" },
  ],
  baseURL: ({ agon }, use) => use(agon.url),
  watch: [
    async ({ page, agon }, use) => {
      const watch: Watch = { excused: undefined };
      const [errors, requests]: [string[], string[]] = [[], []];
      agon.forget();
      page.on(
        "console",
        (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()),
      );
      page.on("pageerror", (error) => errors.push(String(error)));
      page.on("request", (request) => requests.push(request.url()));
      await use(watch);
      expect(errors.filter((error) => !watch.excused?.test(error))).toEqual([]);
      expect(requests.length).toBeGreaterThan(0);
      expect(requests.filter((url) => new URL(url).hostname !== "127.0.0.1")).toEqual([]);
    },
    { auto: true },
  ],
});

export async function write(page: Page, language: string, source: string): Promise<void> {
  await page.getByLabel("Programming language").selectOption(language);
  await page.getByRole("textbox", { name: "Source code" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

export async function runOn(page: Page, input: string): Promise<void> {
  await page.getByLabel("Use my own input").check();
  await page.getByRole("textbox", { name: "Your input" }).fill(input);
  await press(page, "Run");
}

export async function expectHeading(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
}

export async function expectAccessible(page: Page): Promise<void> {
  const rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(rules).analyze();
  expect
    .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)))
    .toEqual([]);
}
