//! Samples a program for as long as it takes to see where its time goes.

use std::time::Duration;

use agon_sandbox::Limit;

use super::code::Code;
use super::profile::{Clock, Profile, limited_to};
use super::streams::{self, Sizes};
use super::{hot_spot, waiting};
use crate::diagnose::explainer::Explainer;
use crate::engine::build::sampling;
use crate::engine::run::Executable;
use crate::engine::test_runner::Case;
use crate::model::{Diagnosis, Fault, Result};

/// The kernel looks at CPU timers only on its tick, which may come as seldom as every 10 ms.
const SHORTEST: Duration = Duration::from_millis(500);
const USUAL: Duration = Duration::from_secs(1);
const LONGEST: Duration = Duration::from_secs(4);

/// What the time was spent on.
pub enum Spent {
    /// With its place, if that was found.
    Code(Option<Diagnosis>),
    /// Reading, writing or waiting.
    Otherwise(Vec<Diagnosis>),
}

impl Spent {
    pub fn notes(self) -> Vec<Diagnosis> {
        match self {
            Self::Code(note) => Vec::from_iter(note),
            Self::Otherwise(notes) => notes,
        }
    }
}

pub struct Profiler<'a> {
    explainer: &'a Explainer<'a>,
    code: Code<'a>,
    /// `None` where the program cannot be sampled.
    sampled: Option<Executable>,
}

impl<'a> Profiler<'a> {
    pub fn new(explainer: &'a Explainer<'a>) -> Result<Self> {
        let context = explainer.runner.context;
        let sampled = match sampling::compile(context, &explainer.student.program) {
            // As when the compiler is too old for one of the standards.
            Err(error) if error.fault() == Fault::User => None,
            built => built?,
        };
        Ok(Self { explainer, code: Code::new(explainer.source, context.locale), sampled })
    }

    pub fn examine(&self, case: Case, sizes: Sizes) -> Result<Spent> {
        let runner = self.explainer.runner;
        let limit = runner.limits.cpu;
        // Preparation that fills half of the time limit is itself worth naming.
        let first = (limit / 2).max(limit.clamp(SHORTEST, USUAL)).min(LONGEST / 2);
        let Some(mut profile) = self.take(case, first)? else { return Ok(Spent::Code(None)) };
        if profile.exceeded == Some(Limit::Wall) && !runner.is_dialogue() {
            return Ok(Spent::Otherwise(vec![self.explain_waiting(case)?]));
        }
        let may_change = profile.was_moving_on() || streams::is_busy_with_them(profile.telling());
        if profile.exceeded == Some(Limit::Cpu) && may_change {
            profile = self.take(case, (first * 5 / 2).min(LONGEST))?.unwrap_or(profile);
        }
        let notes =
            streams::notes(&self.code, &profile, Some(sizes).filter(|_| !runner.is_dialogue()));
        Ok(if notes.is_empty() { self.in_code(&profile) } else { Spent::Otherwise(notes) })
    }

    /// For an input that is too small to need any preparation.
    pub fn glance_at(&self, case: Case) -> Result<Spent> {
        Ok(self.take(case, SHORTEST)?.map_or(Spent::Code(None), |profile| self.in_code(&profile)))
    }

    pub fn explain_waiting(&self, case: Case) -> Result<Diagnosis> {
        waiting::note(self.explainer, &self.code, self.sampled.as_ref(), case)
    }

    fn take(&self, case: Case, cpu: Duration) -> Result<Option<Profile>> {
        let judged = self.explainer.runner.limits;
        let mut limits = limited_to(cpu, judged);
        // So that a run which the clock stops would have been stopped when it was judged.
        limits.wall = limits.wall.max(judged.wall);
        let take = |sampled| Profile::take(self.explainer, sampled, case, limits, Clock::Cpu);
        self.sampled.as_ref().map(take).transpose()
    }

    fn in_code(&self, profile: &Profile) -> Spent {
        Spent::Code(hot_spot::find(&self.code, profile.telling()).map(|spot| spot.note(&self.code)))
    }
}
