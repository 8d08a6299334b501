//! The gradebook in a terminal.

use std::collections::BTreeMap;
use std::ops::Range;

use textwrap::core::display_width;

use super::Ui;
use super::style::{FAINT, STRONG, WARNING, of_verdict, paint};
use super::table::Table;
use super::text::{self, wrapped};
use crate::messages::{safe, safe_line, say};
use crate::service::grading::gradebook::{Cell, CellStatus, Gradebook};
use crate::service::grading::note::{Note, NoteKind};

const GAP: usize = 2;

pub fn page(ui: Ui, book: &Gradebook) -> String {
    let column =
        |heading: String, cells: Vec<String>| [vec![paint(STRONG, &heading)], cells].concat();
    let rows = || book.students.iter();
    let names = column(say!(ui, "grade-student"), rows().map(|row| safe_line(row.name)).collect());
    let mut columns = Vec::new();
    for (index, problem) in book.problems.iter().enumerate() {
        let cells = rows().map(|row| painted(&row.results[index]));
        columns.push(column(safe_line(problem.id), cells.collect()));
    }
    columns.push(column(say!(ui, "grade-total"), rows().map(|row| row.total()).collect()));

    let mut page = String::new();
    for block in blocks(&columns, text::width().saturating_sub(widest(&names))) {
        let mut table = Table::default().right_align(1..=block.len());
        for (row, name) in names.iter().enumerate() {
            let cells = columns[block.clone()].iter().map(|column| column[row].clone());
            table.row([name.clone()].into_iter().chain(cells));
        }
        page += &format!("{table}\n");
    }
    page += &wrapped(&say!(ui, "grade-legend"), "");
    if book.resumed > 0 {
        page += &wrapped(&say!(ui, "grade-resumed", count = book.resumed), "");
    }
    page + &remarks(ui, book) + &notes(ui, &book.notes)
}

fn remarks(ui: Ui, book: &Gradebook) -> String {
    let mut text = String::new();
    let heading = |text: String| format!("\n{}\n", paint(STRONG, &text));
    match book.changes.as_deref() {
        None => {}
        Some([]) => text += &wrapped(&say!(ui, "grade-no-changes"), ""),
        Some(changes) => {
            let mut table = Table::indented();
            for change in changes {
                let marks = format!("{} → {}", change.before, change.after);
                table.row([safe_line(&change.student), safe_line(&change.problem), marks]);
            }
            text += &(heading(say!(ui, "grade-changes")) + &table.to_string());
        }
    }
    text.extend((!book.mistakes.is_empty()).then(|| heading(say!(ui, "grade-mistakes"))));
    for mistake in &book.mistakes {
        text += &wrapped(
            &safe_line(&format!("{}: {}", mistake.problem, mistake.students.join(", "))),
            "  ",
        );
        text += &wrapped(&safe(&mistake.text(ui.locale)), "    ");
    }
    if !book.similar.is_empty() {
        let mut table = Table::indented().right_align([1]);
        for pair in &book.similar {
            table.row([
                safe_line(&pair.problem),
                format!("{}%", pair.percent),
                safe_line(&pair.students.join(", ")),
            ]);
        }
        text += &(heading(say!(ui, "grade-similar")) + &table.to_string());
        text += &wrapped(
            &(say!(ui, "grade-similar-caution") + " " + &say!(ui, "grade-similar-page")),
            "",
        );
    }
    text
}

/// How many of the marks each machine gave.
pub fn tally(ui: Ui, book: &Gradebook) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for mark in book.students.iter().flat_map(|row| &row.results).filter_map(Cell::mark) {
        *counts.entry(&mark.worker).or_default() += 1;
    }
    let named = |(worker, count): (&Option<String>, usize)| {
        format!("{} ({count})", worker.as_deref().map_or(say!(ui, "workers-here"), safe_line))
    };
    say!(
        ui,
        "workers-tally",
        machines = counts.into_iter().map(named).collect::<Vec<_>>().join(", ")
    )
}

pub fn notes(ui: Ui, notes: &[Note]) -> String {
    let mut text = String::new();
    for group in Note::grouped(notes) {
        text += "\n";
        if group[0].kind == NoteKind::Litter {
            text += &wrapped(&say!(ui, "grade-litter-count", count = group.len()), "");
        } else {
            text += &wrapped(&safe(&group[0].message), "");
            text.extend(group.iter().map(|note| format!("  {}\n", safe_line(&note.file))));
        }
    }
    text
}

/// Parts the columns into runs that fit in `room`.
fn blocks(columns: &[Vec<String>], room: usize) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut start = 0;
    let mut used = 0;
    for (index, column) in columns.iter().enumerate() {
        let width = GAP + widest(column);
        if index > start && used + width > room {
            blocks.push(start..index);
            start = index;
            used = 0;
        }
        used += width;
    }
    blocks.push(start..columns.len());
    blocks
}

fn widest(cells: &[String]) -> usize {
    cells.iter().map(|cell| display_width(cell)).max().unwrap_or(0)
}

fn painted(cell: &Cell) -> String {
    let style = match cell.status {
        CellStatus::Judged { mark, .. } => of_verdict(mark.verdict),
        CellStatus::NotJudged => WARNING,
        CellStatus::Missing => FAINT,
    };
    paint(style, &cell.text())
}
