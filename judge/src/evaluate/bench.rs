//! Runs one program on one input, and rules on it. The caller holds a permit.

use std::fs::File;

use agon_sandbox::{Ending, Limit, Limits, Usage};

use super::batch;
use crate::check::Ruling;
use crate::check::compare::{Difference, compare};
use crate::compile::Executable;
use crate::execute::{Finished, Invocation, SIGKILL};
use crate::message::msg;
use crate::prepare::{Suite, Test};
use crate::problem::{Bound, Compare};
use crate::program::Tool;
use crate::store::Blob;
use crate::{Excerpt, Failure, Judge, Message, Result, Verdict, capture, parallel};

/// A suite with its checker and interactor built.
pub struct Bench<'j> {
    pub judge: &'j Judge,
    pub suite: &'j Suite,
    pub(super) checker: Option<(&'j Tool, Executable)>,
    pub(super) interactor: Option<(&'j Tool, Executable)>,
}

#[derive(Clone, Copy)]
pub enum Data<'a> {
    Stored(&'a Blob),
    Bytes(&'a [u8]),
}

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub input: Data<'a>,
    pub answer: Data<'a>,
    pub bounds: &'a [Bound],
}

pub struct Attempt<'j> {
    pub ruling: Ruling,
    pub output: Option<File>,
    pub difference: Option<Difference>,
    pub transcript: Vec<String>,
    /// Absent for a submitted output.
    pub run: Option<Finished<'j>>,
}

impl<'j> Bench<'j> {
    pub fn new(judge: &'j Judge, suite: &'j Suite) -> Result<Self> {
        let built = |tool: &'j Option<Tool>| {
            tool.as_ref().map(|tool| Result::Ok((tool, judge.compile_tool(tool)?))).transpose()
        };
        let (checker, interactor) = match (&suite.checker, &suite.interactor) {
            (Some(_), Some(_)) => {
                parallel::both(|| built(&suite.checker), || built(&suite.interactor))
            }
            _ => (built(&suite.checker), built(&suite.interactor)),
        };
        Ok(Self { judge, suite, checker: checker?, interactor: interactor? })
    }

    pub fn case(&self, test: &'j Test) -> Case<'j> {
        Case {
            input: Data::Stored(&test.input),
            answer: Data::Stored(&test.answer),
            bounds: &self.suite.groups[test.group].bounds,
        }
    }

    pub fn open(&self, data: Data) -> Result<File> {
        match data {
            Data::Stored(blob) => self.judge.store.open_file(blob),
            Data::Bytes(bytes) => Ok(capture::holding(bytes)?),
        }
    }

    pub fn attempt<'a>(
        &'a self,
        executable: &'a Executable,
        case: Case,
        limits: Limits,
    ) -> Result<Attempt<'a>> {
        self.attempt_with(executable, case, Invocation::new(limits))
    }

    pub fn attempt_with<'a>(
        &'a self,
        executable: &'a Executable,
        case: Case,
        mut invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        if let Some(interactor) = &self.interactor {
            return self.converse(executable, interactor, case, invocation);
        }
        let limits = invocation.limits;
        batch::connect(&mut invocation, &self.suite.rules, || self.open(case.input))?;
        let mut run = self.judge.execute(executable, invocation)?;
        let attempt = match (run.failure()?, batch::output(&mut run, &self.suite.rules)?) {
            (Some((verdict, reason)), output) => {
                Attempt { output: output.ok(), ..self.failed(verdict, &reason) }
            }
            (None, Err(missing)) => self.failed(Verdict::Wa, &missing),
            (None, Ok(output)) if capture::length(&output)? > limits.output.0 => {
                self.failed(Verdict::Ole, &msg!("wrote-too-much", limit = limits.output))
            }
            (None, Ok(output)) => self.check(case, output)?,
        };
        Ok(Attempt { run: Some(run), ..attempt })
    }

    pub fn check(&self, case: Case, output: File) -> Result<Attempt<'j>> {
        let Self { judge, suite, .. } = *self;
        let (ruling, difference) = match &self.checker {
            Some((tool, checker)) => {
                let mut invocation = judge.tool_invocation(&tool.args, case.bounds)?;
                suite.rules.protocol.connect(
                    &mut invocation,
                    self.open(case.input)?,
                    self.open(case.answer)?,
                    Some(output.try_clone()?),
                )?;
                (
                    suite.rules.protocol.ruling(
                        judge,
                        &tool.origin,
                        &mut judge.execute(checker, invocation)?,
                    )?,
                    None,
                )
            }
            None => match compare(suite.rules.compare, &self.open(case.answer)?, &output)? {
                Some(difference) => (
                    Ruling::failed(Verdict::Wa, difference.message().text(judge.locale)),
                    Some(difference),
                ),
                None => (Ruling::accepted(), None),
            },
        };
        Ok(Attempt { output: Some(output), difference, ..Attempt::ruled(ruling) })
    }

    pub fn failed(&self, verdict: Verdict, reason: &Message) -> Attempt<'j> {
        Attempt::ruled(Ruling::failed(verdict, reason.text(self.judge.locale)))
    }

    pub fn failure(&self, test: &Test, attempt: &Attempt) -> Result<Failure> {
        let answer = self.judge.store.open_file(&test.answer)?;
        let was_judged = matches!(attempt.ruling.verdict, Verdict::Wa | Verdict::Partial)
            && self.interactor.is_none();
        let (expected, output) = match (&attempt.difference, &attempt.output) {
            (Some(Difference { expected, actual }), Some(output)) => (
                Some(Excerpt::around(&answer, expected.position)?),
                Some(Excerpt::around(output, actual.position)?),
            ),
            (_, Some(output)) if was_judged => {
                // The fault cannot come before the first difference, which may itself be right.
                let difference = compare(Compare::Tokens, &answer, output)?;
                let [expected, actual] = difference.map_or([None; 2], |difference| {
                    [Some(difference.expected.position), Some(difference.actual.position)]
                });
                (
                    Some(Excerpt::reaching(&answer, expected)?),
                    Some(Excerpt::reaching(output, actual)?),
                )
            }
            _ => (None, None),
        };
        Ok(Failure {
            test: test.name.clone(),
            input: Excerpt::head(&self.judge.store.open_file(&test.input)?)?,
            expected: expected.filter(|_| !self.suite.rules.output_only),
            output,
            checked: self.checker.is_some(),
            stderr: attempt
                .run
                .as_ref()
                .map(|run| capture::ends(&run.stderr, 2048))
                .transpose()?
                .unwrap_or_default(),
            transcript: attempt.transcript.clone(),
        })
    }
}

impl Attempt<'_> {
    pub fn ruled(ruling: Ruling) -> Self {
        Self { ruling, output: None, difference: None, transcript: Vec::new(), run: None }
    }

    pub fn usage(&self) -> Usage {
        self.run.as_ref().map(|run| run.outcome.usage).unwrap_or_default()
    }

    /// Whether other programs could have caused this: by sharing a core's caches, or by running
    /// the machine out of memory.
    pub fn may_owe_to_load(&self) -> bool {
        self.run.as_ref().is_some_and(|run| match (run.outcome.exceeded, run.outcome.ending) {
            (Some(Limit::Cpu | Limit::Wall), _) => self.ruling.verdict == Verdict::Tle,
            (None, Ending::Signalled(SIGKILL)) => self.ruling.verdict == Verdict::Re,
            _ => false,
        })
    }
}
