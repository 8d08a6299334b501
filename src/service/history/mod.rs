//! Past submissions: finds one, reads it back, compares two, and exports them all.

mod export;

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use agon_judge::{Error, Problem, Report, Result};
use serde::Serialize;
use serde::de::IgnoredAny;
use similar::TextDiff;

use super::access::Restrictions;
use super::context::Context;
use super::refusal::{Reason, Refusable};
use super::{library, problems};
use crate::messages::{msg, safe_line};
use crate::record::standing::is_outdated;
use crate::record::submissions::{Entry, PastSubmission, Reader, Selection};

/// After this the diff is still right, but no longer the shortest.
const DIFF_TIME: Duration = Duration::from_secs(1);

/// The submissions to one problem, or to all.
pub struct History<'a> {
    context: &'a Context,
    reader: Reader<'a>,
    selection: Selection,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub old: Entry,
    pub new: Entry,
    /// A unified diff. Empty if the sources are the same.
    pub diff: String,
}

impl<'a> History<'a> {
    pub fn open(context: &'a Context, problem: Option<String>) -> Result<Self> {
        let reader = context.record.reader()?;
        let left_out = Restrictions::of(context)?.secret_problems();
        let selection = Selection { left_out, ..Selection::default() };
        let mut history = Self { context, reader, selection };
        if let Some(id) = problem {
            let in_reach = problems::by_id(context, &id).ok();
            history.select(id, in_reach)?;
        }
        Ok(history)
    }

    /// Narrows it to a problem, by id or folder. One that is no longer in reach has a history too.
    pub fn narrow_to(&mut self, given: &Path) -> Result<()> {
        let library = &self.context.app.library;
        if let Some(folder) = library.find(given) {
            return self.select(folder.name(), Problem::load(folder).ok());
        }
        let name = given.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.select(name.clone(), None)?;
        if !self.reader.before(&self.selection, u32::MAX, 1)?.is_empty() {
            return Ok(());
        } else if name.parse::<u32>().is_ok() {
            return Err(Error::user(msg!("history-number", id = name)));
        }
        let problem = library.problem(given)?;
        self.select(problem.id.clone(), Some(problem))
    }

    /// Without the problem itself, every record of that id is taken.
    fn select(&mut self, id: String, problem: Option<Problem>) -> Result<()> {
        let name = |problem| self.context.record.name_for_reading(&problem);
        let record = problem.map(name).transpose()?.map(Option::unwrap_or_default);
        self.selection.id = Some(id);
        self.selection.record = record;
        Ok(())
    }

    /// Newest first.
    pub fn list(&self, before: Option<u32>, most: u32) -> Result<Vec<Entry>> {
        let mut entries = self.reader.before(&self.selection, before.unwrap_or(u32::MAX), most)?;
        self.mark_outdated(&mut entries)?;
        Ok(entries)
    }

    fn mark_outdated(&self, entries: &mut [Entry]) -> Result<()> {
        let known = self.context.record.known()?;
        let tests_now = |entry: &Entry| {
            let in_reach =
                self.context.app.library.by_id(&entry.problem).into_iter().flat_map(Problem::load);
            let places = known.problems.iter().filter(|(record, _)| *record == entry.record);
            let problems = in_reach.chain(places.filter_map(|(_, seen)| library::reload(seen)));
            let mut found = problems.filter_map(|problem| known.find(&problem));
            found.find(|(record, _)| *record == entry.record).unwrap_or_default().1
        };
        let mut by_record = HashMap::new();
        for entry in entries.iter_mut().filter(|entry| entry.counts) {
            let now = by_record.entry(entry.record.clone()).or_insert_with(|| tests_now(entry));
            entry.outdated = is_outdated(&entry.tests, now);
        }
        Ok(())
    }

    /// For a number that the user typed, which must be of this history's problem.
    pub fn entry(&self, id: u32) -> Result<Entry> {
        let entry =
            self.reader.find(id)?.ok_or_else(|| Error::user(msg!("history-unknown", id)))?;
        if self.selection.id.as_ref().is_some_and(|problem| *problem != entry.problem) {
            return Err(Error::user(msg!("history-other", id, problem = entry.problem)));
        }
        Ok(entry)
    }

    /// For a number in an address.
    pub fn by_id(&self, id: u32) -> Refusable<Entry> {
        let missing = || Reason::Missing.because(msg!("serve-no-submission", id));
        let is_shown = |entry: &Entry| !self.selection.left_out.contains(&entry.problem);
        self.reader.find(id)?.filter(is_shown).ok_or_else(missing)
    }

    /// The one before it for the same problem.
    pub fn previous(&self, entry: &Entry) -> Result<Entry> {
        let same = Selection::of(&entry.problem, &entry.record);
        let found = self.reader.before(&same, entry.id, 1)?.pop();
        found.ok_or_else(|| Error::user(msg!("history-first", id = entry.id)))
    }

    /// With the report as it was stored, whichever version stored it.
    pub fn as_stored(&self, entry: Entry) -> Result<PastSubmission<serde_json::Value>> {
        self.reader.whole(entry)
    }

    pub fn in_full(&self, mut entry: Entry) -> Result<PastSubmission<Report>> {
        self.mark_outdated(std::slice::from_mut(&mut entry))?;
        self.reader.checked(entry)
    }

    /// A report that was recorded in full is cut down while its problem gives exam feedback.
    pub fn for_student(&self, id: u32) -> Refusable<PastSubmission<Report>> {
        let mut past = self.in_full(self.by_id(id)?)?;
        if problems::conceals_tests(self.context, &past.entry.problem)? {
            past.report.conceal_hidden_tests();
        }
        Ok(past)
    }

    /// Byte for byte.
    pub fn source(&self, entry: &Entry) -> Result<Vec<u8>> {
        let (source, IgnoredAny) = self.reader.source_and_report(entry)?;
        source.ok_or_else(|| Error::user(msg!("history-no-source", id = entry.id)))
    }

    pub fn compare(&self, old: Entry, new: Entry) -> Result<Comparison> {
        let before = String::from_utf8_lossy(&self.source(&old)?).into_owned();
        let after = String::from_utf8_lossy(&self.source(&new)?).into_owned();
        let lines = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&*before, &*after);
        let diff = lines.unified_diff().header(&label(&old), &label(&new)).to_string();
        Ok(Comparison { old, new, diff })
    }

    /// Writes a new JSON or CSV file, whole or not at all. Gives the number of submissions in it.
    pub fn export(&self, file: &Path) -> Result<usize> {
        export::write(self, file)
    }
}

/// The context in which to open the history that has this submission. A coach reads anyone's.
pub fn context_for(context: &Context, submission: u32) -> Result<Context> {
    let owner = if context.is_coach() { context.record.owner_of(submission)? } else { None };
    Ok(context.with_record_of(owner.unwrap_or(context.record.user)))
}

fn label(entry: &Entry) -> String {
    let Entry { id, file, verdict, score, max_score, .. } = entry;
    format!("{}\t#{id} {} {score}/{max_score}", safe_line(file), verdict.code())
}
