// Playing from the keyboard, the review, and the Grundy page's form.

import { expect } from "@playwright/test";
import { expectHeading, press, test } from "./fixtures";

test("the amount box is ready for the next number", async ({ page }) => {
  await page.goto("/play/bachet?position=153%2050");
  await page.getByLabel("How many").pressSequentially("4\n");
  await expect(page.locator(".base strong")).toHaveText("102");
  // Too many, so the next number replaces it.
  await page.keyboard.type("60\n");
  await page.keyboard.type("5\n");
  await expect(page.locator(".moves .you")).toHaveText([/take 4,/, /take 5,/]);
});

for (const [starter, address, moves] of [
  ["you start", "/play/bachet?position=10%202", ["1 of 10", "2 of 8", "1 of 5", "1 of 3"]],
  ["Agon starts", "/play/bachet?position=9%202&second", ["2 of 8", "1 of 5", "1 of 3"]],
] as const) {
  test(`the review numbers the losing move as the list does, when ${starter}`, async ({ page }) => {
    await page.goto(address);
    for (const move of moves) await press(page, `Pile 1: take ${move}`);
    const slip = await page.getByRole("heading", { name: "You lost the win" }).innerText();
    const number = Number(/at move (\d+)/.exec(slip)?.[1]);
    expect(number).toBe(moves.length - 1);
    await expect(page.getByText("You played: take 1, 5 → 4")).toBeVisible();
    await expect(page.locator(".moves li").nth(number - 1)).toContainText("You: take 1, 5 → 4");
  });
}

test("the arrow keys work after each move, and pass over empty piles", async ({ page }) => {
  const stone = (name: string) => page.getByRole("button", { name, exact: true });
  const piles = page.locator(".base strong");
  await page.goto("/play/nim?position=4%201%204%202");
  await stone("Pile 1: take 1 of 4").press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(piles).toHaveText(["4", "0", "4", "0"]);
  await expect(stone("Pile 3: take 1 of 4")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(piles).toHaveText(["2", "0", "2", "0"]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectHeading(page, "No move is left. Agon wins.");
  await stone("Play again").press("Enter");
  await expectHeading(page, "Your move");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".stone:focus")).toHaveCount(1);
});

test("the Grundy page accepts each of its own labels", async ({ page }) => {
  await page.goto("/grundy");
  await expect(page.locator(".values")).toBeVisible();
  const labels = await page.locator("a.chip").allInnerTexts();
  const summaries = [
    "Period 7,",
    "Period 4,",
    "In Nim",
    "Period 12,",
    "from n = 52",
    "from n = 53",
  ];
  expect(labels).toHaveLength(summaries.length);
  for (const [index, label] of labels.entries()) {
    await page.getByLabel("Game", { exact: true }).fill(label);
    await page.keyboard.press("Enter");
    await expect(page.locator("p[role=status]")).toContainText(summaries[index] ?? "");
    await expect(page.locator(".chip.chosen")).toHaveText(label);
  }
});

test("the Grundy page shows only the answer to what its form says", async ({ page }) => {
  const game = page.getByLabel("Game", { exact: true });
  await page.goto("/grundy?game=nim");
  await expect(page.getByText("In Nim")).toBeVisible();
  await game.fill("1,2");
  await expect(page.getByText("In Nim")).toBeHidden();
  await page.getByLabel("Piles to work out").fill("5");
  await page.getByRole("link", { name: "Nim" }).click();
  await expect(page.getByText("In Nim")).toBeVisible();
  await expect(game).toHaveValue("Nim");
  await expect(page.getByLabel("Piles to work out")).toHaveValue("");

  await game.fill("kayles");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Period 12,")).toBeVisible();
  await page.goBack();
  await expect(game).toHaveValue("Nim");
  await expect(page.getByText("In Nim")).toBeVisible();
});

test("the Grundy page explains a bad number in the page's language", async ({ page, watch }) => {
  watch.excused = /400/;
  await page.goto("/grundy?game=nim&up_to=1e2");
  await expect(page.getByRole("alert")).toContainText("Give a whole number from 0 to 1000.");
  await press(page, "ΕΛ: Ελληνικά");
  await page.getByLabel("Έως n").fill("-1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("«-1». Δώσε έναν ακέραιο από 0 έως 1000.");
});
