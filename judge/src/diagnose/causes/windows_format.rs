//! `%I64d`, which only Windows takes for a 64-bit number.

use super::experiment::{self, Fix, note_at};
use super::tokens::{self, Token};
use crate::diagnose::explainer::Explainer;
use crate::model::{Result, msg};

pub fn fix(explainer: &Explainer) -> Result<Option<Fix>> {
    let source = experiment::source_text(explainer)?;
    let mut formats = tokens::all(&source);
    formats.retain(|token| token.text.starts_with('"') && token.text.contains("%I64"));
    let Some(&Token { line, .. }) = formats.first() else { return Ok(None) };
    let portable = |token: &Token| (token.start..token.end(), token.text.replace("%I64", "%ll"));
    let edits: Vec<_> = formats.iter().map(portable).collect();
    let note = note_at(explainer, line, |file, code| msg!("windows-format", file, line, code));
    let program = experiment::build(explainer, &edits, &[])?;
    Ok(program.map(|program| Fix { program, note, may_be_meant: false }))
}
