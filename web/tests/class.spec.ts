// A class's first contest, from its roster to upsolving, all in the browser.

import { type Browser, test as base, expect, type Page } from "@playwright/test";
import { Agon } from "./agon";
import { expectAccessible, expectHeading, press, write } from "./fixtures";

const RIGHT = "print(sum(map(int, input().split())))";
const MULTIPLIES = "a, b = map(int, input().split())\nprint(a * b + 1)";
/** It would run, or make an element, wherever it was taken for markup. */
const MARKUP = "<img src=x onerror=alert(1)>";

const test = base.extend<{ agon: Agon }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  agon: async ({}, use) => {
    const agon = new Agon();
    agon.writeSum("sum");
    await use(agon);
    await agon.remove();
  },
});

/** In a browser profile of its own. */
async function open(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  page.on("dialog", (dialog) => {
    expect(dialog.type()).toBe("confirm");
    dialog.accept();
  });
  page.on("pageerror", (error) => expect.soft(String(error)).toBe(""));
  await page.goto(url);
  return page;
}

async function signIn(page: Page, username: string, password: string): Promise<Page> {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
  await expect(page.getByRole("link", { name: /^Account/ })).toBeVisible();
  return page;
}

function follow(page: Page, name: string): Promise<void> {
  return page.getByRole("link", { name, exact: true }).first().click();
}

function openTab(page: Page, name: string): Promise<void> {
  return page.getByRole("tab", { name }).click();
}

async function submit(page: Page, source: string, verdict: string): Promise<void> {
  await write(page, "python", source);
  await press(page, "Submit");
  await expectHeading(page, verdict);
}

/** The names, best first, each with the number of problems solved. */
async function expectRanking(page: Page, rows: [string, number][]): Promise<void> {
  const body = page.getByRole("region", { name: "Scoreboard" }).locator("tbody");
  await expect(body.locator("th")).toHaveText(rows.map(([name]) => name));
  await expect(body.locator("th + td")).toHaveText(rows.map(([, solved]) => String(solved)));
}

test("a coach runs a contest, mends a test, and a student upsolves", async ({ browser, agon }) => {
  // The coach's slip: the second test's answer should be 12.
  agon.write("problems/sum/tests/2.in", "5 7\n");
  agon.write("problems/sum/tests/2.out", "13\n");
  agon.write("problems/sum/solutions/reference.py", RIGHT);
  agon.write("problems/sum/solutions/wrong.py", MULTIPLIES);
  agon.write(
    "problems/sum/solutions/expected.toml",
    '["wrong.py"]\nverdict = "WA"\nmistake = "It multiplies."\n',
  );
  const password = await agon.startClass();
  const coach = await open(browser, agon.url);
  await expectAccessible(coach);
  await signIn(coach, "coach", password);

  await follow(coach, "Class");
  const roster = Buffer.from(`\ufeffΌνομα\r\nΆννα Παππά\r\nBo ${MARKUP}\r\n`);
  await coach
    .locator("input[type=file]")
    .setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer: roster });
  const slips = coach.getByRole("region", { name: "Password slips" }).locator("dd");
  await expect(slips).toHaveCount(4);
  const [annaName = "", annaPassword = "", boName = "", boPassword = ""] =
    await slips.allInnerTexts();
  await coach.getByLabel("Let students join with a code").click();
  const code = await coach.locator(".join-code").innerText();
  await expectAccessible(coach);

  const anna = await signIn(await open(browser, agon.url), annaName, annaPassword);
  const bo = await signIn(await open(browser, agon.url), boName, boPassword);
  const cy = await open(browser, agon.url);
  await press(cy, "I have a code to join with");
  await cy.getByLabel("The class's code").fill(code);
  await cy.getByLabel("Your name").fill("Cy");
  await cy.getByLabel("A new password").fill("long enough");
  await press(cy, "Join the class");
  await press(cy, "Go on");

  await follow(coach, "Contests");
  await press(coach, "New contest or homework");
  await coach.getByLabel("Title", { exact: true }).fill("Mock");
  await coach.getByLabel("Rules").selectOption("icpc");
  await coach.getByLabel("Sum (sum)").check();
  await coach.getByText("More:").click();
  await coach.getByLabel("Freeze the scoreboard").fill("120");
  await expectAccessible(coach);
  await press(coach, "Create");
  await expectHeading(coach, "Mock");

  for (const [student, source] of [
    [anna, MULTIPLIES],
    [bo, MULTIPLIES],
    [cy, RIGHT],
  ] as const) {
    await student.reload();
    await follow(student, "Problem A");
    await submit(student, source, "Wrong answer");
    await expect(student.getByRole("tab", { name: "Hints" })).toHaveCount(0);
    await expect(student.getByText(/20 22|5 7|multiplies/)).toHaveCount(0);
  }

  await follow(cy, "Mock");
  await openTab(cy, "Messages");
  await cy.getByRole("textbox", { name: "Question" }).fill(`Is a test wrong? ${MARKUP}`);
  await press(cy, "Ask the coach");
  await openTab(coach, "Messages");
  await expect(coach.getByText(`Is a test wrong? ${MARKUP}`)).toBeVisible();
  await coach.getByRole("textbox", { name: "Answer" }).fill("Yes. It will be judged again.");
  await coach.getByLabel("Show it to everyone").check();
  await press(coach, "Send the answer");
  await follow(anna, "1 new message");
  await expect(anna.getByText("Yes. It will be judged again.")).toBeVisible();

  agon.write("problems/sum/tests/2.out", "12\n");
  await openTab(coach, "Rejudge");
  await press(coach, "See what would change");
  await expect(coach.getByText("Judged again: 3 of 3. Would change: 1.")).toBeVisible();
  await expect(coach.getByRole("row", { name: /Cy.*Wrong answer.*Accepted/ })).toBeVisible();
  await press(coach, "Apply");
  await expect(coach.getByText("The new verdicts are in place.")).toBeVisible();
  await openTab(coach, "Who is stuck");
  const group = coach.getByRole("article").filter({ hasText: "It multiplies." });
  await expect(group.getByRole("link")).toHaveText([`Bo ${MARKUP}`, "Άννα Παππά"]);
  await expectAccessible(coach);

  await openTab(anna, "Scoreboard");
  await expect(anna.getByText("The scoreboard is frozen.")).toBeVisible();
  await expectRanking(anna, [
    [`Bo ${MARKUP}`, 0],
    ["Cy", 0],
    ["Άννα Παππά", 0],
  ]);
  await openTab(coach, "Settings");
  await press(coach, "End it now");
  await expect(coach.getByRole("button", { name: "End it now" })).toHaveCount(0);
  await openTab(coach, "Scoreboard");
  await press(coach, "Reveal the final scoreboard");
  const final: [string, number][] = [
    ["Cy", 1],
    [`Bo ${MARKUP}`, 0],
    ["Άννα Παππά", 0],
  ];
  await expectRanking(anna, final);
  await expectAccessible(anna);

  await follow(anna, "History");
  await anna.getByRole("link", { name: /#\d Sum/ }).click();
  await expect(anna.getByText("It multiplies.")).toBeVisible();
  await follow(anna, "Open in the editor");
  await expect(anna.locator(".cm-content")).toContainText("a * b");
  await submit(anna, RIGHT, "Accepted");
  await coach.reload();
  await expectRanking(coach, final);
});

test("on a shared computer, one student's unsaved text never reaches the next", async ({
  browser,
  agon,
}) => {
  const password = await agon.startClass();
  const page = await signIn(await open(browser, agon.url), "coach", password);
  const added = await page.request.post(`${agon.url}/api/class/accounts`, {
    data: { names: ["Bo"] },
  });
  const [slip] = (await added.json()).slips;
  await page.goto(`${agon.url}/problems/sum`);
  await page.route("**/drafts/*", (route) => route.abort());
  await write(page, "python", "unsaved");
  await page.getByRole("link", { name: /^Account/ }).click();
  await press(page, "Sign out");
  await page.getByLabel("Username").waitFor();
  await page.unrouteAll();

  await signIn(page, slip.username, slip.password);
  await page.goto(`${agon.url}/problems/sum`);
  await page.getByLabel("Programming language").selectOption("python");
  await expect(page.locator(".cm-content")).toContainText("Your solution goes here");
  await page.context().clearCookies();
  await follow(page, "History");
  await signIn(page, "coach", password);
  await page.goto(`${agon.url}/problems/sum`);
  await expect(page.locator(".cm-content")).toContainText("unsaved");
});

test("a coach sees a worker arrive and judge, and keeps it out", async ({ browser, agon }) => {
  const url = await agon.startNats();
  const password = await agon.startClass(["--nats", url]);
  const coach = await signIn(await open(browser, agon.url), "coach", password);
  await follow(coach, "Class");
  await openTab(coach, "Workers");
  const alone = coach.getByText("No worker is in reach");
  await expect(alone).toBeVisible();

  agon.startWorker(url, MARKUP);
  await expect(coach.getByRole("cell", { name: /^Python 3/ })).toBeVisible();
  await expect(alone).toBeHidden();
  const keepOut = coach.getByLabel(`Keep ${MARKUP} out of contests`);
  await keepOut.click();
  await expect(keepOut).toBeChecked();
  await expectAccessible(coach);

  await coach.goto(`${agon.url}/problems/sum`);
  await submit(coach, RIGHT, "Accepted");
  await expect(coach.getByText(`Judged by ${MARKUP}`)).toBeVisible();
});
