//! What is worth solving again: a problem that took hints, or one where a mistake came back.
//!
//! An offer lasts until the problem is accepted on a later day.

use std::collections::HashMap;

use agon_judge::{Diagnosis, Locale, Localized, Result};
use serde::Serialize;

use super::context::Context;
use super::listing::Known;
use super::mistakes::Mistake;
use super::problems;
use crate::record::practice::{Acceptances, Diagnosed};

const MOST_OFFERS: usize = 3;
/// How many of the latest failed submissions are searched for a mistake made twice.
const FAILURES_READ: u32 = 50;
/// In seconds. A little less than a day, so that tomorrow's practice counts even if it is earlier.
const LATER_DAY: i64 = 16 * 3600;
/// Kinds of diagnosis that name one mistake. Two crashes, say, may have nothing in common.
const NAMED_MISTAKES: [&str; 10] = [
    "known-mistake",
    "overflow",
    "unset-variable",
    "precedence",
    "assignment-as-test",
    "loose-comparator",
    "state-not-cleared",
    "stops-early",
    "first-case-only",
    "deep-recursion",
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Repeat {
    pub problem: String,
    pub title: String,
    #[serde(flatten)]
    pub reason: RepeatReason,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "reason", rename_all = "lowercase")]
pub enum RepeatReason {
    Hints { hints: usize },
    Mistake { times: usize, mistake: String },
}

/// Mistakes first, the latest first. `problems` are those on which the user may have help, by id.
pub(super) fn offers(context: &Context, problems: &HashMap<&str, &Known>) -> Result<Vec<Repeat>> {
    let accepted = context.record.acceptances()?;
    let accepted_of = |id: &str| accepted.get(problems.get(id)?.standing.record.as_ref()?);
    let is_repeated = |id: &str, since: i64| {
        accepted_of(id).is_some_and(|Acceptances { last, .. }| *last >= since + LATER_DAY)
    };
    let mut reasons = Vec::new();
    for (latest, reason) in mistakes_made_twice(context, problems)? {
        if !is_repeated(&latest.problem, latest.time) {
            reasons.push((latest.problem, reason));
        }
    }
    let mut hinted: Vec<_> = problems.iter().filter(|(_, known)| known.took_hints()).collect();
    let solved_at = |id: &str| accepted_of(id).map(|times| times.first);
    hinted.retain(|(id, _)| solved_at(id).is_none_or(|first| !is_repeated(id, first)));
    hinted.sort_by_key(|(id, _)| (solved_at(id), **id));
    for (id, known) in hinted {
        let hints = known.standing.hints_needed;
        reasons.push(((*id).to_owned(), RepeatReason::Hints { hints }));
    }

    let mut offers: Vec<Repeat> = Vec::new();
    for (problem, reason) in reasons {
        if offers.len() < MOST_OFFERS && offers.iter().all(|offer| offer.problem != problem) {
            let title = problems[problem.as_str()].summary.title(context.locale).to_owned();
            offers.push(Repeat { problem, title, reason });
        }
    }
    Ok(offers)
}

impl Known {
    fn took_hints(&self) -> bool {
        self.standing.has_passed && self.standing.hints_needed > 0
    }
}

/// Each with the latest submission that had it.
fn mistakes_made_twice(
    context: &Context,
    problems: &HashMap<&str, &Known>,
) -> Result<Vec<(Diagnosed, RepeatReason)>> {
    let mut explanations = HashMap::new();
    let mut found: Vec<(Diagnosed, Mistake, usize)> = Vec::new();
    for mut failure in context.record.latest_diagnosed(FAILURES_READ)? {
        failure.diagnosis.retain(|one| NAMED_MISTAKES.contains(&one.kind.as_str()));
        let known = problems.get(failure.problem.as_str());
        let record = known.and_then(|known| known.standing.record.as_ref());
        if failure.diagnosis.is_empty() || record != Some(&failure.record) {
            continue;
        }
        let own = explanations
            .entry(failure.problem.clone())
            .or_insert_with(|| shown_explanations(context, &failure.problem));
        let Some(mistake) = named(&failure.diagnosis, own.as_deref(), context.locale) else {
            continue;
        };
        let is_same =
            |other: &Mistake| other.kind == mistake.kind && other.detail == mistake.detail;
        match found.iter_mut().find(|(_, other, _)| is_same(other)) {
            Some((_, _, times)) => *times += 1,
            None => found.push((failure, mistake, 1)),
        }
    }
    found.retain(|(_, _, times)| *times > 1);
    let with_reason = |(latest, mistake, times): (Diagnosed, Mistake, usize)| {
        (latest, RepeatReason::Mistake { times, mistake: mistake.message })
    };
    Ok(found.into_iter().map(with_reason).collect())
}

/// The problem's own explanations. Nothing if its reports must show no diagnosis.
fn shown_explanations(context: &Context, id: &str) -> Option<Vec<Localized>> {
    let problem = problems::by_id(context, id).ok().filter(|problem| !problem.rules.exam)?;
    Some(problem.known_mistakes().unwrap_or_default())
}

fn named(diagnosis: &[Diagnosis], own: Option<&[Localized]>, locale: Locale) -> Option<Mistake> {
    Mistake::of(diagnosis, None, own?, locale)
}
