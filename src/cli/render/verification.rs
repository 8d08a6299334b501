//! The result of `verify`: the solutions by subtask, then the findings.

use agon_judge::{Verdict, Verification};

use super::Ui;
use super::report::milliseconds;
use super::style::{self, BAD, FAINT, GOOD, STRONG, paint};
use super::table::Table;
use super::text::wrapped;
use crate::documents::points::points;
use crate::messages::{safe, safe_line, say};

pub fn page(ui: Ui, verification: &Verification) -> String {
    let Verification { tests, findings, weaknesses, notes, solutions, .. } = verification;
    let state = if verification.sound {
        paint(GOOD, &say!(ui, "verify-sound"))
    } else {
        paint(BAD, &say!(ui, "verify-faults", count = findings.len()))
    };
    let name = paint(STRONG, &safe_line(&verification.problem));
    let counts = say!(ui, "verify-counts", tests, solutions = solutions.len());
    let mut page = format!("{name}: {state} · {counts}");
    if verification.checks_unchanged > 0 {
        let unchanged = say!(ui, "verify-unchanged", count = verification.checks_unchanged);
        page += &paint(FAINT, &format!(" · {unchanged}"));
    }
    page += &format!("\n{}", table(ui, verification));
    for finding in findings {
        let file = paint(BAD, &safe_line(&finding.file));
        page += &format!("\n  {file}\n{}", wrapped(&safe(&finding.message), "    "));
    }
    // The first line of the first of each kind.
    let mut kinds = std::collections::HashSet::new();
    for weakness in weaknesses.iter().filter(|weakness| kinds.insert(weakness.kind)) {
        let count = weaknesses.iter().filter(|other| other.kind == weakness.kind).count();
        let cause = weakness.message.lines().next().unwrap_or_default();
        let text = say!(ui, "verify-weakness", count, file = weakness.file, cause);
        page += &wrapped(&text, "  ");
    }
    page.extend(notes.iter().map(|note| wrapped(&safe(note), "  ")));
    page + "\n"
}

fn table(ui: Ui, Verification { solutions, .. }: &Verification) -> Table {
    let Some(first) = solutions.first() else { return Table::default() };
    let count = first.subtasks.len();
    let mut table = Table::indented().right_align([count + 1, count + 2]);
    let mut titles = vec![String::new()];
    titles.extend(first.subtasks.iter().map(|subtask| safe_line(&subtask.name)));
    titles.extend([say!(ui, "column-score"), say!(ui, "column-time")]);
    table.row(titles.iter().map(|title| paint(FAINT, title)));
    for solution in solutions {
        let verdicts = || solution.subtasks.iter().map(|subtask| subtask.verdict);
        let cell = |verdict| match (solution.verdict, verdict) {
            (Verdict::Ce, _) => style::verdict(Verdict::Ce),
            (_, Verdict::Skipped) => paint(FAINT, "-"),
            _ => style::verdict(verdict),
        };
        let mut marks = Vec::new();
        if solution.verdict != Verdict::Ce && verdicts().all(|one| one == Verdict::Skipped) {
            marks.push(say!(ui, "verify-on-sample", verdict = solution.verdict.code()));
        }
        marks.extend((!solution.as_declared).then(|| paint(BAD, &say!(ui, "verify-unexpected"))));
        let time = if solution.cpu_ms > 0.0 { milliseconds(solution.cpu_ms) } else { "-".into() };
        let mut row = vec![safe_line(&solution.name)];
        row.extend(verdicts().map(cell));
        row.extend([points(solution.score).to_string(), time, marks.join(", ")]);
        table.row(row);
    }
    table
}
