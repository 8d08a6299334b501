// Pictures of every page in both languages, light and dark, narrow and wide, in target/screenshots/.
// Arguments keep only the pictures whose names contain one of them, such as `wrong-en` or `el-dark`.

import { chromium, type Page } from "@playwright/test";
import { Agon, launchOptions, repositoryFile } from "../tests/agon";
import { isWanted, SIZES, shoot } from "./pictures";

const WRONG = `def solve(piles):
    nim_sum = 0
    for pile in piles:
        nim_sum ^= pile
    if nim_sum == 0:
        return "LOSE"
    largest = max(piles)
    number = piles.index(largest) + 1
    return f"WIN {number} {largest ^ nim_sum}"


for _ in range(int(input())):
    input()
    piles = list(map(int, input().split()))
    print(solve(piles))
`;

type Scene = [name: string, address: string, act?: (page: Page) => Promise<unknown>];

async function judge(page: Page, name: string, source: string, awaited: string): Promise<void> {
  await page
    .locator(".solution input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(source) });
  await page.locator(".saving.saved").waitFor();
  await page.locator(".actions .primary").click();
  await page.locator(awaited).first().waitFor({ timeout: 180_000 });
}

async function lose(page: Page): Promise<void> {
  while (!(await page.locator(".diagnosis").isVisible())) {
    const stones = page.locator(".stone[aria-disabled=false]");
    if (await stones.count()) await stones.first().click();
    await page.waitForTimeout(300);
  }
}

const SCENES: Scene[] = [
  ["fresh", "/"],
  ["no-history", "/history"],
  ["lesson", "/lessons/nim"],
  ["lesson-bushes", "/lessons/hackenbush"],
  ["lesson-arrays", "/lessons/prefix-sums"],
  ["lesson-graphs", "/lessons/dijkstra"],
  ["lesson-grids", "/lessons/breadth-first-search"],
  ["lesson-trees", "/lessons/trees-as-arrays"],
  ["statement", "/problems/staircase"],
  [
    "hints",
    "/problems/nim",
    (page) =>
      page.click("#tab-hints").then(() => page.locator(".hints > button, .hints > p").click()),
  ],
  ["closed", "/problems/mex", (page) => page.click("#tab-editorial")],
  ["wrong", "/problems/nim", (page) => judge(page, "a.py", WRONG, ".diagnosis")],
  [
    "drawn-counterexample",
    "/problems/island-hopping",
    (page) =>
      judge(
        page,
        "a.rs",
        repositoryFile("problems/island-hopping/solutions/small_infinity.rs"),
        ".diagnosis",
      ),
  ],
  [
    "accepted",
    "/problems/nim",
    (page) =>
      judge(page, "a.py", repositoryFile("problems/nim/solutions/plain.py"), ".report .primary"),
  ],
  ["editorial", "/problems/nim", (page) => page.click("#tab-editorial")],
  [
    "compile-error",
    "/problems/sum",
    (page) => judge(page, "a.c", "int main(void) {\n    return total;\n}\n", ".place"),
  ],
  ["difference", "/problems/sum", (page) => judge(page, "a.py", "print(3)\n", "mark")],
  [
    "running",
    "/problems/sum",
    async (page) => {
      await judge(
        page,
        "a.py",
        'import time\nif input() != "1 2":\n    time.sleep(4)\nprint(3)\n',
        ".squares .good",
      );
      await page.locator(".actions .check").click();
    },
  ],
  ["outputs", "/problems/answers"],
  ["road", "/"],
  ["course", "/courses/game-theory"],
  ["course-with-set", "/courses/sorting"],
  ["history", "/history"],
  ["submission", "/history/1"],
  ["diff", "/history/2", (page) => page.click("#tab-changes")],
  ["nim", "/play/nim", (page) => page.locator(".arena .check").first().click()],
  [
    "staircase",
    "/play/staircase",
    (page) => page.locator(".stone[aria-disabled=false]").last().click(),
  ],
  ["lost", "/play/misere?position=2%203", lose],
  ["grundy", "/grundy?game=dawson&piles=9%2010^18&up_to=140"],
  ["timed-sets", "/contests"],
  ["timed-set", "/contests", (page) => page.click("main .primary")],
  ["missing", "/problems/none"],
];

async function shootAll(agon: Agon, page: Page, suffix: string): Promise<void> {
  for (const [scene, address, act] of SCENES.filter(([scene]) => isWanted(`${scene}-${suffix}`))) {
    await page.goto(agon.url + address);
    await act?.(page);
    await shoot(page, `${scene}-${suffix}`);
  }
}

const [agon, browser] = [new Agon(), await chromium.launch(launchOptions)];
try {
  agon.writeSum("sum");
  agon.writeSum("answers", "output_only = true");
  await agon.start();
  for (const locale of ["en", "el"]) {
    for (const colorScheme of ["light", "dark"] as const) {
      for (const [size, viewport] of Object.entries(SIZES)) {
        const page = await browser.newPage({ viewport, colorScheme });
        page.on("pageerror", (error) => console.log(error));
        await page.addInitScript((code) => localStorage.setItem("agon/1/locale", code), locale);
        agon.forget();
        await shootAll(agon, page, `${locale}-${colorScheme}-${size}`);
        await page.close();
      }
    }
  }
} finally {
  await browser.close();
  await agon.remove();
}
