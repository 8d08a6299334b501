//! The result of `verify`: the solutions by subtask, then the findings.

use agon_judge::{Verdict, Verification};

use super::points;
use super::report::milliseconds;
use super::style::{self, BAD, FAINT, GOOD, STRONG, paint};
use super::table::Table;
use super::text::{safe, safe_line, wrapped};
use crate::messages::say;
use crate::service::context::App;

pub fn page(app: &App, verification: &Verification) -> String {
    let Verification {
        problem,
        sound,
        tests,
        findings,
        weaknesses,
        notes,
        solutions,
        checks_unchanged,
        ..
    } = verification;
    let state = if *sound {
        paint(GOOD, &say!(app, "verify-sound"))
    } else {
        paint(BAD, &say!(app, "verify-faults", count = findings.len()))
    };
    let mut page = format!(
        "{}: {state} · {}",
        paint(STRONG, &safe_line(problem)),
        say!(app, "verify-counts", tests = tests, solutions = solutions.len())
    );
    if *checks_unchanged > 0 {
        page += &paint(
            FAINT,
            &format!(" · {}", say!(app, "verify-unchanged", count = checks_unchanged)),
        );
    }
    page += "\n";
    if let Some(first) = solutions.first() {
        let count = first.subtasks.len();
        let mut table = Table::indented().right_align([count + 1, count + 2]);
        let names = first.subtasks.iter().map(|subtask| safe_line(&subtask.name));
        table.row(
            [String::new()]
                .into_iter()
                .chain(names)
                .chain([say!(app, "column-score"), say!(app, "column-time")])
                .map(|name| paint(FAINT, &name)),
        );
        for solution in solutions {
            let cell = |verdict| match (solution.verdict, verdict) {
                (Verdict::Ce, _) => style::verdict(Verdict::Ce),
                (_, Verdict::Skipped) => paint(FAINT, "-"),
                _ => style::verdict(verdict),
            };
            let mut marks = Vec::new();
            if solution.verdict != Verdict::Ce
                && solution.subtasks.iter().all(|subtask| subtask.verdict == Verdict::Skipped)
            {
                marks.push(say!(app, "verify-on-sample", verdict = solution.verdict.code()));
            }
            marks.extend(
                (!solution.as_declared).then(|| paint(BAD, &say!(app, "verify-unexpected"))),
            );
            let totals = [
                points(solution.score).to_string(),
                if solution.cpu_ms > 0.0 { milliseconds(solution.cpu_ms) } else { "-".to_owned() },
                marks.join(", "),
            ];
            table.row(
                [safe_line(&solution.name)]
                    .into_iter()
                    .chain(solution.subtasks.iter().map(|subtask| cell(subtask.verdict)))
                    .chain(totals),
            );
        }
        page += &table.to_string();
    }
    for finding in findings {
        page += &format!(
            "\n  {}\n{}",
            paint(BAD, &safe_line(&finding.file)),
            wrapped(&safe(&finding.message), "    ")
        );
    }
    // The first line of the first of each kind.
    let mut kinds = std::collections::HashSet::new();
    for weakness in weaknesses.iter().filter(|weakness| kinds.insert(weakness.kind)) {
        let count = weaknesses.iter().filter(|other| other.kind == weakness.kind).count();
        let (file, cause) = (&weakness.file, weakness.message.lines().next().unwrap_or_default());
        page += &wrapped(
            &say!(app, "verify-weakness", count = count, file = file, cause = cause),
            "  ",
        );
    }
    notes.iter().for_each(|note| page += &wrapped(&safe(note), "  "));
    page + "\n"
}
