//! Puts the kinds of diagnosis together for one failing program.

use std::time::{Duration, Instant};

use super::growth::{self, Slowness};
use super::search::{FailureSearch, first_where};
use super::trial::{Trial, TrialRunner};
use super::{crash, form, mistakes};
use crate::engine::run::{Executable, Invocation, checks};
use crate::engine::test_runner::Attempt;
use crate::engine::{build, parallel};
use crate::model::{Call, Diagnosis, Message, Result, Source, Verdict, msg};

/// For searching and shrinking. The rest of the diagnosis takes about a second more.
const BUDGET: Duration = Duration::from_millis(2200);

pub struct Explanation {
    pub diagnosis: Vec<Diagnosis>,
    pub counterexample: Option<Trial>,
}

impl Explanation {
    pub fn new(notes: impl IntoIterator<Item = Diagnosis>, counterexample: Option<Trial>) -> Self {
        Self { diagnosis: notes.into_iter().collect(), counterexample }
    }
}

pub struct Explainer<'a> {
    pub runner: &'a TrialRunner<'a>,
    pub student: &'a Executable,
    pub source: &'a Source,
}

impl Explainer<'_> {
    /// `call` is what generated the failing input, if anything did.
    pub fn explain(
        &self,
        failure: Trial,
        saved: &[String],
        call: Option<&Call>,
    ) -> Result<Explanation> {
        let Self { runner, student, .. } = *self;
        if failure.ruling.verdict == Verdict::Tle {
            return self.explain_slowness(failure, call);
        }
        if let Some(slip) = form::find(runner, &failure, &self.files_written(&failure)?)? {
            return Ok(Explanation::new([self.note(&slip)], self.smallest(&failure, saved)?));
        }
        let compile_with_checks = || {
            if crash::is_located(self.source, &self.errors_of(&failure)) {
                return Ok(None);
            }
            build::compile_for_debugging(runner.context, &student.program)
        };
        let (smallest, checked) =
            parallel::both(|| self.smallest(&failure, saved), compile_with_checks);
        let smallest = smallest?;
        let checked = checked?;
        let (mistake, crash) = parallel::both(
            || smallest.as_ref().map_or(Ok(None), |smallest| self.mistake(smallest, &failure)),
            || self.crash(smallest.as_ref().unwrap_or(&failure), checked.as_ref()),
        );
        Ok(Explanation::new(mistake?.into_iter().chain(crash?), smallest))
    }

    /// One that the coach knows, or else an overflow.
    fn mistake(&self, smallest: &Trial, failure: &Trial) -> Result<Option<Diagnosis>> {
        let Self { runner, student, .. } = *self;
        if smallest.ruling.verdict == Verdict::Wa
            && let Some(message) = mistakes::known(runner, student, &[smallest, failure])?
        {
            return Ok(Some(Diagnosis::with_text("known-mistake", message)));
        }
        Ok(mistakes::overflow(runner, student, smallest)?.map(|overflow| self.note(&overflow)))
    }

    fn explain_slowness(&self, failure: Trial, call: Option<&Call>) -> Result<Explanation> {
        let Self { runner, student, .. } = *self;
        let mut slowness = None;
        if runner.can_answer() && !runner.is_dialogue() {
            slowness =
                growth::measure(runner, student, &failure.input, call, Instant::now() + BUDGET)?;
        }
        let if_small =
            Some(failure).filter(|trial| trial.input.len() <= 200 && runner.can_answer());
        Ok(match slowness {
            Some(Slowness::Hangs(trial)) => {
                Explanation::new([self.note(&msg!("never-ends"))], Some(trial))
            }
            Some(Slowness::Grows(table)) => Explanation::new([self.note(&table)], if_small),
            None => Explanation::new(None, if_small),
        })
    }

    fn smallest(&self, failure: &Trial, saved: &[String]) -> Result<Option<Trial>> {
        let Self { runner, student, .. } = *self;
        if !runner.can_answer() {
            return Ok(None);
        }
        let search = FailureSearch {
            runner,
            program: student,
            verdict: failure.ruling.verdict,
            limits: runner.short_limits(student, failure.cpu * 2),
            deadline: Instant::now() + BUDGET,
        };
        let is_smaller = |input: &&String| input.len() <= failure.input.len();
        let smaller = saved.iter().filter(is_smaller).filter(|_| runner.can_validate());
        let soon = Instant::now() + BUDGET / 4;
        let known = first_where(runner, smaller, soon, |input| search.failure_on(input))?;
        let smallest = search.smallest(known.unwrap_or_else(|| failure.clone()))?;
        // An interactive test has no answer of its own to show.
        let expected = if smallest.expected.is_empty() {
            runner.answer(&smallest.input)?.unwrap_or_default()
        } else {
            smallest.expected
        };
        Ok(Some(Trial { expected, ..smallest }))
    }

    fn files_written(&self, failure: &Trial) -> Result<Vec<String>> {
        if !failure.output.trim().is_empty() || failure.ruling.verdict != Verdict::Wa {
            return Ok(Vec::new());
        }
        let invocation =
            Invocation { collect: vec!["*".to_owned()], ..Invocation::new(self.runner.limits) };
        let names = |attempt: &Attempt| {
            let files = attempt.run.iter().flat_map(|run| &run.outcome.collected);
            files.map(|(name, _)| name.clone()).collect()
        };
        let Trial { input, expected, .. } = failure;
        Ok(self.runner.observe(self.student, input, expected, invocation, names)?.1)
    }

    /// From the run's own trace, or else from a run of the build with checks.
    fn crash(&self, example: &Trial, checked: Option<&Executable>) -> Result<Vec<Diagnosis>> {
        let locale = self.runner.context.locale;
        let errors = &self.errors_of(example);
        let Some(checked) = checked else {
            // A thread that dies leaves a trace, though the verdict may be WA.
            return Ok(crash::in_own_trace(self.source, errors, locale));
        };
        let mut invocation = Invocation::new(checks::with_room(self.runner.limits));
        invocation.limits.cpu = Duration::from_secs(2);
        invocation.limits.wall = self.runner.limits.wall;
        let trial = self.runner.run(checked, &example.input, &example.expected, invocation)?;
        let real = crash::Ended { verdict: example.ruling.verdict, signal: example.signal, errors };
        Ok(crash::in_second_run(self.source, real, &self.errors_of(&trial), locale))
    }

    pub fn note(&self, message: &Message) -> Diagnosis {
        Diagnosis::new(message, self.runner.context.locale)
    }

    /// With the user's own names for the files.
    fn errors_of(&self, trial: &Trial) -> String {
        self.student.program.with_name(&trial.errors, &self.source.name)
    }
}
