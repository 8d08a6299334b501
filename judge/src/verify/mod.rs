//! Proves a problem sound. Each check is remembered by everything that it depends on, so that only
//! what has changed is done again.

mod declared;
mod inputs;
mod junk;
mod solutions;
mod timing;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::gate::lock;
use crate::message::msg;
use crate::prepare::{Suite, Workshop};
use crate::problem::{Input, pins};
use crate::store::Key;
use crate::{
    Event, Fault, Judge, Message, Observer, Problem, Result, SubtaskResult, Verdict, parallel,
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

#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Verification {
    pub problem: String,
    pub sound: bool,
    pub tests: usize,
    pub findings: Vec<Finding>,
    /// With `strict = false`, the findings that do not make it unsound.
    pub weaknesses: Vec<Finding>,
    /// What could not be checked, for want of a validator or a reference.
    pub notes: Vec<String>,
    pub solutions: Vec<SolutionResult>,
    pub checks_run: usize,
    /// Checks that were not run again, because nothing that they depend on has changed.
    pub checks_unchanged: usize,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub kind: &'static str,
    pub file: String,
    /// The cause, and on a line of its own the fix.
    pub message: String,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SolutionResult {
    pub name: String,
    pub verdict: Verdict,
    #[serde(serialize_with = "crate::report::plain_number")]
    pub score: f64,
    pub subtasks: Vec<SubtaskResult>,
    /// Its slowest accepted test.
    pub cpu_ms: f64,
    pub as_declared: bool,
}

struct Verifier<'a> {
    judge: &'a Judge,
    problem: &'a Problem,
    workshop: &'a Workshop<'a>,
    suite: Suite,
    observer: Observer<'a>,
    findings: Mutex<Vec<Finding>>,
    run: AtomicUsize,
    unchanged: AtomicUsize,
}

impl Judge {
    /// With `pin`, first rewrites `hashes.toml` from the tests as they are now generated.
    pub fn verify(&self, problem: &Problem, pin: bool, observer: Observer) -> Result<Verification> {
        self.mending(|| {
            let workshop = Workshop::new(self, problem);
            let (declared, unjudged) = solutions::Declared::read_all(&workshop)?;
            solutions::precompile_if_worthwhile(&workshop, &declared)?;
            // Generating waits on two compilers, and the other cores have solutions to build.
            let (suite, warmed) = parallel::both(
                || workshop.suite(false, observer),
                || solutions::build_unproven(&workshop, &declared),
            );
            warmed?;
            let suite = match suite {
                Err(error) if error.fault() == Fault::Judge && error.is_about_a_file() => {
                    let findings = vec![error.into_finding(self.locale)];
                    return Ok(Verification {
                        problem: problem.id.clone(),
                        findings,
                        ..Verification::default()
                    });
                }
                suite => suite?,
            };
            let verifier = Verifier {
                judge: self,
                problem,
                workshop: &workshop,
                suite,
                observer,
                findings: Mutex::default(),
                run: 0.into(),
                unchanged: 0.into(),
            };
            let mut verification = verifier.verify(&declared, pin)?;
            if !unjudged.is_empty() {
                verification
                    .notes
                    .push(msg!("note-no-compiler", names = unjudged.join(", ")).text(self.locale));
            }
            Ok(verification)
        })
    }
}

impl Verifier<'_> {
    fn verify(&self, declared: &[solutions::Declared], pin: bool) -> Result<Verification> {
        self.check_points();
        self.check_pins(pin)?;
        self.check_duplicates();
        let fault_of_problem = |checked: Result<()>| match checked {
            Err(error) if error.fault() == Fault::Judge && error.is_about_a_file() => {
                lock(&self.findings).push(error.into_finding(self.judge.locale));
                Ok(())
            }
            checked => checked,
        };
        let mut solutions = Vec::new();
        let (judged, inputs) = parallel::both(
            || self.check_solutions(declared).map(|results| solutions = results),
            || [self.check_inputs(), self.check_generators(), self.check_junk()],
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
        let notes = [
            (self.problem.validator.is_none(), msg!("note-no-validator")),
            (self.problem.reference.is_none(), msg!("note-no-reference")),
        ];
        Ok(Verification {
            problem: self.problem.id.clone(),
            sound: findings.is_empty(),
            tests: self.suite.tests.len(),
            findings,
            weaknesses,
            notes: notes
                .iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, note)| note.text(self.judge.locale))
                .collect(),
            solutions,
            checks_run: self.run.load(Relaxed),
            checks_unchanged: self.unchanged.load(Relaxed),
        })
    }

    /// The message's id is the finding's kind.
    fn find(&self, file: &str, message: &Message) {
        let file = self.problem.folder.path_of(file).display().to_string();
        lock(&self.findings).push(Finding {
            kind: message.id(),
            file,
            message: message.text(self.judge.locale),
        });
    }

    /// Remembers only a result that `is_good`, so that a fault is always seen afresh.
    fn check<T: Serialize + DeserializeOwned>(
        &self,
        key: &Key,
        run: impl FnOnce() -> Result<T>,
        is_good: impl FnOnce(&T) -> bool,
    ) -> Result<T> {
        if let Some(known) = self.judge.store.recall(key) {
            self.unchanged.fetch_add(1, Relaxed);
            return Ok(known);
        }
        let result = run()?;
        if is_good(&result) {
            self.judge.store.remember(key, &result)?;
        }
        (self.observer)(Event::Checked { done: self.run.fetch_add(1, Relaxed) + 1 });
        Ok(result)
    }

    fn check_points(&self) {
        let (total, wanted) = (self.problem.max_score(), self.problem.rules.max_score);
        if (total - wanted).abs() > 1e-3 {
            self.find(
                "problem.toml",
                &msg!("points-do-not-add-up", total = total, wanted = wanted),
            );
        }
    }

    fn check_pins(&self, rewrite: bool) -> Result<()> {
        let generates =
            self.problem.tests.iter().any(|test| matches!(test.input, Input::Generated(_)));
        if let Some(folder) = self.problem.folder.disk_path().filter(|_| rewrite && generates) {
            let path = folder.join(pins::FILE);
            let pins = pins::render(self.problem, &self.suite.tests);
            return crate::user_files::replace(&path, pins.as_bytes());
        }
        let Some(pinned) = pins::read(self.problem)? else { return Ok(()) };
        if let Some((test, _)) = pins::of(self.problem, &self.suite.tests)
            .find(|(name, pin)| pinned.get(*name) != Some(pin))
        {
            self.find(pins::FILE, &msg!("pin-differs", test = test));
        }
        Ok(())
    }
}
