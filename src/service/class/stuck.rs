//! Who is stuck on what: those who have not solved a problem, grouped by why their latest
//! submission fails.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use agon_judge::{Counterexample, Problem, Result, Verdict};
use serde::Serialize;

use super::submissions::{self, Latest, Scope};
use crate::messages::say;
use crate::service::context::Context;
use crate::service::mistakes::Mistake;
use crate::service::refusal::Refusable;

/// In bytes, with its outputs. A larger counterexample is left to the submission's own page.
const LARGEST_SHOWN: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StuckOn {
    problem: String,
    title: String,
    /// How many have solved it.
    solved: usize,
    /// The largest first.
    groups: Vec<StuckGroup>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StuckGroup {
    /// That of a diagnosis, or `same-output`, `unexplained` or `awaited`.
    kind: String,
    message: String,
    /// The shortest that any of them has.
    counterexample: Option<Counterexample>,
    students: Vec<StuckStudent>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StuckStudent {
    username: String,
    name: String,
    submission: u32,
    verdict: Verdict,
    attempts: u32,
}

/// Only the problems on which somebody is.
pub fn stuck(context: &Context, scope: &Scope) -> Refusable<Vec<StuckOn>> {
    let mut all = Vec::new();
    for (problem, latest) in submissions::latest(context, scope)? {
        let (solved, unsolved): (Vec<_>, _) = latest.into_iter().partition(|one| one.is_solved);
        let groups = groups(context, &problem, unsolved)?;
        if !groups.is_empty() {
            let title = problem.title.get(context.locale).to_owned();
            all.push(StuckOn { problem: problem.id, title, solved: solved.len(), groups });
        }
    }
    Ok(all)
}

fn groups(context: &Context, problem: &Problem, unsolved: Vec<Latest>) -> Result<Vec<StuckGroup>> {
    let known = problem.known_mistakes().unwrap_or_default();
    let mut groups = BTreeMap::new();
    for Latest { student, submission, attempts, .. } in unsolved {
        let Some(why) = context.record.explanation(submission)? else { continue };
        let mistake =
            Mistake::of(&why.diagnosis, why.counterexample.as_ref(), &known, context.locale);
        let Mistake { kind, detail, message } = mistake.unwrap_or_else(|| {
            let (kind, message) = match why.is_awaited {
                true => ("awaited", say!(context, "class-stuck-awaited")),
                false => ("unexplained", say!(context, "class-stuck-unexplained")),
            };
            Mistake { kind: kind.to_owned(), detail: String::new(), message }
        });
        let empty =
            StuckGroup { kind: kind.clone(), message, counterexample: None, students: Vec::new() };
        let group = groups.entry((kind, detail)).or_insert(empty);
        let found = [group.counterexample.take(), why.counterexample].into_iter().flatten();
        group.counterexample = found.filter(|one| size(one) <= LARGEST_SHOWN).min_by_key(size);
        let (username, name, verdict) = (student.username, student.name, why.verdict);
        group.students.push(StuckStudent { username, name, submission, verdict, attempts });
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| Reverse(group.students.len()));
    Ok(groups)
}

fn size(found: &Counterexample) -> usize {
    found.input.len() + found.expected.len() + found.output.len()
}
