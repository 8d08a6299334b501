//! Keeps what the student types in the page's editor, and what it held before.

use agon_judge::Problem;
use serde::Deserialize;

use super::context::Context;
use super::problems;
use super::refusal::Refusable;
use crate::record::drafts::{Draft, EarlierDraft, SavedDraft};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewDraft {
    source: String,
    /// The time of the draft that it was made from, or 0 if its writer saw none.
    base: Option<f64>,
}

/// The latest first.
pub fn list(context: &Context, id: &str) -> Refusable<Vec<Draft>> {
    let record = &context.record;
    // The drafts of a problem that is gone, or does not load, can still be got back outside a class.
    let problem = match problems::by_id(context, id) {
        Err(refusal) if context.is_student() => return Err(refusal),
        found => found.ok(),
    };
    let name =
        problem.map_or(Ok(Some(id.to_owned())), |problem| record.name_for_reading(&problem))?;
    Ok(name.map_or(Ok(Vec::new()), |name| record.drafts(&name))?)
}

/// Says how it went only to a writer that gave a base.
pub fn save(
    context: &Context,
    id: &str,
    language: &str,
    NewDraft { source, base }: NewDraft,
) -> Refusable<Option<SavedDraft>> {
    let (problem, language) = find(context, id, language)?;
    let record = &context.record;
    let saved = record.save_draft(&record.name_for_writing(&problem)?, &language, &source, base)?;
    Ok(base.map(|_| saved))
}

/// The one that was kept last comes first.
pub fn earlier(context: &Context, id: &str, language: &str) -> Refusable<Vec<EarlierDraft>> {
    let (problem, language) = find(context, id, language)?;
    let record = &context.record;
    let Some(name) = record.name_for_reading(&problem)? else { return Ok(Vec::new()) };
    Ok(record.earlier_drafts(&name, &language)?)
}

/// Adds a text that is about to be replaced to the earlier drafts.
pub fn keep(context: &Context, id: &str, language: &str, source: String) -> Refusable<()> {
    let (problem, language) = find(context, id, language)?;
    let record = &context.record;
    Ok(record.keep_replaced_draft(&record.name_for_writing(&problem)?, &language, source)?)
}

/// The problem and the language's id, if both exist.
fn find(context: &Context, id: &str, language: &str) -> Refusable<(Problem, String)> {
    let settings = context.app.settings()?;
    let problem = problems::by_id(context, id)?;
    Ok((problem, settings.languages.named(language)?.id.clone()))
}
