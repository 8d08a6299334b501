//! The result of judging, in the shape of the JSON report.

use agon_sandbox::{Level, Usage};
use serde::{Deserialize, Serialize, Serializer};

use super::diagnosis::{Counterexample, Diagnosis};
use super::excerpt::Excerpt;
use super::request::AppliedLimits;
use super::suite::Test;
use super::units::milliseconds;
use super::verdict::Verdict;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    pub problem: String,
    pub language: String,
    pub sandbox: Level,
    /// That of the first failing test, or else of the first subtask that lost points.
    pub verdict: Verdict,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    pub compile_log: String,
    pub limits: AppliedLimits,
    pub subtasks: Vec<SubtaskResult>,
    /// With exam feedback, the samples alone.
    pub tests: Vec<TestResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Failure>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diagnosis: Vec<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Counterexample>,
}

impl Report {
    /// Even behind an earlier failure, a judge error makes the score untrustworthy.
    pub fn has_judge_error(&self) -> bool {
        let verdicts = self
            .tests
            .iter()
            .map(|test| test.verdict)
            .chain(self.subtasks.iter().map(|subtask| subtask.verdict));
        verdicts.chain([self.verdict]).any(|verdict| verdict == Verdict::Je)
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
        if !self.tests.iter().all(TestResult::is_sample) {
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SubtaskResult {
    pub name: String,
    #[serde(serialize_with = "plain_number")]
    pub score: f64,
    #[serde(serialize_with = "plain_number")]
    pub max_score: f64,
    pub verdict: Verdict,
    /// The earlier group whose failure cost it its points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked_by: Option<String>,
    /// Its own tests, as positions in the report's.
    pub tests: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TestResult {
    pub name: String,
    /// Absent from reports that an older Agon stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sample: Option<bool>,
    pub verdict: Verdict,
    /// The part of the test's worth that it earned, from 0 to 1.
    #[serde(serialize_with = "plain_number")]
    pub share: f64,
    /// What the checker gave it, for a subtask with a formula.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    pub cpu_ms: f64,
    pub wall_ms: f64,
    pub memory_kib: u64,
    pub message: String,
}

impl TestResult {
    /// A result with no points and no message. The caller fills in the rest.
    pub(crate) fn new(test: &Test, verdict: Verdict, usage: Usage) -> Self {
        Self {
            name: test.name.clone(),
            sample: Some(test.group == 0),
            verdict,
            share: 0.0,
            points: None,
            cpu_ms: milliseconds(usage.cpu),
            wall_ms: milliseconds(usage.wall),
            memory_kib: usage.memory.0 >> 10,
            message: String::new(),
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
#[non_exhaustive]
pub struct Failure {
    pub test: String,
    pub input: Excerpt,
    pub expected: Option<Excerpt>,
    pub output: Option<Excerpt>,
    /// Whether a checker judged, so that `expected` is only one of the right outputs.
    pub checked: bool,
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
