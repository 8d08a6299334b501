//! For which contest a submission counts.
//!
//! While a student is competing on a problem, each submission to it counts, whether or not it names
//! the contest. Otherwise practice would be a way to try a solution without a limit or a penalty.

use agon_judge::Error;

use super::by_id;
use crate::messages::msg;
use crate::record::contests::{Contest, Rules};
use crate::service::access::{Access, Restrictions};
use crate::service::context::Context;
use crate::service::refusal::{Reason, Refusable};

pub struct Entry {
    pub contest: String,
    pub is_virtual: bool,
}

/// Nothing if it is practice. `sent` is in seconds since 1970. The caller must admit one submission
/// at a time, or two could both be the last that a limit allows.
pub fn find(
    context: &Context,
    named: Option<&str>,
    problem: &str,
    sent: i64,
) -> Refusable<Option<Entry>> {
    if let Some(id) = named
        && !by_id(context, id)?.setup.problems.iter().any(|own| own == problem)
    {
        return Err(Error::user(msg!("contest-other-problem", id, problem)).into());
    }
    let restrictions = Restrictions::at(context, sent)?;
    let access = restrictions.on(problem);
    if access.is_secret() || access == Access::Waiting {
        return Err(Reason::Forbidden.because(msg!("contest-not-your-time")));
    }
    let takes_it = |contest: &&Contest| match restrictions.through(contest) {
        own if access.is_exam() => own == access,
        own => contest.setup.rules == Rules::Homework && own.is_visible(),
    };
    let preference =
        |contest: &&Contest| (Some(&*contest.id) != named, sent >= contest.setup.end());
    let Some(contest) = restrictions.contests_with(problem).filter(takes_it).min_by_key(preference)
    else {
        return Ok(None);
    };
    // Once homework has ended for everyone, a limit would only stop practice.
    let is_virtual = access == Access::Virtual;
    if is_virtual || sent < contest.setup.end() {
        check_limits(context, contest, is_virtual, problem, sent)?;
    }
    Ok(Some(Entry { contest: contest.id.clone(), is_virtual }))
}

fn check_limits(
    context: &Context,
    contest: &Contest,
    is_virtual: bool,
    problem: &str,
    sent: i64,
) -> Refusable<()> {
    let mut earlier = context.record.own_attempts(&contest.id)?;
    earlier.retain(|attempt| attempt.is_virtual == is_virtual);
    let made = earlier.iter().filter(|attempt| attempt.problem == problem).count();
    if let Some(count) = contest.setup.most_submissions.filter(|most| made >= *most as usize) {
        return Err(Reason::Forbidden.because(msg!("contest-no-submissions-left", count)));
    }
    match earlier.last().zip(contest.setup.least_interval) {
        Some((last, interval)) if sent < last.time + interval => {
            let seconds = last.time + interval - sent;
            Err(Reason::Busy.because(msg!("contest-too-soon", seconds)))
        }
        _ => Ok(()),
    }
}
