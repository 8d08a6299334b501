//! Prints problems as one booklet.

use std::path::Path;

use agon_judge::{Locale, Message, Problem, Result};
use serde::Serialize;

use super::context::Context;
use super::{problems, user_files};
use crate::documents::booklet::{self, Entry};
use crate::documents::images::Images;
use crate::documents::statement::{self, Statement};
use crate::documents::{faults, parse};
use crate::messages::msg;

#[derive(Serialize)]
pub struct Printed {
    pub path: String,
    pub problems: Vec<String>,
    pub pages: usize,
    /// What is missing from the pages, or not shown as it was meant.
    pub notes: Vec<String>,
}

/// Replaces `file`.
pub fn print(
    context: &Context,
    problems: &[Problem],
    title: Option<&str>,
    file: &Path,
) -> Result<Printed> {
    let locale = context.locale;
    let mut notes = Vec::new();
    let mut statements = Vec::new();
    for problem in problems {
        let mut images = Images::default();
        let own = Statement::of(problem, locale)?;
        let mut lacks = shortcomings(problem, own.as_ref(), locale);
        let own = own.unwrap_or_default().standing_alone(problem, &mut images);
        let names = images.left_out.iter().cloned().collect::<Vec<_>>().join(", ");
        lacks.extend((!names.is_empty()).then(|| msg!("print-images-left-out", names)));
        notes.extend(lacks.iter().map(|note| format!("{}: {}", problem.id, note.text(locale))));
        statements.push((own, images));
    }
    let entries = problems.iter().zip(&statements).map(|(problem, (statement, images))| {
        let has_subtasks = problem.subtasks().len() > 1;
        Entry { problem, statement, images, rules: rules(problem, locale), has_subtasks }
    });
    let (pdf, letters) = booklet::pdf(&entries.collect::<Vec<_>>(), title, locale)?;
    notes
        .extend((!letters.is_empty()).then(|| msg!("print-letters-missing", letters).text(locale)));
    user_files::write(file, &pdf.bytes)?;
    let problems = problems.iter().map(|problem| problem.id.clone()).collect();
    Ok(Printed { path: file.display().to_string(), problems, pages: pdf.pages, notes })
}

fn shortcomings(problem: &Problem, own: Option<&Statement>, locale: Locale) -> Vec<Message> {
    let Some(own) = own else { return vec![msg!("print-no-statement")] };
    let whole = own.whole();
    let mut notes = faults::of_formulas(&whole);
    if !statement::is_written_in(problem, locale) && !problem.folder.has_file("statement.md") {
        notes.push(msg!("print-other-language"));
    }
    notes.extend(whole.contains(".pdf)").then(|| msg!("print-links-pdf")));
    notes.extend(parse::is_simplified(&whole).then(|| msg!("export-statement-simplified")));
    notes
}

fn rules(problem: &Problem, locale: Locale) -> Vec<String> {
    let kinds = [
        problem.is_interactive().then(|| msg!("problem-interactive")),
        problem.has_graders().then(|| msg!("print-grader")),
        problem.rules.output_only.then(|| msg!("print-output-only")),
    ];
    let kinds = kinds.into_iter().flatten().map(|rule| rule.text(locale));
    problems::file_rule(problem, locale).into_iter().chain(kinds).collect()
}
