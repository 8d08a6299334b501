//! The statement as another judge must show it: with its bounds filled in, its subtasks, and what
//! a contestant must do differently there.

use agon_judge::{
    ExportFormat, ExportRequest, ExportedStatement, Locale, Message, Problem, Result,
};

use super::booklet::{self, Entry};
use super::bounds::Conditions;
use super::images::Images;
use super::points::points;
use super::statement::{self, Statement};
use super::{faults, parse, tex};
use crate::messages::msg;

/// Adds one for each language that the problem is written in, and returns what they lack.
pub fn add_all(problem: &Problem, request: &mut ExportRequest) -> Result<Vec<Message>> {
    let mut notes = Vec::new();
    if matches!(request.format, ExportFormat::Zip | ExportFormat::Student) {
        return Ok(notes);
    }
    let is_written = |locale: &Locale| statement::is_written_in(problem, *locale);
    let mut locales: Vec<_> = Locale::ALL.into_iter().filter(is_written).collect();
    if locales.is_empty() {
        locales.push(Locale::En);
    }
    let mut images = Images::default();
    for locale in locales {
        let exported = in_language(problem, request, locale, &mut images, &mut notes)?;
        request.statements.push(exported);
    }
    let left_out = Vec::from_iter(images.left_out).join(", ");
    if !left_out.is_empty() {
        notes.push(msg!("export-images-left-out", names = left_out));
    }
    request.images = images.all.into_iter().map(|image| (image.name, image.file)).collect();
    Ok(notes)
}

fn in_language(
    problem: &Problem,
    request: &ExportRequest,
    locale: Locale,
    images: &mut Images,
    notes: &mut Vec<Message>,
) -> Result<ExportedStatement> {
    let own = Statement::of(problem, locale)?;
    notes.extend(own.is_none().then(|| msg!("export-no-statement")));
    let own = own.unwrap_or_default();
    notes.extend(faults::of_formulas(&own.whole()));
    let mut own = own.standing_alone(problem, images);
    if let Some(rule) = local_rule(problem, request) {
        own.before_samples = format!("{}\n\n{}", rule.text(locale), own.before_samples);
    }
    let has_subtasks = problem.subtasks().len() > 1 && !request.pass_fail;
    let subtasks = if has_subtasks { subtask_list(problem, locale)? } else { String::new() };
    let mut parts = vec![own.before_samples.trim(), &subtasks, own.after_samples.trim()];
    parts.retain(|part| !part.is_empty());
    let markdown = parts.join("\n\n") + "\n";
    notes.extend(parse::is_simplified(&markdown).then(|| msg!("export-statement-simplified")));
    let (tex, as_text) = tex::statement(problem.title.get(locale), &markdown, images);
    if request.format == ExportFormat::IcpcLegacy && !as_text.is_empty() {
        notes.push(msg!("export-formulas-as-text", formulas = as_text.join(", ")));
    }
    let entry = Entry { problem, statement: &own, images, rules: Vec::new(), has_subtasks };
    let (pdf, letters) = booklet::pdf(&[entry], None, locale)?;
    notes.extend((!letters.is_empty()).then(|| msg!("print-letters-missing", letters)));
    Ok(ExportedStatement::new(locale, markdown, tex, pdf.bytes))
}

/// What a contestant must do differently on the other judge.
fn local_rule(problem: &Problem, request: &ExportRequest) -> Option<Message> {
    let rules = &problem.rules;
    let names_files = rules.input_file.is_some() || rules.output_file.is_some();
    match request.format {
        ExportFormat::Cms if names_files => {
            let name =
                |file: &Option<String>, stream| format!("`{}`", file.as_deref().unwrap_or(stream));
            let input = name(&rules.input_file, "stdin");
            let output = name(&rules.output_file, "stdout");
            Some(msg!("export-rule-files", input, output))
        }
        ExportFormat::Cms => None,
        _ if names_files => Some(msg!("export-rule-streams")),
        _ => problem.has_graders().then(|| msg!("export-rule-solution-name")),
    }
}

fn subtask_list(problem: &Problem, locale: Locale) -> Result<String> {
    let conditions = Conditions::of(problem, locale)?;
    let mut list = format!("## {}\n", msg!("subtasks").text(locale));
    for (number, subtask) in (1..).zip(problem.subtasks()) {
        let worth = msg!("export-points", points = points(subtask.points)).text(locale);
        list +=
            &format!("\n{number}. **{worth}**: {}", conditions.as_markdown(subtask).join(" — "));
    }
    Ok(list)
}
