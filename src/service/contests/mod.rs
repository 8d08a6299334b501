//! Contests, homework, and a lone student's timed sets, which are contests with one contestant.

pub mod entry;
pub mod feed;
pub mod form;
pub mod notices;
pub mod results;
pub mod scoreboard;
mod scoring;
pub mod views;

use super::context::{CANCEL_CHECK, Context};
use super::refusal::{Reason, Refusable};
use super::schedule::{self, Phase};
use crate::messages::msg;
use crate::record::contests::{Contest, Rules};

/// A student knows only of those that include them.
pub fn by_id(context: &Context, id: &str) -> Refusable<Contest> {
    let contest = context.record.contest(id)?.filter(|contest| is_known(context, contest));
    contest.ok_or_else(|| Reason::Missing.because(msg!("contest-unknown", id)))
}

fn is_known(context: &Context, contest: &Contest) -> bool {
    !context.is_student() || contest.setup.includes(context.record.user)
}

/// For a coach, as for a student who has all the time that anyone has.
fn phase(context: &Context, contest: &Contest, now: i64) -> Phase {
    match contest.phase(context.record.user, now) {
        Phase::Coming => Phase::Coming,
        _ if context.is_coach() && now < contest.setup.end() => Phase::Running,
        own => own,
    }
}

/// Whether the user may not yet know its problems.
fn is_unopened(context: &Context, phase: Phase) -> bool {
    matches!(phase, Phase::Coming | Phase::Ready) && !context.is_coach()
}

/// A, B, C and so on.
fn label(position: usize) -> char {
    ('A'..='Z').nth(position).unwrap_or('?')
}

/// Begins the user's window, or once the contest is over, a virtual run.
pub fn start(context: &Context, id: &str) -> Refusable<()> {
    let (contest, now) = (by_id(context, id)?, schedule::now());
    let can_be_repeated = contest.setup.rules != Rules::Homework && !context.is_coach();
    match phase(context, &contest, now) {
        Phase::Ready => Ok(context.record.start_window(id, now)?),
        Phase::Over if can_be_repeated => Ok(context.record.set_virtual_start(id, Some(now))?),
        Phase::Running | Phase::Virtual => Ok(()),
        _ => Err(Reason::Conflict.because(msg!("contest-cannot-start"))),
    }
}

pub fn abandon_virtual_run(context: &Context, id: &str) -> Refusable<()> {
    Ok(context.record.set_virtual_start(&by_id(context, id)?.id, None)?)
}

/// Ends it now, for everyone.
pub fn end(context: &Context, id: &str) -> Refusable<()> {
    let (Contest { mut setup, .. }, now) = (by_id(context, id)?, schedule::now());
    if !(setup.start..setup.end()).contains(&now) {
        return Err(Reason::Conflict.because(msg!("contest-not-running")));
    }
    // What has arrived in this second was in time.
    let elapsed = now + 1 - setup.start;
    let length = setup.length();
    setup.duration = setup.duration.min(elapsed);
    setup.extra_time.values_mut().for_each(|extra| *extra = (*extra).min(elapsed - setup.duration));
    setup.extra_time.retain(|_, extra| *extra > 0);
    setup.window = setup.window.map(|window| window.min(setup.duration));
    // The scoreboard freezes when it was going to.
    let cut = length - setup.length();
    setup.freeze = setup.freeze.map(|freeze| freeze - cut).filter(|freeze| *freeze > 0);
    context.record.change_contest(id, &setup)?;
    // So that it is over by the time that this answers.
    while schedule::now() == now {
        std::thread::sleep(CANCEL_CHECK);
    }
    Ok(())
}

/// Shows everyone the final scoreboard, whether it was frozen or hidden.
pub fn reveal(context: &Context, id: &str) -> Refusable<()> {
    if schedule::now() < by_id(context, id)?.setup.end() {
        return Err(Reason::Conflict.because(msg!("contest-not-over")));
    }
    Ok(context.record.set_revealed(id, true)?)
}

pub fn remove(context: &Context, id: &str) -> Refusable<()> {
    Ok(context.record.remove_contest(&by_id(context, id)?.id)?)
}
