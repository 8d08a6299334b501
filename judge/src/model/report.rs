//! The result of judging, in the shape of the JSON report.

use std::ops::Not;

use agon_sandbox::{Level, Usage};
use serde::{Deserialize, Serialize, Serializer};

use super::units::milliseconds;
use super::{AppliedLimits, Counterexample, Diagnosis, Excerpt, OwnFlags, Test, Verdict};

/// The result of judging one submission.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// The problem's id.
    pub problem: String,
    /// The id of the submission's language, or `outputs`.
    pub language: String,
    /// The sandbox in which it ran.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub sandbox: Level,
    /// The name of the worker that judged it, unless the machine that it was sent to did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub worker: Option<String>,
    /// The verdict of the first failing test, or else of the first subtask that lost points.
    pub verdict: Verdict,
    /// The points that it earned.
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    /// The points that it could have earned.
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    /// Whether the problem has no test but its samples, so that the score proves little.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub only_samples: bool,
    /// The user's own macros and standard, if it was built with any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub flags: Option<OwnFlags>,
    /// The compiler's messages.
    pub compile_log: String,
    /// The limits that held.
    pub limits: AppliedLimits,
    /// Each subtask's result.
    pub subtasks: Vec<SubtaskResult>,
    /// Each test's result. With exam feedback, only the samples are here.
    pub tests: Vec<TestResult>,
    /// The first failing test, where it may be shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub failure: Option<Failure>,
    /// Why the submission failed, once it has been diagnosed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diagnosis: Vec<Diagnosis>,
    /// A small input on which it fails, if diagnosis found one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub counterexample: Option<Counterexample>,
}

impl Report {
    /// Whether the judge failed on any test or subtask, so that the score cannot be trusted.
    pub fn has_judge_error(&self) -> bool {
        self.verdict == Verdict::Je
            || self.tests.iter().any(|test| test.verdict == Verdict::Je)
            || self.subtasks.iter().any(|subtask| subtask.verdict == Verdict::Je)
    }

    /// Leaves what exam feedback shows: the samples, and each subtask's verdict and score.
    pub fn conceal_hidden_tests(&mut self) {
        // An older report does not say which tests are samples, and a hidden one may be named so.
        for &index in self.subtasks.iter().flat_map(|subtask| &subtask.tests) {
            if let Some(test) = self.tests.get_mut(index) {
                test.sample.get_or_insert(false);
            }
        }
        // A diagnosis that was made with the hidden tests in view may quote them.
        if self.verdict != Verdict::Ce && !self.tests.iter().all(TestResult::is_sample) {
            self.diagnosis.clear();
            self.counterexample = None;
        }
        self.tests.retain(TestResult::is_sample);
        self.subtasks.iter_mut().for_each(|subtask| subtask.tests.clear());
        // The samples run first, so if one failed, the first failure is a sample's.
        if !self.tests.iter().any(|test| test.verdict.is_failure()) {
            self.failure = None;
        }
    }
}

/// The result of one subtask.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SubtaskResult {
    /// The subtask's name.
    pub name: String,
    /// The points earned.
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    /// The points that it is worth.
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    /// Its verdict.
    pub verdict: Verdict,
    /// The earlier group whose failure cost it its points.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub blocked_by: Option<String>,
    /// Its own tests, as positions in the report's.
    pub tests: Vec<usize>,
}

/// The result of one test.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TestResult {
    /// The test's name.
    pub name: String,
    /// Absent from reports that an older Agon stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sample: Option<bool>,
    /// Whether it is a case that the student added.
    #[serde(default, skip_serializing_if = "Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub own: bool,
    /// Its verdict.
    pub verdict: Verdict,
    /// The part of the test's worth that it earned, from 0 to 1.
    #[serde(serialize_with = "plain_number")]
    pub share: f64,
    /// What the checker gave it, for a subtask with a formula.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// The processor time that the submission used.
    pub cpu_ms: f64,
    /// The time that passed on the clock.
    pub wall_ms: f64,
    /// The most memory that the submission used.
    pub memory_kib: u64,
    /// The reason for the verdict.
    pub message: String,
    /// What the program wrote, if the test has no answer or the request keeps outputs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub written: Option<Written>,
}

/// What a program wrote on one test. The middle of a long text is left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Written {
    /// Its output, or for an interactive task the end of the conversation.
    pub output: String,
    /// What it wrote to standard error.
    pub stderr: String,
}

impl TestResult {
    /// A result with no points and no message. The caller fills in the rest.
    pub(crate) fn new(test: &Test, verdict: Verdict, usage: Usage) -> Self {
        Self {
            name: test.name.clone(),
            sample: Some(test.group == 0 && !test.is_own),
            own: test.is_own,
            verdict,
            share: 0.0,
            points: None,
            cpu_ms: milliseconds(usage.cpu),
            wall_ms: milliseconds(usage.wall),
            memory_kib: usage.memory.0 >> 10,
            message: String::new(),
            written: None,
        }
    }

    pub(crate) fn skipped(test: &Test) -> Self {
        Self::new(test, Verdict::Skipped, Usage::default())
    }

    /// Whether it comes from the problem's `samples/`, which students see.
    pub fn is_sample(&self) -> bool {
        self.sample.unwrap_or_else(|| self.name.starts_with("sample/"))
    }
}

/// What there is to see of the first failing test.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Failure {
    /// The test's name.
    pub test: String,
    /// The start of its input.
    pub input: Excerpt,
    /// Part of the right answer, where it may be shown.
    pub expected: Option<Excerpt>,
    /// Part of what the submission wrote.
    pub output: Option<Excerpt>,
    /// Whether a checker judged, so that `expected` is only one of the right outputs.
    pub checked: bool,
    /// What the submission wrote to standard error.
    pub stderr: String,
    /// The end of an interactive run: the judge's lines start with `<`, the program's with `>`.
    pub transcript: Vec<String>,
}

/// `30`, not `30.0`.
pub(crate) fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 {
        serializer.serialize_i64(*number as i64)
    } else {
        serializer.serialize_f64(*number)
    }
}
