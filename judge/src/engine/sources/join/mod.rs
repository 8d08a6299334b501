//! Joins a source and the user's own files into one text, which means the same to any judge.

mod headers;
mod modules;

use std::borrow::Cow;

use crate::model::limits::MAX_SOURCE;
use crate::model::{Error, Result, Source, msg};

/// The source itself, if it uses no such file.
pub fn joined(source: &Source) -> Result<Cow<'_, [u8]>> {
    let Some(own) = source.own.as_ref().filter(|own| !own.files.is_empty()) else {
        return Ok(Cow::Borrowed(&source.text));
    };
    let text = if source.language.headers.is_empty() {
        Some(modules::joined(source, own))
    } else {
        headers::joined(&source.text, own)
    };
    let too_large =
        || Error::user(msg!("joined-too-large", limit = MAX_SOURCE)).in_file(source.path.as_ref());
    text.filter(|text| text.len() as u64 <= MAX_SOURCE.0).map(Cow::Owned).ok_or_else(too_large)
}
