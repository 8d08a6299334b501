//! Explains a program that ran out of time while it was asleep, and not while it computed.

use std::time::Duration;

use agon_sandbox::Limit;

use super::code::Code;
use super::profile::{Clock, Profile, Sample, commonest, limited_to};
use crate::diagnose::explainer::Explainer;
use crate::engine::run::Executable;
use crate::engine::test_runner::Case;
use crate::model::language::Sampler;
use crate::model::{Diagnosis, Result, msg};

const WATCHED: Duration = Duration::from_millis(1200);
const SLEEPS: [&str; 8] =
    ["nanosleep", "pause", "futex", "lll_lock_wait", "poll", "select", "sigsuspend", "syscall\n"];

pub fn note(
    explainer: &Explainer,
    code: &Code,
    sampled: Option<&Executable>,
    case: Case,
) -> Result<Diagnosis> {
    let advice = || explainer.note(&msg!("waits"));
    let Some(sampled) = sampled else { return Ok(advice()) };
    let mut limits = limited_to(WATCHED, explainer.runner.limits);
    limits.wall = WATCHED;
    let profile = Profile::take(explainer, sampled, case, limits, Clock::Wall)?;
    let place = if code.sampler == Sampler::Native {
        // The signal ends a sleep early, so that a long one has only one sample.
        let asleep = profile.samples.iter().filter(|sample| sample.is_in(&SLEEPS));
        commonest(asleep.filter_map(Sample::line))
    } else {
        let lines = profile.telling().iter().filter_map(Sample::line);
        let was_asleep = profile.exceeded == Some(Limit::Wall);
        commonest(lines).filter(|(_, count)| was_asleep && count * 2 > profile.telling().len())
    };
    let located = place.and_then(|(place, _)| {
        let (file, line) = (code.name(place), place.number);
        let message = msg!("waits-here", file, line, code = code.quote(place)?);
        Some(code.note("waits", place, &[message]))
    });
    Ok(located.unwrap_or_else(advice))
}
