// Pictures of a class's pages in both languages, narrow and wide, in target/screenshots/.
// Arguments keep only the pictures whose names contain one of them, such as `stuck` or `el-narrow`.

import { type APIRequestContext, chromium, type Page, request } from "@playwright/test";
import { Agon, launchOptions, repositoryFile } from "../tests/agon";
import { isWanted, SIZES, shoot } from "./pictures";

const NAMES = ["Άννα Παππά", "Κωνσταντίνος Παπαδημητρακόπουλος", "Ελένη Βήτα", "Νίκος Γάμμα"];
const RIGHT = repositoryFile("problems/nim/solutions/plain.py");
const WRONG = repositoryFile("web/tests/programs/largest_pile.py");

type Role = "nobody" | "student" | "coach";
type Scene = [name: string, role: Role, address: string, act?: (page: Page) => Promise<unknown>];

async function openForm(page: Page): Promise<void> {
  await page.click("main .primary");
  await page.click("summary");
}

async function addStudents(page: Page): Promise<void> {
  await page.fill("textarea", `Μαρία ${Math.random().toString(36).slice(2, 6)}`);
  await page.click("form .primary");
  await page.locator(".slips").waitFor();
}

const SCENES: Scene[] = [
  ["sign-in", "nobody", "/"],
  ["join", "nobody", "/", (page) => page.click("main .quiet")],
  ["account", "student", "/account"],
  ["contests", "student", "/contests"],
  ["tasks", "student", "/contests/mock"],
  ["problem", "student", "/problems/nim"],
  ["frozen", "student", "/contests/mock?tab=scoreboard"],
  ["messages", "student", "/contests/mock?tab=notices"],
  ["window", "student", "/contests/window"],
  ["homework", "student", "/contests/homework?tab=scoreboard"],
  ["new", "coach", "/contests", openForm],
  ["board", "coach", "/contests/mock?tab=scoreboard"],
  ["questions", "coach", "/contests/mock?tab=notices"],
  ["stuck", "coach", "/contests/mock?tab=stuck"],
  ["submissions", "coach", "/contests/mock?tab=submissions"],
  ["similar", "coach", "/contests/mock?tab=similar"],
  ["rejudge", "coach", "/class?tab=rejudge"],
  ["settings", "coach", "/contests/homework?tab=settings"],
  ["submission", "coach", "/history/1"],
  ["openings", "coach", "/class?tab=open"],
  ["grid", "coach", "/class?tab=grid"],
  ["students", "coach", "/class", addStudents],
];

async function send(who: APIRequestContext, route: string, data: unknown, method = "POST") {
  const answer = await who.fetch(`/api${route}`, { method, data });
  if (!answer.ok()) throw new Error(await answer.text());
  return answer.json();
}

async function signIn(agon: Agon, username: string, password: string): Promise<APIRequestContext> {
  const who = await request.newContext({ baseURL: agon.url });
  await send(who, "/login", { username, password });
  return who;
}

/** A class in the middle of a contest. Gives a student's session, and the coach's. */
async function stage(agon: Agon): Promise<Record<Role, APIRequestContext>> {
  agon.writeSum("sum");
  const coach = await signIn(agon, "coach", await agon.startClass());
  await send(coach, "/class/joining", { open: true }, "PUT");
  const students: APIRequestContext[] = [];
  for (const slip of (await send(coach, "/class/accounts", { names: NAMES })).slips)
    students.push(await signIn(agon, slip.username, slip.password));
  const ago = (hours: number) => new Date(Date.now() - hours * 3600_000).toISOString();
  for (const contest of [
    { id: "mock", rules: "icpc", start: ago(1), freeze: "2h", problems: ["nim", "mex", "misere"] },
    { id: "window", rules: "ioi", start: ago(1), window: "1h", problems: ["moore"] },
    { id: "homework", rules: "homework", start: ago(4), problems: ["sum"] },
  ])
    await send(coach, "/contests", { title: `Δοκιμή: ${contest.id}`, duration: "3h", ...contest });
  for (const [position, student] of students.entries()) {
    for (const [problem, source] of [
      ["nim", position < 3 ? WRONG : RIGHT],
      ["sum", position < 2 ? "print(3)" : "print(sum(map(int, input().split())))"],
    ])
      await send(student, "/jobs", { kind: "submit", problem, language: "python", source });
    await send(student, "/contests/mock/questions", { text: "Μπορεί ένας σωρός να είναι άδειος;" });
  }
  await send(coach, "/contests/mock/questions/1", { text: "Ναι.", public: true }, "PUT");
  await send(coach, "/contests/mock/announcements", { text: "Απομένουν δύο ώρες." });
  const isBusy = async () =>
    (await send(coach, "/class", undefined, "GET")).waiting > 0 ||
    JSON.stringify(await send(coach, "/class/stuck", undefined, "GET")).includes("awaited");
  while (await isBusy()) await new Promise((resolve) => setTimeout(resolve, 500));
  agon.write("problems/sum/tests/1.out", "3\n");
  await send(coach, "/class/rejudges", { problem: "sum" });
  const nobody = await request.newContext();
  return { nobody, student: students[0] ?? nobody, coach };
}

const [agon, browser] = [new Agon(), await chromium.launch(launchOptions)];
try {
  const sessions = await stage(agon);
  for (const locale of ["en", "el"]) {
    for (const [size, viewport] of Object.entries(SIZES)) {
      for (const [scene, role, address, act] of SCENES) {
        const name = `class-${scene}-${locale}-${size}`;
        if (!isWanted(name)) continue;
        const storageState = await sessions[role].storageState();
        const page = await browser.newPage({ viewport, storageState });
        page.on("pageerror", (error) => console.log(error));
        await page.addInitScript((code) => localStorage.setItem("agon/1/locale", code), locale);
        await page.goto(agon.url + address);
        await act?.(page);
        await shoot(page, name);
        await page.close();
      }
    }
  }
} finally {
  await browser.close();
  await agon.remove();
}
