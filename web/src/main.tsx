// Chooses the page that the address names.

import { type JSX, render } from "preact";
import { CoursePage } from "./course/CoursePage";
import { LessonPage } from "./course/LessonPage";
import { GrundyPage } from "./games/GrundyPage";
import { isGameName } from "./games/names";
import { PlayPage } from "./games/PlayPage";
import { HistoryPage } from "./history/HistoryPage";
import { SubmissionPage } from "./history/SubmissionPage";
import { loadMessages, preferredLocale } from "./messages";
import { ProblemPage } from "./problem/ProblemPage";
import { followLinks, segments } from "./router";
import { applyTheme, Shell } from "./ui/Shell";
import { NotFound } from "./ui/states";

function page([section, name, ...rest]: string[]): JSX.Element {
  if (rest.length > 0) return <NotFound />;
  if (section === undefined) return <CoursePage />;
  if (section === "lessons" && name) return <LessonPage name={name} />;
  if (section === "problems" && name) return <ProblemPage id={name} />;
  if (section === "history" && !name) return <HistoryPage />;
  if (section === "history" && /^\d{1,9}$/.test(name ?? ""))
    return <SubmissionPage id={Number(name)} />;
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
followLinks(draw);
draw();
