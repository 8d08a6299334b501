//! The one way from a submission to a report: compile, run, check, score.

pub(crate) mod batch;
pub(crate) mod bench;
mod formula;
mod interact;
mod passes;
mod session;

use std::time::Duration;

use agon_sandbox::Limits;
use serde::{Deserialize, Serialize};

use self::bench::Bench;
use self::session::Session;
use crate::compile::Built;
use crate::message::msg;
use crate::prepare::{Suite, Workshop};
use crate::program::Program;
use crate::report::milliseconds;
use crate::score;
use crate::store::Blob;
use crate::submission::{Content, match_outputs};
use crate::{
    AppliedLimits, ByteSize, Error, Judge, Language, Problem, Report, Result, Rules, Submission,
    SubtaskResult, TestResult, Verdict, parallel,
};

/// How to judge.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    pub samples_only: bool,
    /// Run on past failures.
    pub all: bool,
    /// Replaces the problem's limit and the language's allowance.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<ByteSize>,
    /// Reveal nothing of the hidden tests, even where the problem would.
    pub exam: bool,
}

#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Tests are being generated.
    Preparing {
        done: usize,
        total: usize,
    },
    Compiling,
    /// `import` has begun on this package.
    Importing {
        name: &'a str,
    },
    /// `verify` has finished this many checks.
    Checked {
        done: usize,
    },
    /// `stress` has tried this many inputs.
    Tried {
        done: usize,
        total: usize,
    },
    /// A test has its final result. These come in test order.
    Tested {
        done: usize,
        total: usize,
        result: &'a TestResult,
    },
}

/// Called from several threads.
pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);

/// All that judging needs, by digest, so that it could travel to another machine.
#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub suite: Suite,
    pub entry: Entry,
    pub request: Request,
    /// Whether a time limit that was passed beside other programs is tried again alone.
    pub confirms_slowness: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Entry {
    Program(Program),
    /// One for each test.
    Outputs(Vec<Option<Blob>>),
}

impl Entry {
    fn program(&self) -> Option<&Program> {
        match self {
            Self::Program(program) => Some(program),
            Self::Outputs(_) => None,
        }
    }
}

impl Request {
    pub(crate) fn limits(
        &self,
        base: Limits,
        language: Option<&Language>,
    ) -> (Limits, AppliedLimits) {
        let time_factor = language
            .filter(|_| self.time_limit.is_none())
            .map_or(1.0, |language| language.time_factor);
        let time = self.time_limit.unwrap_or(base.cpu).mul_f64(time_factor);
        let limits = Limits::new(time, self.memory_limit.unwrap_or(base.memory), base.output);
        let extra = language.map(|language| language.memory_extra).unwrap_or_default();
        (
            limits,
            AppliedLimits {
                time_ms: milliseconds(time),
                time_factor,
                memory_kib: (limits.memory + extra).0 >> 10,
                memory_extra_kib: extra.0 >> 10,
            },
        )
    }
}

impl Rules {
    /// Those that hold for a submission in this language.
    pub fn applied_limits(&self, language: &Language) -> AppliedLimits {
        self.limits(Request::default(), Some(language)).1
    }

    pub(crate) fn limits(
        &self,
        request: Request,
        language: Option<&Language>,
    ) -> (Limits, AppliedLimits) {
        let Rules { time_limit, memory_limit, output_limit, exact_time_limit, .. } = *self;
        let request = Request {
            time_limit: request.time_limit.or(exact_time_limit.then_some(time_limit)),
            ..request
        };
        request.limits(Limits::new(time_limit, memory_limit, output_limit), language)
    }
}

impl Suite {
    pub fn limits(&self, request: Request, language: Option<&Language>) -> (Limits, AppliedLimits) {
        self.rules.limits(request, language)
    }

    /// Whether a test is more than one output that an answer can be written for.
    pub fn is_dialogue(&self) -> bool {
        self.interactor.is_some() || self.rules.passes > 1
    }
}

/// The overall verdict of a submission that compiled.
pub(crate) fn first_failure(tests: &[TestResult], subtasks: &[SubtaskResult]) -> Verdict {
    let verdicts = tests.iter().map(|test| test.verdict);
    let mut verdicts = verdicts.chain(subtasks.iter().map(|subtask| subtask.verdict));
    verdicts.find(|verdict| verdict.is_failure()).unwrap_or(Verdict::Ac)
}

/// Whether every test that was run crashed, as all would with a runtime that cannot start.
fn never_ran_well(tests: &[TestResult]) -> bool {
    let crashed = |test: &TestResult| matches!(test.verdict, Verdict::Re | Verdict::Mle);
    tests.iter().any(crashed)
        && tests.iter().all(|test| crashed(test) || test.verdict == Verdict::Skipped)
}

impl Judge {
    /// The submission is always really run; only its build and the tests come from the cache.
    pub fn judge(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        observer: Observer,
    ) -> Result<Report> {
        self.mending(|| {
            let (job, built) =
                self.job(&Workshop::new(self, problem), submission, request, observer)?;
            let mut report = self.evaluate_built(&job, built, observer)?;
            if let (Content::Source { name, .. }, Entry::Program(program)) =
                (&submission.0, &job.entry)
            {
                report.compile_log = program.with_name(&report.compile_log, name);
                if let Some(failure) = &mut report.failure {
                    failure.stderr = program.with_name(&failure.stderr, name);
                }
            }
            Ok(report)
        })
    }

    /// The submission and the checker are compiled while the tests are generated.
    fn job(
        &self,
        workshop: &Workshop,
        submission: &Submission,
        request: Request,
        observer: Observer,
    ) -> Result<(Job, Option<Built>)> {
        let problem = workshop.problem;
        if request.samples_only && problem.groups[0].tests.is_empty() {
            return Err(Error::user(msg!("no-samples", problem = problem.id)));
        }
        let prepare = || workshop.pinned_suite(request.samples_only, observer);
        let (suite, entry, built) = match &submission.0 {
            Content::Source { language, text, name } => {
                self.toolchain(language)?;
                let program = self.solution(problem, language, name, text)?;
                observer(Event::Compiling);
                // This only fills the cache. The bench meets any failure again.
                let build_tools = || {
                    [&problem.checker, &problem.interactor].into_iter().flatten().for_each(|call| {
                        drop(workshop.tool(call).and_then(|tool| workshop.executable(&tool)))
                    })
                };
                let (built, (suite, ())) = parallel::both(
                    || self.compile(&program),
                    || parallel::both(prepare, build_tools),
                );
                (suite?, Entry::Program(program), Some(built?))
            }
            Content::Outputs(outputs) => {
                let suite = prepare()?;
                let matched = match_outputs(&self.store, problem, outputs, &suite.tests)?;
                (suite, Entry::Outputs(matched), None)
            }
        };
        Ok((Job { suite, entry, request, confirms_slowness: true }, built))
    }

    pub(crate) fn evaluate(&self, job: &Job, observer: Observer) -> Result<Report> {
        let built = job.entry.program().map(|program| self.compile(program)).transpose()?;
        self.evaluate_built(job, built, observer)
    }

    fn evaluate_built(
        &self,
        job: &Job,
        built: Option<Built>,
        observer: Observer,
    ) -> Result<Report> {
        let Job { suite, entry, request, .. } = job;
        let language = entry.program().map(|program| self.languages.named(&program.language));
        let language = language.transpose()?.map(|language| &**language);
        let (limits, applied) = suite.limits(*request, language);
        let exam = request.exam || suite.rules.exam;
        let (tests, failure, compile_log) = match &built {
            Some(Err(log)) => {
                (suite.tests.iter().map(TestResult::skipped).collect(), None, log.clone())
            }
            _ => {
                let executable = built.as_ref().and_then(|built| built.as_ref().ok());
                let observer: Observer = if exam { &|_| () } else { observer };
                let (tests, failure) =
                    Session::new(&Bench::new(self, suite)?, job, executable, limits)
                        .run(observer)?;
                if let Some(executable) = executable.filter(|_| never_ran_well(&tests)) {
                    self.require_working_runtime(&executable.language)?;
                }
                (
                    tests,
                    failure,
                    executable.map(|executable| executable.build.log.clone()).unwrap_or_default(),
                )
            }
        };
        let subtasks = self.subtasks(suite, &tests)?;
        let mut report = Report {
            problem: suite.problem.clone(),
            language: language.map_or("outputs", |language| &language.id).to_owned(),
            sandbox: self.level()?,
            verdict: if matches!(built, Some(Err(_))) {
                Verdict::Ce
            } else {
                first_failure(&tests, &subtasks)
            },
            score: score::total(&subtasks),
            max_score: score::rounded(subtasks.iter().map(|subtask| subtask.max_score).sum()),
            compile_log,
            limits: applied,
            subtasks,
            tests,
            failure,
            diagnosis: Vec::new(),
            counterexample: None,
        };
        if exam {
            report.conceal_hidden_tests();
        }
        Ok(report)
    }
}
