//! Puts the kinds of diagnosis together for one failing program.

use std::time::{Duration, Instant};

use agon_sandbox::ByteSize;

use super::growth::{self, Slowness};
use super::search::{FailureSearch, first_where};
use super::trial::{Trial, TrialRunner};
use super::{crash, form, mistakes};
use crate::engine::run::{Executable, Invocation};
use crate::engine::test_runner::Attempt;
use crate::engine::{build, parallel};
use crate::model::{Call, Diagnosis, Message, Result, Source, Verdict, msg, text};

/// For searching and shrinking. The rest of the diagnosis takes about a second more.
const BUDGET: Duration = Duration::from_millis(2200);
/// Leaks are no fault here, and finding them needs `ptrace`. An abort should give a trace.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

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
        let compile_with_checks = || match self.crash_in(&failure.errors, self.file(), Verdict::Re)
        {
            Some(_) => Ok(None),
            None => build::compile_for_debugging(runner.context, &student.program),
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
            return Ok(Some(Diagnosis { kind: "known-mistake".to_owned(), message, line: None }));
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
    fn crash(&self, example: &Trial, checked: Option<&Executable>) -> Result<Option<Diagnosis>> {
        let file = self.file();
        let verdict = example.ruling.verdict;
        let Some(checked) = checked else {
            // A thread that dies leaves a trace, though the verdict may be WA.
            return Ok(self.crash_in(&example.errors, file, Verdict::Re));
        };
        let mut invocation = Invocation::new(self.runner.limits);
        invocation.limits.cpu = Duration::from_secs(2);
        invocation.limits.memory =
            invocation.limits.memory + invocation.limits.memory + ByteSize::mib(512);
        invocation.env =
            SANITIZER_OPTIONS.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
        let trial = self.runner.run(checked, &example.input, &example.expected, invocation)?;
        Ok(self.crash_in(&trial.errors, file, verdict))
    }

    /// `verdict` is that of the real run, which a check may have cut short in this one.
    pub fn crash_in(&self, errors: &str, file: &str, verdict: Verdict) -> Option<Diagnosis> {
        let crash::Crash { line, cause, detail } = crash::read(errors, file)?;
        let source = String::from_utf8_lossy(&self.source.text);
        let code = text::shortened(source.lines().nth(line.checked_sub(1)?)?.trim(), 100);
        let file = &self.source.name;
        let message = match verdict {
            Verdict::Re | Verdict::Mle => msg!("crash", file, line, cause, code, detail),
            _ => msg!("undefined-behaviour", file, line, cause, code, detail),
        };
        Some(Diagnosis { line: Some(line), ..self.note(&message) })
    }

    pub fn note(&self, message: &Message) -> Diagnosis {
        Diagnosis::new(message, self.runner.context.locale)
    }

    /// What the source is called in a run's own trace.
    fn file(&self) -> &str {
        &self.student.program.files[0].0
    }
}
