// Chooses the page that the address names.

import { type JSX, render } from "preact";
import { AccountPage } from "./account/AccountPage";
import { SignInPage } from "./account/SignInPage";
import { call } from "./api";
import { ClassPage } from "./coach/ClassPage";
import { ContestPage } from "./contests/ContestPage";
import { ContestsPage } from "./contests/ContestsPage";
import { CoursePage } from "./course/CoursePage";
import { HomePage } from "./course/HomePage";
import { LessonPage } from "./course/LessonPage";
import { GrundyPage } from "./games/GrundyPage";
import { isGameName } from "./games/names";
import { PlayPage } from "./games/PlayPage";
import { HistoryPage } from "./history/HistoryPage";
import { SubmissionPage } from "./history/SubmissionPage";
import { IS_CLASS, isCoach, member, setMember } from "./member";
import { loadMessages, preferredLocale } from "./messages";
import { ProblemPage } from "./problem/ProblemPage";
import { followLinks, segments } from "./router";
import type { Account } from "./types";
import { applyTheme, Shell } from "./ui/Shell";
import { NotFound } from "./ui/states";

function page([section, name, ...rest]: string[]): JSX.Element {
  const account = member();
  if (IS_CLASS && !account) return <SignInPage />;
  if (rest.length > 0) return <NotFound />;
  if (section === undefined) return <HomePage />;
  if (section === "courses" && name) return <CoursePage id={name} />;
  if (section === "lessons" && name) return <LessonPage name={name} />;
  if (section === "problems" && name) return <ProblemPage id={name} />;
  if (section === "history" && !name) return <HistoryPage />;
  if (section === "history" && /^\d{1,9}$/.test(name ?? ""))
    return <SubmissionPage id={Number(name)} />;
  if (section === "contests") return name ? <ContestPage id={name} /> : <ContestsPage />;
  if (section === "class" && !name && isCoach()) return <ClassPage />;
  if (section === "account" && !name && account) return <AccountPage account={account} />;
  if (section === "grundy" && !name) return <GrundyPage />;
  const game = name ?? "nim";
  if (section === "play" && isGameName(game)) return <PlayPage game={game} />;
  return <NotFound />;
}

function draw(): void {
  const root = document.getElementById("app");
  const path = segments();
  if (root) {
    render(
      <Shell path={path} redraw={draw}>
        {page(path)}
      </Shell>,
      root,
    );
  }
}

// See ui/scroll.ts.
history.scrollRestoration = "manual";
applyTheme();
await loadMessages(preferredLocale());
if (IS_CLASS) await call<Account>("GET", "/me").then(setMember, () => {});
followLinks(draw);
draw();
