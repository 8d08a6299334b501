//! Hunts for any input on which a solution fails.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::hunt::first_where;
use super::inputs::Inputs;
use super::lab::Lab;
use super::{Counterexample, Diagnosis, Explanation, Patient};
use crate::evaluate::bench::Bench;
use crate::message::msg;
use crate::prepare::Workshop;
use crate::submission::Content;
use crate::{Error, Event, Judge, Level, Observer, Problem, Request, Result, Submission, Verdict};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StressPlan {
    pub request: Request,
    pub seed: u64,
    pub tries: usize,
    pub duration: Duration,
    /// Earlier counterexamples, which are tried first.
    pub saved: Vec<String>,
    pub explain: bool,
}

impl StressPlan {
    pub fn new(request: Request, seed: u64, tries: usize, duration: Duration) -> Self {
        Self { request, seed, tries, duration, saved: Vec::new(), explain: true }
    }
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct StressReport {
    pub problem: String,
    pub language: String,
    pub sandbox: Level,
    /// `None` when no input made it fail, which proves nothing.
    pub verdict: Option<Verdict>,
    pub seed: u64,
    /// Inputs on which the solution was run and checked.
    pub tries: usize,
    pub seconds: f64,
    pub compile_log: String,
    pub diagnosis: Vec<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Counterexample>,
}

/// With no usable input in this many rounds, the generator or the reference is broken.
const BARREN_ROUNDS: u64 = 64;

impl Judge {
    pub fn stress(
        &self,
        problem: &Problem,
        submission: &Submission,
        plan: &StressPlan,
        observer: Observer,
    ) -> Result<StressReport> {
        let Content::Source { language, text, name } = &submission.0 else {
            return Err(Error::user(msg!("stress-needs-program")));
        };
        if problem.rules.exam {
            return Err(Error::user(msg!("stress-in-exam")));
        }
        let workshop = Workshop::new(self, problem);
        let program = self.solution(problem, language, name, text)?;
        observer(Event::Compiling);
        let suite = workshop.suite(true, observer)?;
        let bench = Bench::new(self, &suite)?;
        let (built, lab) = crate::parallel::both(
            || self.compile(&program),
            || Lab::new(&workshop, &bench, suite.limits(plan.request, Some(language)).0),
        );
        let lab = lab?;
        let inputs = Inputs::new(&lab);
        if inputs.is_empty() || !lab.can_answer() {
            return Err(
                Error::user(msg!("stress-needs-tools")).in_file(&problem.folder.path_of(""))
            );
        }
        let mut report = StressReport {
            problem: problem.id.clone(),
            language: language.id.clone(),
            sandbox: self.level()?,
            verdict: None,
            seed: plan.seed,
            tries: 0,
            seconds: 0.0,
            compile_log: String::new(),
            diagnosis: Vec::new(),
            counterexample: None,
        };
        let student = match built? {
            Ok(student) => student,
            Err(log) => {
                return Ok(StressReport {
                    verdict: Some(Verdict::Ce),
                    compile_log: program.with_name(&log, name),
                    ..report
                });
            }
        };
        inputs.round(plan.seed, 0)?;

        let (started, tries) = (Instant::now(), AtomicUsize::new(0));
        let attempt = |input: &str| {
            let Some(trial) = lab.trial(&student, input, lab.limits)? else { return Ok(None) };
            observer(Event::Tried { done: tries.fetch_add(1, Relaxed) + 1, total: plan.tries });
            // Only a failure needs the validator's word that the input was fair.
            let is_fair_failure =
                trial.ruling.verdict != Verdict::Ac && lab.validate(input)?.is_some();
            match trial.ruling.verdict {
                Verdict::Je if is_fair_failure => {
                    Err(Error::judge(msg!("stress-checker-failed", reason = trial.ruling.message)))
                }
                _ => Ok(is_fair_failure.then_some(trial)),
            }
        };
        let deadline = started + plan.duration;
        let saved = plan.saved.iter().filter(|_| lab.can_validate());
        let rounds = (0..plan.tries as u64)
            .take_while(|&round| round < BARREN_ROUNDS || tries.load(Relaxed) > 0);
        let found = match first_where(&lab, saved, deadline, |input| attempt(input))? {
            None => first_where(&lab, rounds, deadline, |&round| {
                inputs.round(plan.seed, round)?.map_or(Ok(None), |input| attempt(&input))
            })?,
            found => found,
        };
        (report.tries, report.seconds) =
            (tries.load(Relaxed), started.elapsed().as_millis() as f64 / 1000.0);
        let Some(found) = found else {
            return if report.tries > 0 { Ok(report) } else { Err(inputs.why_barren(plan.seed)) };
        };
        report.verdict = Some(found.ruling.verdict);
        let patient =
            Patient { lab: &lab, program: &program, student: &student, name, source: text };
        let explanation = match plan.explain {
            true => patient.explain(found, &[], None)?,
            false => Explanation { counterexample: Some(found), diagnosis: Vec::new() },
        };
        (report.diagnosis, report.counterexample) = explanation.publish();
        Ok(report)
    }
}
