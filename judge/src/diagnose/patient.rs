//! Puts the kinds of diagnosis together for one failing program.

use std::time::{Duration, Instant};

use super::growth::{self, Slowness};
use super::hunt::{Hunt, first_where};
use super::lab::{Lab, Trial};
use super::{Diagnosis, Explanation, crash, mistakes, slips};
use crate::compile::Executable;
use crate::execute::Invocation;
use crate::message::msg;
use crate::problem::calls::Call;
use crate::program::Program;
use crate::{ByteSize, Message, Result, Verdict, parallel, text};

/// For searching and shrinking. The rest of the diagnosis takes about a second more.
const BUDGET: Duration = Duration::from_millis(2200);
/// Leaks are no fault here, and finding them needs `ptrace`. An abort should give a trace.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

pub struct Patient<'a> {
    pub lab: &'a Lab<'a>,
    pub program: &'a Program,
    pub student: &'a Executable,
    /// The student's own name for the source.
    pub name: &'a str,
    pub source: &'a [u8],
}

impl Patient<'_> {
    /// `call` is what generated the failing input, if anything did.
    pub fn explain(
        &self,
        failure: Trial,
        saved: &[String],
        call: Option<&Call>,
    ) -> Result<Explanation> {
        let Self { lab, student, .. } = *self;
        if failure.ruling.verdict == Verdict::Tle {
            return self.explain_slowness(failure, call);
        }
        let slip = slips::find(lab, &failure, &self.files_written(&failure)?)?;
        let wants_checks = slip.is_none()
            && self.crash_in(&failure.errors, &self.program.files[0].0, Verdict::Re).is_none();
        let (smallest, checked) = parallel::both(
            || self.smallest(&failure, saved),
            || wants_checks.then(|| lab.judge.compile_for_debugging(self.program)).transpose(),
        );
        let (smallest, checked) = (smallest?, checked?.flatten());
        let example = smallest.as_ref().unwrap_or(&failure);
        let mut diagnosis: Vec<_> = slip.iter().map(|slip| self.note(slip)).collect();
        if slip.is_none() {
            let named = || {
                let Some(smallest) = &smallest else { return Ok(None) };
                let known = match smallest.ruling.verdict {
                    Verdict::Wa => mistakes::known(lab, student, &[smallest, &failure])?,
                    _ => None,
                };
                Result::Ok(match known {
                    Some(message) => {
                        Some(Diagnosis { kind: "known-mistake".to_owned(), message, line: None })
                    }
                    None => mistakes::overflow(lab, student, smallest)?
                        .map(|overflow| self.note(&overflow)),
                })
            };
            let (named, crash) = parallel::both(named, || self.crash(example, checked.as_ref()));
            diagnosis.extend(named?.into_iter().chain(crash?));
        }
        Ok(Explanation { diagnosis, counterexample: smallest })
    }

    fn explain_slowness(&self, failure: Trial, call: Option<&Call>) -> Result<Explanation> {
        let slowness = match self.lab.can_answer() && !self.lab.bench.suite.is_dialogue() {
            true => growth::measure(
                self.lab,
                self.student,
                &failure.input,
                call,
                Instant::now() + BUDGET,
            )?,
            false => None,
        };
        let is_small = |trial: &Trial| trial.input.len() <= 200 && self.lab.can_answer();
        Ok(match slowness {
            Some(Slowness::Hangs(trial)) => Explanation {
                diagnosis: vec![self.note(&msg!("never-ends"))],
                counterexample: Some(trial),
            },
            Some(Slowness::Grows(table)) => Explanation {
                diagnosis: vec![self.note(&table)],
                counterexample: Some(failure).filter(is_small),
            },
            None => Explanation {
                diagnosis: Vec::new(),
                counterexample: Some(failure).filter(is_small),
            },
        })
    }

    fn smallest(&self, failure: &Trial, saved: &[String]) -> Result<Option<Trial>> {
        let Self { lab, student, .. } = *self;
        if !lab.can_answer() {
            return Ok(None);
        }
        let hunt = Hunt {
            lab,
            program: student,
            verdict: failure.ruling.verdict,
            limits: lab.impatient(student, failure.cpu * 2),
            deadline: Instant::now() + BUDGET,
        };
        let smaller =
            saved.iter().filter(|input| lab.can_validate() && input.len() <= failure.input.len());
        let known =
            first_where(lab, smaller, Instant::now() + BUDGET / 4, |input| hunt.failure_on(input))?;
        let smallest = hunt.smallest(known.unwrap_or_else(|| failure.clone()))?;
        // An interactive test has no answer of its own to show.
        let expected = if smallest.expected.is_empty() {
            lab.answer(&smallest.input)?.unwrap_or_default()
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
            Invocation { collect: vec!["*".to_owned()], ..Invocation::new(self.lab.limits) };
        let names = |attempt: &crate::evaluate::bench::Attempt| {
            attempt
                .run
                .iter()
                .flat_map(|run| &run.outcome.collected)
                .map(|(name, _)| name.clone())
                .collect()
        };
        Ok(self.lab.observe(self.student, &failure.input, &failure.expected, invocation, names)?.1)
    }

    /// From the run's own trace, or else from a run of the build with checks.
    fn crash(&self, example: &Trial, checked: Option<&Executable>) -> Result<Option<Diagnosis>> {
        let (file, verdict) = (&self.program.files[0].0, example.ruling.verdict);
        let Some(checked) = checked else {
            // A thread that dies leaves a trace, though the verdict may be WA.
            return Ok(self.crash_in(&example.errors, file, Verdict::Re));
        };
        let mut invocation = Invocation::new(self.lab.limits);
        invocation.limits.cpu = Duration::from_secs(2);
        invocation.limits.memory =
            invocation.limits.memory + invocation.limits.memory + ByteSize::mib(512);
        invocation.env =
            SANITIZER_OPTIONS.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
        let trial = self.lab.run(checked, &example.input, &example.expected, invocation)?;
        Ok(self.crash_in(&trial.errors, file, verdict))
    }

    /// `verdict` is that of the real run, which a check may have cut short in this one.
    pub fn crash_in(&self, errors: &str, file: &str, verdict: Verdict) -> Option<Diagnosis> {
        let crash::Crash { line, cause, detail } = crash::read(errors, file)?;
        let source = String::from_utf8_lossy(self.source);
        let code = text::shortened(source.lines().nth(line.checked_sub(1)?)?.trim(), 100);
        let message = match verdict {
            Verdict::Re | Verdict::Mle => msg!(
                "crash",
                file = self.name,
                line = line,
                cause = cause,
                code = code,
                detail = detail
            ),
            _ => msg!(
                "undefined-behaviour",
                file = self.name,
                line = line,
                cause = cause,
                code = code,
                detail = detail
            ),
        };
        Some(Diagnosis { line: Some(line), ..self.note(&message) })
    }

    /// The message's id is the diagnosis's kind.
    pub fn note(&self, message: &Message) -> Diagnosis {
        Diagnosis {
            kind: message.id().to_owned(),
            message: message.text(self.lab.judge.locale),
            line: None,
        }
    }

    pub fn on_valid(&self, input: &str) -> Result<Option<Trial>> {
        let Self { lab, student, .. } = *self;
        if !lab.can_validate() || lab.validate(input)?.is_none() {
            return Ok(None);
        }
        lab.trial(student, input, lab.impatient(student, Duration::ZERO))
    }
}
