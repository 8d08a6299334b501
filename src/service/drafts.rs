//! Keeps what the student types in the page's editor, and what it held before.

use agon_judge::Result;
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
pub fn list(context: &Context, id: &str) -> Result<Vec<Draft>> {
    context.app.record.drafts(id)
}

/// Says how it went only to a writer that gave a base.
pub fn save(
    context: &Context,
    id: &str,
    language: &str,
    NewDraft { source, base }: NewDraft,
) -> Refusable<Option<SavedDraft>> {
    let (problem, language) = ids(context, id, language)?;
    let saved = context.app.record.save_draft(&problem, &language, &source, base)?;
    Ok(base.map(|_| saved))
}

/// The one that was kept last comes first.
pub fn earlier(context: &Context, id: &str, language: &str) -> Refusable<Vec<EarlierDraft>> {
    let (problem, language) = ids(context, id, language)?;
    Ok(context.app.record.earlier_drafts(&problem, &language)?)
}

/// Adds a text that is about to be replaced to the earlier drafts.
pub fn keep(context: &Context, id: &str, language: &str, source: String) -> Refusable<()> {
    let (problem, language) = ids(context, id, language)?;
    Ok(context.app.record.keep_replaced_draft(&problem, &language, source)?)
}

/// Those of the problem and of the language, if both exist.
fn ids(context: &Context, id: &str, language: &str) -> Refusable<(String, String)> {
    let settings = context.app.settings()?;
    let problem = problems::by_id(context, id)?;
    Ok((problem.id, settings.languages.named(language)?.id.clone()))
}
