//! Judges old submissions again, after their problem's tests have changed.
//!
//! Each keeps its number, its time and its source, and gets the new report. One that cannot be
//! judged keeps the old report, and stays marked.

use std::collections::HashSet;

use agon_judge::{
    Error, Fault, Judge, Observer, OwnFlags, Problem, Report, Request, Result, Submission,
};
use serde::{Deserialize, Serialize};

use super::context::Context;
use super::history::History;
use super::library;
use crate::messages::msg;
use crate::record::standing::is_outdated;
use crate::record::submissions::{Entry, Selection};

#[derive(Default, Serialize)]
pub struct Rejudged {
    pub submissions: Vec<Change>,
    /// Why some were not judged.
    pub errors: Vec<String>,
    #[serde(skip)]
    pub has_judge_error: bool,
}

#[derive(Serialize)]
pub struct Change {
    pub old: Entry,
    pub new: Entry,
}

/// All that is needed of a stored report.
#[derive(Deserialize)]
struct OldReport {
    flags: Option<OwnFlags>,
}

/// Those in reach that have a record, and then those that were judged from other folders.
pub fn recorded_problems(context: &Context) -> Result<Vec<Problem>> {
    let known = context.record.known()?;
    let in_reach = context.app.library.folders()?.into_iter().flat_map(Problem::load);
    let elsewhere = known.problems.iter().filter_map(|(_, seen)| library::reload(seen));
    let mut records = HashSet::new();
    let is_new =
        |problem: &Problem| known.find(problem).is_some_and(|(name, _)| records.insert(name));
    Ok(in_reach.chain(elsewhere).filter(is_new).collect())
}

impl Rejudged {
    /// Judges the problem's outdated submissions that count, or with `all` every one that does.
    pub fn add(
        &mut self,
        context: &Context,
        problem: &Problem,
        all: bool,
        observer: Observer,
    ) -> Result<()> {
        let record = &context.record;
        let Some((name, tests)) = record.known()?.find(problem) else { return Ok(()) };
        let selection = Selection::of(&problem.id, &name);
        let mut entries = record.reader()?.after(&selection, 0, u32::MAX)?;
        entries.retain(|entry| entry.counts && (all || is_outdated(&entry.tests, &tests)));
        // An interrupted rejudge may have left only the counting to do.
        if entries.is_empty() && !record.standing()?.of(problem).is_outdated {
            return Ok(());
        }
        record.name_for_writing(problem)?;
        let tests = record.known()?.identify(problem).tests;
        let history = History::open(context, None)?;
        for old in entries {
            match judge_again(context, problem, &old, observer) {
                Ok(report) => {
                    record.replace_report(old.id, &tests, &report)?;
                    self.submissions.push(Change { new: history.entry(old.id)?, old });
                }
                Err(error) if error.fault() == Fault::Cancelled => break,
                Err(error) => {
                    self.has_judge_error |= error.fault() != Fault::User;
                    let cause = error.text(context.locale);
                    self.errors
                        .push(msg!("rejudge-failed", id = old.id, cause).text(context.locale));
                }
            }
        }
        record.recount(&name)?;
        context.stop_if_cancelled()
    }
}

fn judge_again(
    context: &Context,
    problem: &Problem,
    entry: &Entry,
    observer: Observer,
) -> Result<Report> {
    let judge = context.judge()?;
    let submission = stored_source(context, &judge, entry)?;
    without_judge_error(judge.judge(problem, &submission, Request::default(), observer)?)
}

/// A recorded source, as it was built then.
pub(super) fn stored_source(context: &Context, judge: &Judge, entry: &Entry) -> Result<Submission> {
    let reader = context.record.reader()?;
    let source = match reader.joined_source(entry)? {
        Some(joined) if joined.is_empty() => return Err(Error::user(msg!("rejudge-not-kept"))),
        Some(joined) => joined,
        None => History::open(context, None)?.source(entry)?,
    };
    let language = judge.languages().named(&entry.language)?;
    let mut submission = Submission::from_reader(language, &entry.file, &source[..])?;
    let (_, OldReport { flags }) = reader.source_and_report(entry)?;
    if let Some(flags) = flags {
        submission.use_flags(flags);
    }
    Ok(submission)
}

/// A report that cannot be trusted must not replace one that could.
pub(super) fn without_judge_error(report: Report) -> Result<Report> {
    if report.has_judge_error() {
        return Err(Error::new(Fault::Judge, msg!("rejudge-judge-error")));
    }
    Ok(report)
}
