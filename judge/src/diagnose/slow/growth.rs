//! Finds the variable with which a slow program's time grows, by lowering one at a time.

use std::time::Duration;

use super::profile::limited_to;
use super::table::{Table, Trend, stands_out};
use super::variables::{Variable, Variables};
use crate::diagnose::budget::Work;
use crate::diagnose::explainer::Explainer;
use crate::engine::capture;
use crate::engine::run::{self, Invocation};
use crate::model::{Diagnosis, Result, Verdict, msg};

/// For all the variables together: the work of making inputs, and the program's CPU time in
/// multiples of the time that one run is usually given.
const MAKING: Work = Work::from_secs(2);
const STOPPED_RUNS: u32 = 6;
/// What each variable gets of that CPU time, even if those before it have used it all.
const STOPPED_RUNS_OF_EACH: u32 = 3;
/// Other programs can only slow a run down, so a short one is repeated and its least time is kept.
const REPEATS: usize = 2;

pub struct Growth {
    pub note: Diagnosis,
    /// Whether the time grows much faster than the variable.
    pub is_steep: bool,
}

pub enum Timed {
    Ended(Duration),
    Stopped,
    /// It crashed, or passed another limit.
    Failed,
}

struct Experiment<'a> {
    explainer: &'a Explainer<'a>,
    variables: &'a Variables<'a>,
    /// How long a run may usually take.
    short: Duration,
    making_left: Work,
    cpu_left: Duration,
}

pub fn measure(explainer: &Explainer, variables: &Variables) -> Result<Option<Growth>> {
    let Explainer { runner, student, .. } = *explainer;
    let short = runner.short_limits(student, Duration::ZERO).cpu;
    let mut experiment = Experiment {
        explainer,
        variables,
        short,
        making_left: MAKING * runner.effort,
        cpu_left: short * STOPPED_RUNS * runner.effort,
    };
    let mut found: Vec<(Table, Trend)> = Vec::new();
    for variable in variables.list() {
        experiment.cpu_left = experiment.cpu_left.max(short * STOPPED_RUNS_OF_EACH);
        let table = experiment.vary(&variable)?;
        found.extend(table.trend(runner.limits.cpu).map(|trend| (table, trend)));
        if found.last().is_some_and(|(_, trend)| trend.is_steep()) {
            break;
        }
    }
    // Of equally linear ones the first, so that noise does not choose.
    let chosen = found.iter().position(|(_, trend)| trend.is_steep()).unwrap_or(0);
    let Some((table, trend)) = found.get(chosen) else { return Ok(None) };
    let locale = runner.context.locale;
    let mut note = explainer.note(&table.message(trend, locale));
    let others = found.iter().filter(|(other, _)| other.name != table.name);
    let names: Vec<_> = others.filter_map(|(other, _)| other.name.as_deref()).collect();
    if !names.is_empty() {
        note.message += &format!(" {}", msg!("also-grows", names = names.join(", ")).text(locale));
    }
    Ok(Some(Growth { note, is_steep: trend.is_steep() }))
}

/// Runs the program for its time alone, so that no answer is needed.
pub fn time(explainer: &Explainer, input: &str, cpu: Duration) -> Result<Timed> {
    let Explainer { runner, student, .. } = *explainer;
    let mut invocation = Invocation::new(limited_to(cpu, runner.limits));
    let rules = &runner.test_runner.suite.rules;
    invocation.connect_input(rules, || Ok(capture::holding(input.as_bytes())?))?;
    let permit = runner.context.permit()?;
    let finished = run::execute(&permit, student, invocation)?;
    Ok(match finished.failure()? {
        None => Timed::Ended(finished.outcome.usage.cpu),
        Some((Verdict::Tle, _)) if finished.outcome.usage.cpu >= cpu => Timed::Stopped,
        Some(_) => Timed::Failed,
    })
}

impl Experiment<'_> {
    /// Climbs in long strides while the time stays flat, and then through the last stride's values.
    fn vary(&mut self, variable: &Variable) -> Result<Table> {
        let name = variable.name.clone();
        let mut table = Table { name, in_test: variable.value, rows: Vec::new(), stopped: None };
        let values = values_up_to(variable.value);
        let stride = values.len().div_ceil(6).max(3);
        let mut tried = Vec::new();
        let mut flat = 0;
        for at in (0..values.len()).step_by(stride).chain([values.len() - 1]) {
            if tried.contains(&at) {
                break;
            }
            tried.push(at);
            if !self.add_row(&mut table, variable, values[at])? || has_risen(&table) {
                break;
            }
            flat = at;
        }
        if table.rows.is_empty() || flat + 1 == values.len() {
            return Ok(table);
        }
        for at in (flat + 1..values.len()).filter(|at| !tried.contains(at)) {
            let is_past_stop = table.stopped.is_some_and(|(value, _)| values[at] >= value);
            if is_past_stop || !self.add_row(&mut table, variable, values[at])? {
                break;
            }
        }
        Ok(table)
    }

    /// Says whether a larger value is worth trying.
    fn add_row(&mut self, table: &mut Table, variable: &Variable, value: i64) -> Result<bool> {
        if self.making_left.is_zero() || self.cpu_left.is_zero() {
            return Ok(false);
        }
        let made = self.variables.with(variable, value)?;
        self.making_left = self.making_left.saturating_sub(made.work);
        let is_new = |(_, value): &(String, i64)| {
            table.rows.iter().all(|row| row.0 != *value)
                && table.stopped.is_none_or(|stopped| *value < stopped.0)
        };
        let Some((input, value)) = made.input.filter(is_new) else { return Ok(true) };
        // Where the rest of the input takes long, a rise needs more room to show.
        let least = table.rows.first().map_or(Duration::ZERO, |row| row.1);
        let allowed = (least * 10).clamp(self.short, self.short * 3);
        let allowed = as_round(allowed).min(self.explainer.runner.limits.cpu);
        let mut timed = self.time(&input, allowed)?;
        for _ in 0..REPEATS {
            if let Timed::Ended(least) = &mut timed
                && *least < self.short / 4
                && let Timed::Ended(again) = self.time(&input, allowed)?
            {
                *least = again.min(*least);
            }
        }
        match timed {
            Timed::Ended(time) => table.rows.push((value, time)),
            Timed::Stopped => table.stopped = Some((value, allowed)),
            Timed::Failed => return Ok(false),
        }
        table.rows.sort_unstable();
        table.rows.retain(|row| table.stopped.is_none_or(|stopped| row.0 < stopped.0));
        Ok(matches!(timed, Timed::Ended(_)))
    }

    fn time(&mut self, input: &str, allowed: Duration) -> Result<Timed> {
        let timed = time(self.explainer, input, allowed)?;
        let used = if let Timed::Ended(time) = timed { time } else { allowed };
        self.cpu_left = self.cpu_left.saturating_sub(used);
        Ok(timed)
    }
}

fn as_round(time: Duration) -> Duration {
    Duration::from_millis((time.as_millis() as u64).next_multiple_of(100))
}

fn has_risen(table: &Table) -> bool {
    let ends = table.rows.first().zip(table.rows.last());
    ends.is_some_and(|(first, last)| stands_out(last.1, first.1))
}

/// Round values, closer together where the time may grow exponentially.
fn values_up_to(largest: i64) -> Vec<i64> {
    let mut values: Vec<_> = if largest <= 64 {
        (2..largest).step_by((largest as usize).div_ceil(12)).collect()
    } else {
        let powers = (0..=18).map(|power| 10i64.pow(power));
        let round = powers.flat_map(|power| [1, 2, 5].map(|lead| lead * power));
        round.skip(1).take_while(|&value| value <= largest / 3 * 2).collect()
    };
    values.push(largest);
    values
}
