//! The gradebook as one page that needs no other file. `maud` escapes every value.

use std::collections::BTreeMap;

use agon_judge::Verdict;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::gradebook::{Cell, CellStatus, Column, Gradebook};
use super::mark::Mark;
use super::note::{Note, NoteKind};
use super::remarks::SimilarPair;
use crate::documents::points::points;
use crate::messages::{safe, safe_line, say};
use crate::service::context::Context;

const STYLE: &str = include_str!("report.css");

pub fn page(context: &Context, book: &Gradebook) -> String {
    let body = html! {
        (scores(context, book))
        p { (say!(context, "grade-legend")) }
        @if let Some(changes) = book.changes.as_ref().filter(|changes| !changes.is_empty()) {
            h2 { (say!(context, "grade-changes")) }
            table { @for change in changes { tr {
                th scope="row" { (safe_line(&change.student)) }
                td { (safe_line(&change.problem)) }
                td { (change.before) " → " (change.after) }
            } } }
        }
        @if !book.mistakes.is_empty() { h2 { (say!(context, "grade-mistakes")) } }
        @for mistake in &book.mistakes {
            h3 { code { (safe_line(&mistake.problem)) } " " (safe_line(&mistake.students.join(", "))) }
            p.text { (safe(&mistake.text(context.locale))) }
        }
        h2 { (say!(context, "grade-subtasks")) }
        @for (index, problem) in book.problems.iter().enumerate() {
            (subtasks(context, book, index, problem))
        }
        @if !book.similar.is_empty() {
            h2 { (say!(context, "grade-similar")) }
            p { (say!(context, "grade-similar-caution")) }
            @for pair in &book.similar { (side_by_side(pair)) }
        }
        @if !book.notes.is_empty() {
            h2 { (say!(context, "grade-notes")) }
            @for group in Note::grouped(&book.notes) { (notes(group)) }
        }
    };
    document(context, &say!(context, "grade-title"), body)
}

pub fn document(context: &Context, title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(context.locale.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string() + "\n"
}

fn side_by_side(pair: &SimilarPair) -> Markup {
    html! {
        details {
            summary { code { (safe_line(&pair.problem)) } " " (safe_line(&pair.students.join(", "))) " · " (pair.percent) "%" }
            div.abreast { @for (file, (source, shared)) in pair.files.iter().zip(&pair.sources) { div {
                p { code { (safe_line(file)) } }
                pre { @for (number, line) in source.lines().enumerate() {
                    @if shared.contains(&number) { mark { (safe(line)) } } @else { (safe(line)) }
                    "\n"
                } }
            } } }
        }
    }
}

fn scores(context: &Context, book: &Gradebook) -> Markup {
    html! {
        div.wide { table.scores {
            thead { tr {
                th scope="col" { (say!(context, "grade-student")) }
                @for problem in &book.problems { th scope="col" { (safe_line(problem.id)) } }
                th scope="col" { (say!(context, "grade-total")) " / " (points(book.max_score)) }
            } }
            tbody { @for row in &book.students { tr {
                th scope="row" { (safe_line(row.name)) }
                @for cell in &row.results { td class=(shade(cell)) { (cell.text()) } }
                td { b { (row.total()) } }
            } } }
        } }
    }
}

fn shade(cell: &Cell) -> &'static str {
    match cell.status {
        CellStatus::Judged { mark, .. } if mark.verdict == Verdict::Ac => "full",
        CellStatus::Judged { mark, .. } if mark.score > 0.0 => "some",
        CellStatus::Judged { .. } => "zero",
        CellStatus::NotJudged | CellStatus::Missing => "none",
    }
}

fn subtasks(context: &Context, book: &Gradebook, index: usize, problem: &Column) -> Markup {
    let rows = book.students.iter();
    let marks = Vec::from_iter(rows.filter_map(|row| Some((row.name, row.results[index].mark()?))));
    html! {
        h3 { code { (safe_line(problem.id)) } " " (safe_line(problem.title)) }
        @if let Some((_, first)) = marks.first() {
            div.wide { table.subtasks {
                thead { tr {
                    th scope="col" { (say!(context, "grade-subtask")) }
                    th scope="col" { (say!(context, "grade-points")) }
                    th scope="col" { (say!(context, "grade-passed")) }
                    th scope="col" { (say!(context, "grade-failed")) }
                } }
                tbody { @for (position, subtask) in first.subtasks.iter().enumerate() {
                    @let failures = failures(&marks, position);
                    @let passed = marks.len() - failures.values().map(Vec::len).sum::<usize>();
                    tr {
                        th scope="row" { (safe_line(&subtask.name)) }
                        td { (points(subtask.max_score)) }
                        td {
                            span.bar { span style={ "width:" (100 * passed / marks.len()) "%" } {} }
                            (passed) " / " (marks.len())
                        }
                        td { @for (verdict, names) in &failures { details {
                            summary { (verdict) " × " (names.len()) }
                            (safe_line(&names.join(", ")))
                        } } }
                    }
                } }
            } }
        } @else {
            p { (say!(context, "grade-none-judged")) }
        }
    }
}

/// Who fails a subtask, by verdict. One that was never run fails for the whole attempt's reason.
fn failures<'a>(
    marks: &[(&'a str, &Mark)],
    subtask: usize,
) -> BTreeMap<&'static str, Vec<&'a str>> {
    let mut failures = BTreeMap::<_, Vec<_>>::new();
    for (name, mark) in marks {
        let verdict = match mark.subtasks.get(subtask).map(|subtask| subtask.verdict) {
            Some(Verdict::Ac) => continue,
            Some(Verdict::Skipped) | None => mark.verdict,
            Some(verdict) => verdict,
        };
        failures.entry(verdict.code()).or_default().push(*name);
    }
    failures
}

fn notes(group: &[Note]) -> Markup {
    html! {
        details.note open[group[0].kind != NoteKind::Litter] {
            summary { (safe(&group[0].message)) }
            ul { @for note in group { li { code { (safe_line(&note.file)) } } } }
        }
    }
}
