//! Searches for any input on which a solution fails.

mod hunt;

use std::time::Duration;

use agon_sandbox::Level;
use serde::Serialize;

use self::hunt::Hunt;
use super::explainer::{Explainer, Explanation};
use super::inputs::Inputs;
use super::trial::{Trial, TrialRunner};
use super::{failure, own_case, structure};
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::test_runner::TestRunner;
use crate::engine::{Context, build, parallel, sources};
use crate::model::problem::{TestSource, is_users_own};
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

/// After a saved input that fails for no known cause, this many others are tried.
const FEW_ROUNDS: usize = 200;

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
    let has_own_brute = problem.reference.as_ref().is_some_and(|brute| is_users_own(&brute.file));
    // Tests that must be generated or answered first would keep the search waiting.
    let is_ready = |test: &TestSource| test.generator().is_none() && test.answer.is_some();
    let samples_only = has_own_brute || !problem.tests.iter().all(is_ready);
    let suite = prepare::suite(&programs, samples_only, observer)?;
    let test_runner = TestRunner::new(context, &suite)?;
    let (limits, _) = suite.rules.limits(plan.request, Some(&source.language));
    let mut runner = TrialRunner::new(&programs, &test_runner, limits);
    runner.effort = plan.request.effort();
    runner.observer = observer;
    let compile = || build::compile(context, &program);
    let (built, added) = parallel::both(compile, || runner.add_reference_and_validator());
    added?;
    let can_vary_tests = runner.can_validate() && !structure::examples(&runner)?.is_empty();
    if Inputs::new(&runner).is_empty() && !can_vary_tests || !runner.can_answer() {
        return Err(Error::user(msg!("stress-needs-tools", problem = problem.id)));
    }
    if has_own_brute {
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
    let explainer = Explainer { runner: &runner, student: &student, source };
    let hunt = Hunt::new(&runner, &student, (plan.seed, plan.tries, plan.duration))?;
    let mut found = hunt
        .among_saved(&plan.saved)?
        .map(|saved| explained(&explainer, plan, saved))
        .transpose()?;
    // Another input may show the cause that a saved one does not.
    if found.as_ref().is_none_or(|found| plan.explain && found.diagnosis.is_empty()) {
        let fresh =
            hunt.among_tests_and_fresh(if found.is_some() { FEW_ROUNDS } else { plan.tries })?;
        let fresh = fresh.map(|fresh| explained(&explainer, plan, fresh)).transpose()?;
        found = fresh.filter(|fresh| found.is_none() || !fresh.diagnosis.is_empty()).or(found);
    }
    (report.tries, report.seconds) = hunt.tally()?;
    if let Some(explanation) = found {
        let trial = explanation.counterexample.as_ref();
        report.verdict = trial.map(|trial| trial.ruling.verdict);
        report.answer = trial.filter(|_| !runner.is_dialogue()).map(|it| it.expected.clone());
        (report.diagnosis, report.counterexample) = explanation.into_parts(runner.programs.problem);
    }
    Ok(report)
}

/// It always has a counterexample.
fn explained(explainer: &Explainer, plan: &StressPlan, found: Trial) -> Result<Explanation> {
    if !plan.explain {
        return Ok(Explanation::new(None, Some(found)));
    }
    let mut explanation = failure::explain(explainer, found.clone(), &[], None)?;
    explanation.counterexample.get_or_insert(found);
    Ok(explanation)
}
