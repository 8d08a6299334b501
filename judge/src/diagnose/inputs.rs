//! Fresh inputs from a problem's own generators, called with shrunken bounds and new seeds.

use std::time::Duration;

use agon_sandbox::ByteSize;

use super::trial::{LARGEST, TrialRunner};
use crate::engine::capture;
use crate::engine::prepare::answers;
use crate::engine::run::{self, Invocation};
use crate::model::{Bound, Call, Error, Result, Test, TestSource, msg};

/// A bound above this holds values rather than a number of items.
const LARGEST_COUNT: i64 = 10_000_000;
/// How many cases an input may have: more find a fault sooner, and are quickly dropped again.
const CASES: i64 = 24;
/// How far above its least value a bound may go, from one round to the next.
const REACHES: [i64; 9] = [2, 4, 3, 7, 5, 12, 24, 70, 300];

pub struct Inputs<'a> {
    runner: &'a TrialRunner<'a>,
    calls: Vec<&'a Call>,
}

impl<'a> Inputs<'a> {
    pub fn new(runner: &'a TrialRunner<'a>) -> Self {
        let mut calls: Vec<&Call> = Vec::new();
        for call in runner.programs.problem.tests.iter().filter_map(TestSource::generator) {
            if !calls
                .iter()
                .any(|known| known.file == call.file && known.seeded(0) == call.seeded(0))
            {
                calls.push(call);
            }
        }
        Self { runner, calls }
    }

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty()
    }

    /// The input of one round, not yet validated. Every other round keeps large values, and shrinks
    /// only the counts.
    pub fn round(&self, seed: u64, round: u64) -> Result<Option<String>> {
        if self.is_empty() {
            return Ok(None);
        }
        let call = self.calls[(round / 2) as usize % self.calls.len()];
        let lap = (round / 2) as usize / self.calls.len();
        // The lap shifts the pairing, so that every call meets every reach.
        let reach = REACHES[(lap + (round / 2) as usize % self.calls.len().min(3)) % REACHES.len()];
        let shrunken = |(position, bound): (usize, &Bound)| match bound.name.as_str() {
            name if name.starts_with('_') => bound.clone(),
            name if name.starts_with("sum_") => capped(bound, reach * CASES),
            _ if bound.max > LARGEST_COUNT && round % 2 == 1 => bound.clone(),
            _ if bound.max > LARGEST_COUNT => capped(bound, reach * 2 + 1),
            _ if position == 0 && lap.is_multiple_of(2) => capped(bound, CASES),
            _ => capped(bound, reach),
        };
        let bounds: Vec<_> =
            self.runner.programs.problem.bounds.iter().enumerate().map(shrunken).collect();
        self.generate(call, &bounds, seed.wrapping_add(round))
    }

    /// What to tell the user when no round gave an input and an answer.
    pub fn why_no_input(&self, seed: u64) -> Error {
        let programs = self.runner.programs;
        let call = self.calls[0];
        let attempt = || {
            let seeded = Call::new(call.file.clone(), call.seeded(seed));
            let input = programs.generate(&seeded, &programs.problem.bounds)?;
            let test = Test::unanswered(call.to_string(), 0, input);
            let answer = |reference| answers::run_reference(programs, reference, &test);
            programs.reference()?.map(answer).transpose()
        };
        let no_input = || Error::user(msg!("stress-barren")).note(msg!("stress-text-only"));
        attempt().err().unwrap_or_else(no_input)
    }

    /// `None` where the generator fails, as it may when no input fits the bounds.
    pub fn generate(&self, call: &Call, bounds: &[Bound], seed: u64) -> Result<Option<String>> {
        let TrialRunner { context, programs, .. } = *self.runner;
        let executable = programs.executable(&programs.tool(call)?)?;
        let mut invocation = Invocation::for_tool(context.locale, &call.seeded(seed), bounds)?;
        invocation.env.push(("AGON_SEED".to_owned(), seed.to_string()));
        invocation.limits.cpu = executable.program.language.allowed_time(Duration::from_secs(1));
        invocation.limits.wall = invocation.limits.cpu * 2;
        invocation.limits.output = ByteSize(LARGEST as u64);
        let permit = context.permit()?;
        let finished = run::execute(&permit, &executable, invocation)?;
        let has_ended_well = finished.exit_code() == Some(0);
        Ok(if has_ended_well { capture::text(&finished.stdout, LARGEST)? } else { None })
    }
}

/// The part of a bound that lies within `reach` of its value nearest to zero.
pub fn capped(bound: &Bound, reach: i64) -> Bound {
    let centre = 0.clamp(bound.min, bound.max);
    Bound {
        name: bound.name.clone(),
        min: bound.min.max(centre.saturating_sub(reach)),
        max: bound.max.min(centre.saturating_add(reach)),
    }
}
