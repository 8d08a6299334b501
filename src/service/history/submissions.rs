//! Finds a past submission, reads it back, and compares it with another.

use std::path::Path;
use std::time::Duration;

use agon_judge::{Error, Report, Result};
use serde::Serialize;
use serde::de::IgnoredAny;
use similar::TextDiff;

use crate::messages::{msg, safe_line};
use crate::record::submissions::{Entry, Reader, SourceAndReport};
use crate::service::context::Context;
use crate::service::problems;
use crate::service::refusal::{Reason, Refusable};

/// After this the diff is still right, but no longer the shortest.
const DIFF_TIME: Duration = Duration::from_secs(1);

/// With its source and its report.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastSubmission<R> {
    #[serde(flatten)]
    pub entry: Entry,
    pub source: Option<String>,
    pub report: R,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub old: Entry,
    pub new: Entry,
    /// A unified diff. Empty if the sources are the same.
    pub diff: String,
}

impl<R> PastSubmission<R> {
    pub fn new(SourceAndReport { source, report }: SourceAndReport<R>, entry: Entry) -> Self {
        let source = source.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { entry, source, report }
    }
}

/// With the report as it was stored, whichever version stored it.
pub fn as_stored(reader: &Reader, entry: Entry) -> Result<PastSubmission<serde_json::Value>> {
    Ok(PastSubmission::new(reader.content(&entry)?, entry))
}

pub fn by_id(reader: &Reader, id: u32) -> Refusable<Entry> {
    reader.find(id)?.ok_or_else(|| Reason::Missing.because(msg!("serve-no-submission", id = id)))
}

/// A report that was recorded in full is cut down while its problem gives exam feedback.
pub fn for_student(context: &Context, id: u32) -> Refusable<PastSubmission<Report>> {
    let reader = context.app.record.reader()?;
    let entry = by_id(&reader, id)?;
    let mut past = PastSubmission::new(reader.report(&entry)?, entry);
    let problem = problems::by_id(context, &past.entry.problem);
    if problem.map_or(context.exam, |problem| problem.rules.exam) {
        past.report.conceal_hidden_tests();
    }
    Ok(past)
}

/// A problem that is no longer in reach still has its history.
pub fn problem_id(context: &Context, reader: &Reader, given: &Path) -> Result<String> {
    if let Some(folder) = context.app.library.find(given) {
        return Ok(folder.name());
    }
    let name = given.file_name().unwrap_or_default().to_string_lossy();
    match reader.latest(Some(&name), 1)?.pop() {
        Some(entry) => Ok(entry.problem),
        None if name.parse::<u32>().is_ok() => Err(Error::user(msg!("history-number", id = name))),
        None => context.app.library.problem(given).map(|problem| problem.id),
    }
}


/// Byte for byte.
pub fn source(reader: &Reader, entry: &Entry) -> Result<Vec<u8>> {
    let source = reader.content::<IgnoredAny>(entry)?.source;
    source.ok_or_else(|| Error::user(msg!("history-no-source", id = entry.id)))
}

pub fn compare(reader: &Reader, old: Entry, new: Entry) -> Result<Comparison> {
    let before = String::from_utf8_lossy(&source(reader, &old)?).into_owned();
    let after = String::from_utf8_lossy(&source(reader, &new)?).into_owned();
    let lines = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&*before, &*after);
    let diff = lines.unified_diff().header(&label(&old), &label(&new)).to_string();
    Ok(Comparison { old, new, diff })
}

fn label(entry: &Entry) -> String {
    let Entry { id, file, verdict, score, max_score, .. } = entry;
    format!("{}\t#{id} {} {score}/{max_score}", safe_line(file), verdict.code())
}

