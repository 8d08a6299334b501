//! Searches for any input on which a solution fails.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use agon_sandbox::Level;
use serde::Serialize;

use super::explain::{Explainer, Explanation};
use super::inputs::Inputs;
use super::own_case;
use super::search::first_where;
use super::trial::{Trial, TrialRunner};
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::run::Executable;
use crate::engine::test_runner::TestRunner;
use crate::engine::{Context, build, parallel, sources};
use crate::model::problem::is_users_own;
use crate::model::{
    Counterexample, Diagnosis, Error, Event, Observer, Problem, Request, Result, Submission,
    Verdict, msg,
};

/// How long, and with which inputs, to search for a failure.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StressPlan {
    /// The limits under which the solution runs.
    pub request: Request,
    /// Chooses the inputs. The same seed gives the same ones.
    pub seed: u64,
    /// The most inputs to generate.
    pub tries: usize,
    /// The longest time to search.
    pub duration: Duration,
    /// Earlier counterexamples, which are tried first.
    pub saved: Vec<String>,
    /// Whether to shrink and diagnose the input that is found.
    pub explain: bool,
}

impl StressPlan {
    /// Makes a plan with no saved inputs, which explains what it finds.
    pub fn new(request: Request, seed: u64, tries: usize, duration: Duration) -> Self {
        Self { request, seed, tries, duration, saved: Vec::new(), explain: true }
    }
}

/// What a search for a failing input found.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct StressReport {
    /// The problem's id.
    pub problem: String,
    /// The id of the solution's language.
    pub language: String,
    /// The sandbox in which it ran.
    pub sandbox: Level,
    /// The verdict on the input that was found. `None` means that none was, which proves nothing.
    pub verdict: Option<Verdict>,
    /// The plan's seed, for repeating the search.
    pub seed: u64,
    /// Inputs on which the solution was run and checked.
    pub tries: usize,
    /// How long the search took.
    pub seconds: f64,
    /// The compiler's messages, if the solution did not compile.
    pub compile_log: String,
    /// Why the solution fails, where that is known.
    pub diagnosis: Vec<Diagnosis>,
    /// The input that was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Counterexample>,
    /// The whole of the trusted solution's output for it, unless the task is a conversation.
    #[serde(skip)]
    pub answer: Option<String>,
}

/// With no usable input in this many rounds, the generator or the reference is broken.
const ROUNDS_FOR_FIRST_INPUT: u64 = 64;

pub fn stress(
    context: &Context,
    problem: &Problem,
    submission: &Submission,
    plan: &StressPlan,
    observer: Observer,
) -> Result<StressReport> {
    let source =
        submission.source_file().ok_or_else(|| Error::user(msg!("stress-needs-program")))?;
    if problem.rules.exam {
        return Err(Error::user(msg!("stress-in-exam")));
    }
    let programs = ProblemPrograms::new(context, problem);
    let program = sources::solution(context, problem, source)?;
    observer(Event::Compiling);
    let suite = prepare::suite(&programs, true, observer)?;
    let test_runner = TestRunner::new(context, &suite)?;
    let (limits, _) = suite.rules.limits(plan.request, Some(&source.language));
    let mut runner = TrialRunner::new(&programs, &test_runner, limits);
    let compile = || build::compile(context, &program);
    let (built, added) = parallel::both(compile, || runner.add_reference_and_validator());
    added?;
    if Inputs::new(&runner).is_empty() || !runner.can_answer() {
        return Err(Error::user(msg!("stress-needs-tools", problem = problem.id)));
    }
    if problem.reference.as_ref().is_some_and(|brute| is_users_own(&brute.file)) {
        own_case::require_right_on_samples(&runner)?;
    }
    let mut report = StressReport {
        problem: problem.id.clone(),
        language: source.language.id.clone(),
        sandbox: context.confinement()?.level,
        verdict: None,
        seed: plan.seed,
        tries: 0,
        seconds: 0.0,
        compile_log: String::new(),
        diagnosis: Vec::new(),
        counterexample: None,
        answer: None,
    };
    let student = match built? {
        Ok(student) => student,
        Err(log) => {
            let compile_log = program.with_name(&log, &source.name);
            return Ok(StressReport { verdict: Some(Verdict::Ce), compile_log, ..report });
        }
    };
    if let Some(found) = first_failure(&runner, &student, plan, observer, &mut report)? {
        report.verdict = Some(found.ruling.verdict);
        let explanation = if plan.explain {
            Explainer { runner: &runner, student: &student, source }.explain(found, &[], None)?
        } else {
            Explanation::new(None, Some(found))
        };
        let found = explanation.counterexample.as_ref().filter(|_| !runner.is_dialogue());
        report.answer = found.map(|trial| trial.expected.clone());
        report.counterexample = explanation.counterexample.map(Trial::into_counterexample);
        report.diagnosis = explanation.diagnosis;
    }
    Ok(report)
}

/// Tries the saved inputs and then fresh ones, and counts them in the report.
fn first_failure(
    runner: &TrialRunner,
    student: &Executable,
    plan: &StressPlan,
    observer: Observer,
    report: &mut StressReport,
) -> Result<Option<Trial>> {
    let inputs = Inputs::new(runner);
    // Building the first generator is not part of the search's time.
    inputs.round(plan.seed, 0)?;
    let started = Instant::now();
    let tries = AtomicUsize::new(0);
    let attempt = |input: &str| {
        let Some(trial) = runner.trial(student, input, runner.limits)? else { return Ok(None) };
        observer(Event::Tried { done: tries.fetch_add(1, Relaxed) + 1, total: plan.tries });
        // Only a failure needs the validator's word that the input was fair.
        if trial.ruling.verdict == Verdict::Ac || runner.validate(input)?.is_none() {
            return Ok(None);
        } else if trial.ruling.verdict == Verdict::Je {
            return Err(Error::judge(msg!("stress-checker-failed", reason = trial.ruling.message)));
        }
        Ok(Some(trial))
    };
    let deadline = started + plan.duration;
    let saved = plan.saved.iter().filter(|_| runner.can_validate());
    let mut found = first_where(runner, saved, deadline, |input| attempt(input))?;
    if found.is_none() {
        let goes_on = |round: &u64| *round < ROUNDS_FOR_FIRST_INPUT || tries.load(Relaxed) > 0;
        found =
            first_where(runner, (0..plan.tries as u64).take_while(goes_on), deadline, |&round| {
                inputs.round(plan.seed, round)?.map_or(Ok(None), |input| attempt(&input))
            })?;
    }
    report.tries = tries.load(Relaxed);
    report.seconds = started.elapsed().as_millis() as f64 / 1000.0;
    if report.tries > 0 { Ok(found) } else { Err(inputs.why_no_input(plan.seed)) }
}
