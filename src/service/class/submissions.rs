//! The students' submissions, for their coach.

use std::collections::{BTreeMap, HashMap};

use agon_judge::{Problem, Result, Verdict};
use serde::{Deserialize, Serialize};

use super::accounts;
use crate::record::class::accounts::Account;
use crate::record::class::activity::Filter;
use crate::record::database::UserId;
use crate::record::submissions::Entry;
use crate::service::contests::{self, results::Results};
use crate::service::context::Context;
use crate::service::problems;
use crate::service::refusal::Refusable;

const PAGE: u32 = 100;

/// Which work to look at. Without a contest, all of it.
#[derive(Deserialize)]
pub struct Scope {
    pub contest: Option<String>,
    pub problem: Option<String>,
}

#[derive(Deserialize)]
pub struct Search {
    contest: Option<String>,
    problem: Option<String>,
    /// A username.
    student: Option<String>,
    before: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassEntry {
    #[serde(flatten)]
    entry: Entry,
    student: Option<Account>,
}

/// A student's latest submission to a problem.
pub(super) struct Latest {
    pub student: Account,
    pub submission: u32,
    pub attempts: u32,
    pub is_solved: bool,
}

/// Newest first, a page at a time.
pub fn list(context: &Context, search: &Search) -> Refusable<Vec<ClassEntry>> {
    let student = search.student.as_ref().map(|name| accounts::named(context, name)).transpose()?;
    let filter = Filter {
        user: student.map(|student| student.id),
        problem: search.problem.as_deref(),
        contest: search.contest.as_deref(),
        before: search.before.unwrap_or(u32::MAX),
    };
    let accounts = by_id(context.record.accounts()?);
    let named = |entry: Entry| ClassEntry { student: accounts.get(&entry.user).cloned(), entry };
    Ok(context.record.class_submissions(&filter, PAGE)?.into_iter().map(named).collect())
}

pub(super) fn by_id(accounts: Vec<Account>) -> HashMap<UserId, Account> {
    accounts.into_iter().map(|account| (account.id, account)).collect()
}

/// For each problem that loads, each student's, by name.
pub(super) fn latest(context: &Context, scope: &Scope) -> Refusable<Vec<(Problem, Vec<Latest>)>> {
    let is_wanted = |id: &str| scope.problem.as_ref().is_none_or(|wanted| wanted == id);
    let mut found = match &scope.contest {
        Some(contest) => latest_in_contest(context, contest, is_wanted)?,
        None => latest_anywhere(context, is_wanted)?,
    };
    for (_, latest) in &mut found {
        latest.sort_by(|one, other| one.student.name.cmp(&other.student.name));
    }
    Ok(found)
}

fn latest_in_contest(
    context: &Context,
    id: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> Refusable<Vec<(Problem, Vec<Latest>)>> {
    let contest = contests::by_id(context, id)?;
    let results = Results::of_everyone(context, &contest)?;
    let mut by_problem = Vec::from_iter(contest.setup.problems.iter().map(|_| BTreeMap::new()));
    for (attempt, scored) in results.counted() {
        let Some(outcome) = &attempt.outcome else { continue };
        let student = results.contestants[scored.contestant].account.clone();
        let first = Latest { student, submission: 0, attempts: 0, is_solved: false };
        let latest = by_problem[scored.problem].entry(attempt.user).or_insert(first);
        latest.submission = outcome.submission;
        latest.attempts += 1;
        latest.is_solved |= outcome.verdict == Verdict::Ac;
    }
    let wanted = contest.setup.problems.iter().zip(by_problem).filter(|(id, _)| is_wanted(id));
    let loaded = wanted.filter_map(|(id, latest)| {
        Some((problems::load(context, id).ok()?, latest.into_values().collect()))
    });
    Ok(loaded.collect())
}

fn latest_anywhere(
    context: &Context,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<(Problem, Vec<Latest>)>> {
    let (known, activity) = (context.record.known()?, context.record.activity()?);
    let mut students = HashMap::new();
    for student in context.record.students()? {
        students.insert(student.id, (context.record.of(student.id).standing_by_record()?, student));
    }
    let is_tried = |id: &str| is_wanted(id) && activity.iter().any(|one| one.problem == id);
    let with_latest = |problem: Problem| {
        let record = known.find(&problem).unwrap_or_default();
        let latest = activity.iter().filter(|one| one.problem == problem.id).filter_map(|one| {
            let (standing, student) = students.get(&one.user)?;
            Some(Latest {
                student: student.clone(),
                submission: one.latest,
                attempts: one.submissions,
                is_solved: standing.of_record(&problem, &record).has_passed,
            })
        });
        let latest = latest.collect();
        (problem, latest)
    };
    let folders = context.app.library.folders()?.into_iter();
    let tried = folders.filter(|folder| is_tried(&folder.name()));
    Ok(tried.flat_map(Problem::load).map(with_latest).collect())
}
