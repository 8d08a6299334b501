//! Fresh inputs from a problem's own generators, called with shrunken bounds and new seeds.

use std::time::Duration;

use super::lab::{LARGEST, Lab};
use crate::message::msg;
use crate::prepare::Test;
use crate::problem::calls::Call;
use crate::problem::{Bound, Input};
use crate::{ByteSize, Error, Result, capture};

/// A bound above this holds values rather than a number of items.
const LARGEST_COUNT: i64 = 10_000_000;
/// How many cases an input may have: more find a fault sooner, and are quickly dropped again.
const CASES: i64 = 24;
/// How far above its least value a bound may go, from one round to the next.
const REACHES: [i64; 9] = [2, 4, 3, 7, 5, 12, 24, 70, 300];

pub struct Inputs<'a> {
    lab: &'a Lab<'a>,
    calls: Vec<&'a Call>,
}

impl<'a> Inputs<'a> {
    pub fn new(lab: &'a Lab<'a>) -> Self {
        let mut calls: Vec<&Call> = Vec::new();
        for test in &lab.workshop.problem.tests {
            if let Input::Generated(call) = &test.input
                && calls
                    .iter()
                    .all(|known| (&known.file, known.seeded(0)) != (&call.file, call.seeded(0)))
            {
                calls.push(call);
            }
        }
        Self { lab, calls }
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
        let (call, lap) = (
            self.calls[(round / 2) as usize % self.calls.len()],
            (round / 2) as usize / self.calls.len(),
        );
        // The lap shifts the pairing, so that every call meets every reach.
        let reach = REACHES[(lap + (round / 2) as usize % self.calls.len().min(3)) % REACHES.len()];
        let shrunken = |(position, bound): (usize, &Bound)| match bound.name.as_str() {
            name if name.starts_with('_') => bound.clone(),
            name if name.starts_with("sum_") => capped(bound, reach * CASES),
            _ if bound.max > LARGEST_COUNT && round % 2 == 1 => bound.clone(),
            _ if bound.max > LARGEST_COUNT => capped(bound, reach * 2 + 1),
            _ if position == 0 && lap % 2 == 0 => capped(bound, CASES),
            _ => capped(bound, reach),
        };
        let bounds: Vec<_> =
            self.lab.workshop.problem.bounds.iter().enumerate().map(shrunken).collect();
        self.generate(call, &bounds, seed.wrapping_add(round))
    }

    /// What to tell the user when no round gave an input and an answer.
    pub fn why_barren(&self, seed: u64) -> Error {
        let (workshop, call) = (self.lab.workshop, self.calls[0]);
        let attempt = || {
            let input = workshop.generate(
                &Call::new(call.file.clone(), call.seeded(seed)),
                &workshop.problem.bounds,
            )?;
            let test = Test::unanswered(call.to_string(), 0, input);
            workshop.reference()?.map(|reference| workshop.answer(reference, &test)).transpose()
        };
        attempt()
            .err()
            .unwrap_or_else(|| Error::user(msg!("stress-barren")).note(msg!("stress-text-only")))
    }

    /// `None` where the generator fails, as it may when no input fits the bounds.
    pub fn generate(&self, call: &Call, bounds: &[Bound], seed: u64) -> Result<Option<String>> {
        let Lab { judge, workshop, .. } = *self.lab;
        let executable = workshop.executable(&workshop.tool(call)?)?;
        let mut invocation = judge.tool_invocation(&call.seeded(seed), bounds)?;
        invocation.env.push(("AGON_SEED".to_owned(), seed.to_string()));
        invocation.limits.cpu = executable.language.allowed_time(Duration::from_secs(1));
        invocation.limits.wall = invocation.limits.cpu * 2;
        invocation.limits.output = ByteSize(LARGEST as u64);
        let _permit = judge.gate.shared();
        let finished = judge.execute(&executable, invocation)?;
        Ok((finished.exit_code() == Some(0))
            .then(|| capture::text(&finished.stdout, LARGEST))
            .transpose()?
            .flatten())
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
