//! Proves a problem sound. Each check is remembered by everything that it depends on, so that only
//! what has changed is done again.

mod bounds;
mod declared;
mod inputs;
mod junk;
mod solutions;
mod timing;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::build::testlib;
use crate::engine::parallel::{self, lock};
use crate::engine::prepare::{self, ProblemPrograms};
use crate::engine::store::Key;
use crate::engine::{Context, user_files};
use crate::load::pins;
use crate::model::checktestdata::is_grammar;
use crate::model::problem::MANIFEST;
use crate::model::report::plain_number;
use crate::model::{
    Event, Fault, Finding, Locale, Message, Observer, Problem, Result, SubtaskResult, Suite,
    TestSource, Verdict, msg,
};

/// Findings that make a problem less than it could be, while its verdicts stay as they were meant.
const WEAKNESSES: [&str; 7] = [
    "duplicate-test",
    "time-limit-tight",
    "time-limit-loose",
    "validator-accepts-junk",
    "checker-accepts-junk",
    "checker-crashes-on-junk",
    "answer-rejected",
];

/// What checking a problem found.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// The problem's id.
    pub problem: String,
    /// Whether there are no findings.
    pub sound: bool,
    /// How many tests it has.
    pub tests: usize,
    /// The faults that make it unsound.
    pub findings: Vec<Finding>,
    /// With `strict = false`, the findings that do not make it unsound.
    pub weaknesses: Vec<Finding>,
    /// What could not be checked, for want of a validator or a reference.
    pub notes: Vec<String>,
    /// How each of its solutions did.
    pub solutions: Vec<SolutionResult>,
    /// How many checks were run.
    pub checks_run: usize,
    /// How many were not run again, because nothing that they depend on has changed.
    pub checks_unchanged: usize,
}

impl Verification {
    /// Adds a fault that changes no verdict, in one of the problem's files. The message's id is its
    /// kind. It makes the problem unsound, unless that has `strict = false`.
    pub fn add_weakness(&mut self, problem: &Problem, file: &str, fault: &Message, locale: Locale) {
        let file = problem.folder.path_of(file).display().to_string();
        let list = if problem.strict { &mut self.findings } else { &mut self.weaknesses };
        list.push(Finding { kind: fault.id(), file, message: fault.text(locale) });
        self.sound &= !problem.strict;
    }
}

/// How one of a problem's own solutions did.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SolutionResult {
    /// The solution's name.
    pub name: String,
    /// Its verdict.
    pub verdict: Verdict,
    /// The points that it earned.
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    /// Its result on each subtask.
    pub subtasks: Vec<SubtaskResult>,
    /// The processor time of its slowest accepted test.
    pub cpu_ms: f64,
    /// Whether it did what `expected.toml` says of it.
    pub as_declared: bool,
}

struct Verifier<'a> {
    context: &'a Context,
    problem: &'a Problem,
    programs: &'a ProblemPrograms<'a>,
    suite: Suite,
    observer: Observer<'a>,
    findings: Mutex<Vec<Finding>>,
    notes: Mutex<Vec<Message>>,
    run: AtomicUsize,
    unchanged: AtomicUsize,
}

/// With `pin`, first rewrites `hashes.toml` from the tests as they are now generated.
pub fn verify(
    context: &Context,
    problem: &Problem,
    pin: bool,
    observer: Observer,
) -> Result<Verification> {
    problem.require_hidden_tests()?;
    context.retry_if_cache_damaged(|| {
        let programs = ProblemPrograms::new(context, problem);
        let (declared, unjudged) = solutions::Declared::read_all(context, problem)?;
        solutions::precompile_if_worthwhile(context, &declared)?;
        // Generating waits on two compilers, and the other cores have solutions to build.
        let (suite, warmed) = parallel::both(
            || {
                precompile_testlib(&programs)?;
                prepare::suite(&programs, false, observer)
            },
            || solutions::build_unproven(context, &declared),
        );
        warmed?;
        let suite = match suite {
            Err(error) if error.fault() == Fault::Judge && error.is_about_a_file() => {
                let findings = vec![error.into_finding(context.locale)];
                let problem = problem.id.clone();
                return Ok(Verification { problem, findings, ..Verification::default() });
            }
            suite => suite?,
        };
        let verifier = Verifier {
            context,
            problem,
            programs: &programs,
            suite,
            observer,
            findings: Mutex::default(),
            notes: Mutex::default(),
            run: 0.into(),
            unchanged: 0.into(),
        };
        let mut verification = verifier.verify(&declared, pin)?;
        if !unjudged.is_empty() {
            let note = msg!("note-no-compiler", names = unjudged.join(", "));
            verification.notes.push(note.text(context.locale));
        }
        Ok(verification)
    })
}

/// A program that cannot be read is reported when it is needed.
fn precompile_testlib(programs: &ProblemPrograms) -> Result<()> {
    let problem = programs.problem;
    let generators = problem.tests.iter().filter_map(TestSource::generator);
    let calls = generators.chain(&problem.validators).chain(problem.task.programs());
    let calls: BTreeMap<_, _> = calls.map(|call| (&call.file, call)).collect();
    let tools: Vec<_> = calls.values().flat_map(|call| programs.tool(call)).collect();
    testlib::precompile_for(
        programs.context,
        &Vec::from_iter(tools.iter().map(|tool| &tool.program)),
    )
}

impl Verifier<'_> {
    fn verify(&self, declared: &[solutions::Declared], pin: bool) -> Result<Verification> {
        self.check_points();
        self.check_pins(pin)?;
        self.check_duplicates();
        let fault_of_problem = |checked: Result<()>| match checked {
            Err(error) if error.fault() == Fault::Judge && error.is_about_a_file() => {
                let text = error.text(self.context.locale);
                let mut finding = error.into_finding(self.context.locale);
                if is_grammar(&finding.file) {
                    // After the cause comes the grammar's line, with its number.
                    finding.message += text.split_once(&finding.message).unwrap_or_default().1;
                }
                lock(&self.findings).push(finding);
                Ok(())
            }
            checked => checked,
        };
        let mut solutions = Vec::new();
        let (judged, inputs) = parallel::both(
            || self.check_solutions(declared).map(|results| solutions = results),
            || [self.check_inputs(), self.check_generators(), self.check_checker()],
        );
        [judged].into_iter().chain(inputs).try_for_each(fault_of_problem)?;

        let mut findings = std::mem::take(&mut *lock(&self.findings));
        findings.sort_by(|a, b| {
            (&a.file, a.kind)
                .cmp(&(&b.file, b.kind))
                .then_with(|| natord::compare(&a.message, &b.message))
        });
        findings.dedup_by(|a, b| (&a.file, &a.message) == (&b.file, &b.message));
        let (weaknesses, findings): (Vec<_>, Vec<_>) = findings
            .into_iter()
            .partition(|finding| !self.problem.strict && WEAKNESSES.contains(&finding.kind));
        let left_out = &self.problem.validators_left_out;
        let names: Vec<_> = self.problem.bounds.iter().map(|bound| bound.name.as_str()).collect();
        let notes = [
            self.problem.validators.is_empty().then(|| msg!("note-no-validator")),
            (self.problem.validators.is_empty() && !names.is_empty())
                .then(|| msg!("note-bounds-unchecked", names = names.join(", "))),
            (!left_out.is_empty())
                .then(|| msg!("note-validators-left-out", names = left_out.join(", "))),
            self.problem.reference.is_none().then(|| msg!("note-no-reference")),
        ];
        Ok(Verification {
            problem: self.problem.id.clone(),
            sound: findings.is_empty(),
            tests: self.suite.tests.len(),
            findings,
            weaknesses,
            notes: notes
                .iter()
                .flatten()
                .chain(&*lock(&self.notes))
                .map(|note| note.text(self.context.locale))
                .collect(),
            solutions,
            checks_run: self.run.load(Relaxed),
            checks_unchanged: self.unchanged.load(Relaxed),
        })
    }

    fn note(&self, message: Message) {
        lock(&self.notes).push(message);
    }

    /// The message's id is the finding's kind.
    fn find(&self, file: &str, message: &Message) {
        let file = self.problem.folder.path_of(file).display().to_string();
        let finding =
            Finding { kind: message.id(), file, message: message.text(self.context.locale) };
        lock(&self.findings).push(finding);
    }

    /// Remembers only a result that `is_good`, so that a fault is always seen afresh.
    fn check<T: Serialize + DeserializeOwned>(
        &self,
        key: &Key,
        run: impl FnOnce() -> Result<T>,
        is_good: impl FnOnce(&T) -> bool,
    ) -> Result<T> {
        if let Some(known) = self.context.store().recall(key) {
            self.unchanged.fetch_add(1, Relaxed);
            return Ok(known);
        }
        let result = run()?;
        if is_good(&result) {
            self.context.store().remember(key, &result)?;
        }
        (self.observer)(Event::Checked { done: self.run.fetch_add(1, Relaxed) + 1 });
        Ok(result)
    }

    fn check_points(&self) {
        let total = self.problem.max_score();
        let wanted = self.problem.intended_score;
        if (total - wanted).abs() > 1e-3 {
            self.find(MANIFEST, &msg!("points-do-not-add-up", total, wanted));
        }
    }

    fn check_pins(&self, rewrite: bool) -> Result<()> {
        let generates = self.problem.tests.iter().any(|test| test.generator().is_some());
        if let Some(folder) = self.problem.folder.disk_path().filter(|_| rewrite && generates) {
            let path = folder.join(pins::FILE);
            let pins = pins::render(self.problem, &self.suite.tests);
            return user_files::replace(&path, pins.as_bytes());
        }
        let Some(pinned) = pins::read(self.problem)? else { return Ok(()) };
        let differs = |(name, pin): &(&str, String)| pinned.get(*name) != Some(pin);
        if let Some((test, _)) = pins::of(self.problem, &self.suite.tests).find(differs) {
            self.find(pins::FILE, &msg!("pin-differs", test));
        }
        Ok(())
    }
}
