//! A rejudge of a problem's submissions. It is done in the background, and changes nothing until
//! the coach has seen what it would change, and applies it.

use agon_judge::{Result, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::submissions;
use crate::documents::points::points;
use crate::messages::msg;
use crate::record::class::rejudges::{Rejudge, Rejudged};
use crate::service::context::Context;
use crate::service::refusal::{Reason, Refusable};
use crate::service::{contests, problems};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    problem: String,
    /// Without one, every submission to the problem.
    contest: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Rejudge"))]
pub struct RejudgeView {
    id: u32,
    problem: String,
    contest: Option<String>,
    done: usize,
    total: usize,
    /// Those that would get another verdict or other points, or could not be judged.
    changes: Vec<RejudgeChange>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RejudgeChange {
    submission: u32,
    name: String,
    old: VerdictAndScore,
    new: Option<VerdictAndScore>,
    /// Why it has no new one, and so keeps the old.
    error: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct VerdictAndScore {
    verdict: Verdict,
    score: Number,
}

pub fn start(context: &Context, Wanted { problem, contest }: Wanted) -> Refusable<RejudgeView> {
    contest.as_ref().map(|id| contests::by_id(context, id)).transpose()?;
    let loaded = problems::load(context, &problem)?;
    context.record.name_for_writing(&loaded)?;
    let tests = context.record.known()?.identify(&loaded).tests;
    let id = context.record.start_rejudge(&problem, contest.as_deref(), &tests)?;
    Ok(view(context, Rejudge { id, problem, contest, tests })?)
}

/// Those that are neither applied nor discarded.
pub fn list(context: &Context) -> Result<Vec<RejudgeView>> {
    context.record.rejudges()?.into_iter().map(|rejudge| view(context, rejudge)).collect()
}

pub fn apply(context: &Context, id: u32) -> Refusable<()> {
    let rejudge = by_id(context, id)?;
    let problem = problems::load(context, &rejudge.problem)?;
    if context.record.known()?.identify(&problem).tests != rejudge.tests {
        return Err(Reason::Conflict.because(msg!("class-rejudge-stale")));
    } else if !context.record.apply_rejudge(&rejudge)? {
        return Err(Reason::Conflict.because(msg!("class-rejudge-unfinished")));
    }
    Ok(())
}

pub fn discard(context: &Context, id: u32) -> Refusable<()> {
    Ok(context.record.discard_rejudge(by_id(context, id)?.id)?)
}

fn by_id(context: &Context, id: u32) -> Refusable<Rejudge> {
    let found = context.record.rejudges()?.into_iter().find(|rejudge| rejudge.id == id);
    found.ok_or_else(|| Reason::Missing.because(msg!("class-no-rejudge")))
}

fn view(context: &Context, Rejudge { id, problem, contest, .. }: Rejudge) -> Result<RejudgeView> {
    // In this order, one that is judged between the two cannot make it look finished too soon.
    let left = context.record.left_to_rejudge(id)?.len();
    let judged = context.record.rejudged(id)?;
    let done = judged.len();
    let accounts = submissions::by_id(context.record.accounts()?);
    let shown = |(verdict, score)| VerdictAndScore { verdict, score: points(score) };
    let change = |one: Rejudged| RejudgeChange {
        submission: one.submission,
        name: accounts.get(&one.user).map(|account| account.name.clone()).unwrap_or_default(),
        old: shown(one.old),
        new: one.new.clone().ok().map(shown),
        error: one.new.err(),
    };
    let changed = judged.into_iter().filter(|one| one.new != Ok(one.old) || one.has_other_subtasks);
    let changes = changed.map(change).collect();
    Ok(RejudgeView { id, problem, contest, done, total: done + left, changes })
}
