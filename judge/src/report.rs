//! The result of judging, in the shape of the JSON report.

use agon_sandbox::Usage;
use serde::{Deserialize, Serialize, Serializer};

use crate::diagnose::{Counterexample, Diagnosis};
use crate::prepare::Test;
use crate::{Excerpt, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    /// A checker gave part of the points.
    Partial,
    /// Judge error: never the student's fault.
    Je,
    Skipped,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "PARTIAL", "JE", "SKIPPED"][self as usize]
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Skipped)
    }
}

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
            (self.diagnosis, self.counterexample) = (Vec::new(), None);
        }
        self.tests.retain(TestResult::is_sample);
        self.subtasks.iter_mut().for_each(|subtask| subtask.tests.clear());
        // The samples run first, so if one failed, the first failure is a sample's.
        if !self.tests.iter().any(|test| test.verdict.is_failure()) {
            self.failure = None;
        }
    }
}

/// The limits that held, the language's allowance included.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AppliedLimits {
    pub time_ms: f64,
    pub time_factor: f64,
    pub memory_kib: u64,
    pub memory_extra_kib: u64,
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
    pub(crate) fn new(
        name: &str,
        verdict: Verdict,
        share: f64,
        usage: Usage,
        message: String,
    ) -> Self {
        let (cpu_ms, wall_ms) = (milliseconds(usage.cpu), milliseconds(usage.wall));
        Self {
            name: name.to_owned(),
            sample: Some(false),
            verdict,
            share,
            points: None,
            cpu_ms,
            wall_ms,
            memory_kib: usage.memory.0 >> 10,
            message,
        }
    }

    pub(crate) fn of(
        test: &Test,
        verdict: Verdict,
        share: f64,
        usage: Usage,
        message: String,
    ) -> Self {
        let sample = Some(test.group == 0);
        Self { sample, ..Self::new(&test.name, verdict, share, usage, message) }
    }

    pub(crate) fn skipped(test: &Test) -> Self {
        Self::of(test, Verdict::Skipped, 0.0, Usage::default(), String::new())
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

pub(crate) fn milliseconds(duration: std::time::Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}

/// `30`, not `30.0`.
pub(crate) fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 {
        serializer.serialize_i64(*number as i64)
    } else {
        serializer.serialize_f64(*number)
    }
}
