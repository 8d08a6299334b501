//! Says why a submission failed: the smallest counterexample, the mistake by name, the line of a
//! crash. It works from a finished report, and never changes a verdict.

mod crash;
mod growth;
mod hunt;
mod inputs;
mod lab;
mod mistakes;
mod patient;
mod shrink;
mod slips;
mod stress;

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use self::lab::{LARGEST, Lab, Trial};
use self::patient::Patient;
pub use self::stress::{StressPlan, StressReport};
use crate::evaluate::bench::Bench;
use crate::execute::Invocation;
use crate::message::msg;
use crate::prepare::Workshop;
use crate::problem::Input;
use crate::submission::Content;
use crate::{Judge, Problem, Report, Request, Result, Submission, Verdict, text};

/// More of a counterexample's outputs than this is of no use to a reader.
const LONGEST_SHOWN: usize = 64 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    pub kind: String,
    pub message: String,
    /// The line of the submission that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counterexample {
    pub input: String,
    /// A right output. For an interactive task, this and `output` are conversations.
    pub expected: String,
    pub output: String,
    pub verdict: Verdict,
    /// The checker's reason, or how the run ended.
    pub message: String,
}

#[derive(Default)]
struct Explanation {
    diagnosis: Vec<Diagnosis>,
    counterexample: Option<Trial>,
}

impl Explanation {
    fn publish(self) -> (Vec<Diagnosis>, Option<Counterexample>) {
        let counterexample =
            self.counterexample.map(|Trial { input, expected, output, ruling, .. }| {
                Counterexample {
                    input,
                    expected: text::shortened(&expected, LONGEST_SHOWN),
                    output: text::shortened(&output, LONGEST_SHOWN),
                    verdict: ruling.verdict,
                    message: ruling.message,
                }
            });
        (self.diagnosis, counterexample)
    }
}

impl Judge {
    /// Fills in the report's `diagnosis` and `counterexample`. The `saved` inputs, counterexamples
    /// to earlier attempts, are tried first, also when every test passed.
    pub fn diagnose(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        saved: &[String],
        report: &mut Report,
    ) -> Result<()> {
        let Content::Source { language, text, name } = &submission.0 else { return Ok(()) };
        let exam = request.exam || problem.rules.exam;
        let rechecks =
            report.verdict == Verdict::Ac && request.samples_only && !saved.is_empty() && !exam;
        if report.verdict == Verdict::Je || (report.failure.is_none() && !rechecks) {
            return Ok(());
        }
        let workshop = Workshop::new(self, problem);
        let suite = workshop.suite(request.samples_only, &|_| ())?;
        let bench = Bench::new(self, &suite)?;
        let program = self.solution(problem, language, name, text)?;
        let Ok(student) = self.compile(&program)? else { return Ok(()) };
        let limits = suite.limits(request, Some(language)).0;
        // In an exam only a failed sample is explained, and only from the sample itself.
        let lab = if exam {
            Lab::bare(&workshop, &bench, limits)
        } else {
            Lab::new(&workshop, &bench, limits)?
        };
        let patient =
            Patient { lab: &lab, program: &program, student: &student, name, source: text };

        let failed = report
            .failure
            .as_ref()
            .and_then(|failure| suite.tests.iter().position(|test| test.name == failure.test));
        let explanation = match failed {
            Some(index)
                if suite.tests[index].input.size.max(suite.tests[index].answer.size)
                    > LARGEST as u64
                    || problem.binary
                    || !suite.tests[index].is_just_its_input(&suite) =>
            {
                let errors = report.failure.as_ref().map_or("", |failure| &failure.stderr);
                Explanation {
                    diagnosis: patient.crash_in(errors, name, Verdict::Re).into_iter().collect(),
                    counterexample: None,
                }
            }
            Some(index) => {
                let (test, result) = (&suite.tests[index], &report.tests[index]);
                let [input, expected] = [&test.input, &test.answer].map(|blob| {
                    self.store.read(blob).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
                });
                let (input, expected) = (input?, expected?);
                let call = match &problem.tests[index].input {
                    Input::Generated(call) => Some(call),
                    Input::Stored(_) => None,
                };
                let trial = match result.verdict {
                    Verdict::Tle => Trial::unfinished(input, expected, result),
                    _ => lab.run(&student, &input, &expected, Invocation::new(limits))?,
                };
                match trial.ruling.verdict {
                    Verdict::Ac => Explanation {
                        diagnosis: vec![patient.note(&msg!("unsteady", test = test.name))],
                        counterexample: None,
                    },
                    _ => patient.explain(trial, saved, call)?,
                }
            }
            None => {
                let fails = |input: &&String| {
                    Ok(patient.on_valid(input)?.filter(|trial| {
                        !matches!(trial.ruling.verdict, Verdict::Ac | Verdict::Tle | Verdict::Je)
                    }))
                };
                match hunt::first_where(
                    &lab,
                    saved.iter(),
                    Instant::now() + Duration::from_secs(1),
                    fails,
                )? {
                    Some(trial) => {
                        let mut explanation = patient.explain(trial, &[], None)?;
                        explanation
                            .diagnosis
                            .insert(0, patient.note(&msg!("saved-counterexample")));
                        explanation
                    }
                    None => Explanation::default(),
                }
            }
        };
        (report.diagnosis, report.counterexample) = explanation.publish();
        Ok(())
    }
}
