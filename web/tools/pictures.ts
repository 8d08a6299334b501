// What the scripts that take screenshots share.

import type { Page } from "@playwright/test";

export const SIZES = { wide: { width: 1360, height: 860 }, narrow: { width: 400, height: 800 } };

export function isWanted(name: string): boolean {
  const words = process.argv.slice(2);
  return words.length === 0 || words.some((word) => name.includes(word));
}

export async function shoot(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(900);
  await page.screenshot({ path: `../target/screenshots/${name}.png`, fullPage: true });
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
    console.log(`${name} is too wide`);
}
