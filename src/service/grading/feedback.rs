//! A page for each student, with their marks and why they lost any. It names no classmate.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use agon_judge::{Counterexample, Error, Result};
use maud::{Markup, html};

use super::gradebook::{Cell, CellStatus, Column, Gradebook, Row};
use super::html::document;
use super::mark::Mark;
use super::note::NoteKind;
use crate::documents::points::points;
use crate::messages::{safe, safe_line, say};
use crate::service::context::Context;
use crate::service::user_files;

const LONGEST_NAME: usize = 60;

/// Replaces the pages of an earlier run.
pub fn write_all(context: &Context, book: &Gradebook, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| Error::unwritable(folder, &error))?;
    let mut taken = HashSet::new();
    for row in &book.students {
        let is_plain = |c: char| c.is_alphanumeric() || " -_()".contains(c);
        let name: String = row
            .name
            .chars()
            .take(LONGEST_NAME)
            .map(|c| if is_plain(c) { c } else { '_' })
            .collect();
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let name = [name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| taken.insert(name.to_lowercase()));
        let file = folder.join(format!("{}.html", name.unwrap_or_default()));
        user_files::write(&file, sheet(context, book, row).as_bytes())?;
    }
    Ok(())
}

fn sheet(context: &Context, book: &Gradebook, row: &Row) -> String {
    let is_own = |file: &str| row.files.contains(&file);
    let notes =
        book.notes.iter().filter(|note| is_own(&note.file) && note.kind != NoteKind::NotOnRoster);
    let notes: Vec<_> = notes.collect();
    let body = html! {
        p { b { (say!(context, "grade-total")) ": " (row.total()) " / " (points(book.max_score)) } }
        @for (problem, cell) in book.problems.iter().zip(&row.results) { (result(context, problem, cell)) }
        @if !notes.is_empty() {
            h2 { (say!(context, "grade-notes")) }
            ul { @for note in notes { li { code { (safe_line(&note.file)) } ": " (safe(&note.message)) } } }
        }
    };
    document(context, &safe_line(row.name), body)
}

fn result(context: &Context, problem: &Column, cell: &Cell) -> Markup {
    html! {
        h2 { code { (safe_line(problem.id)) } " " (safe_line(problem.title)) }
        @match cell.status {
            CellStatus::Missing => p { (say!(context, "grade-sheet-missing")) },
            CellStatus::NotJudged => p { (say!(context, "grade-sheet-not-judged")) },
            CellStatus::Judged { file, mark } => {
                p { b { (mark.verdict.code()) " " (points(mark.score)) " / " (points(problem.max_score)) } " · " code { (safe_line(file)) } }
                (explanation(context, mark))
            },
        }
    }
}

fn explanation(context: &Context, mark: &Mark) -> Markup {
    let why = &mark.explanation;
    html! {
        @if mark.subtasks.len() > 1 {
            table { @for (number, subtask) in (1..).zip(&mark.subtasks) { tr {
                th scope="row" { (number) ". " (safe_line(&subtask.name)) }
                td { (say!(context, "verdict", code = subtask.verdict.code())) }
                td { (points(subtask.score)) " / " (points(subtask.max_score)) }
            } } }
        }
        @if !why.compile_log.is_empty() {
            h3 { (say!(context, "grade-compile-log")) }
            pre { (safe(&why.compile_log)) }
        }
        @if let Some(failure) = &why.failure { p.text { (safe(failure)) } }
        @if let Some(found) = &why.counterexample { (counterexample(context, found)) }
        @for cause in why.diagnosis.iter().filter(|cause| !["debugger", "compile-error"].contains(&&*cause.kind)) {
            h3 { (say!(context, "why-heading", kind = cause.kind)) }
            p.text { (safe(&cause.message)) }
        }
    }
}

fn counterexample(context: &Context, found: &Counterexample) -> Markup {
    let parts = [
        (say!(context, "why-failing-input"), &found.input),
        (say!(context, "why-right-output"), &found.expected),
        (say!(context, "grade-your-output"), &found.output),
    ];
    html! {
        div.abreast { @for (heading, text) in parts { div { h3 { (heading) } pre { (safe(text)) } } } }
        @for text in [&found.message].into_iter().chain(&found.summary) { p.text { (safe(text)) } }
    }
}
