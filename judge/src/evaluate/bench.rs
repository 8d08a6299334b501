//! Runs one program on one input, and rules on it. The caller holds a permit.

use std::fs::File;

use agon_sandbox::{Ending, Limit, Limits, Usage};

use super::batch;
use crate::check::Ruling;
use crate::check::compare::{Difference, compare};
use crate::check::protocol::{ANSWER, INPUT};
use crate::compile::Executable;
use crate::execute::{Finished, Invocation, SIGKILL};
use crate::message::msg;
use crate::prepare::{Suite, Test};
use crate::problem::{Bound, Compare};
use crate::program::Tool;
use crate::store::Blob;
use crate::{ByteSize, Excerpt, Failure, Judge, Message, Result, Verdict, capture, parallel};

/// What one pass may leave for the next, which is held in memory.
const MAX_FEEDBACK: ByteSize = ByteSize::mib(256);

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
    /// For its own arguments and files, if it is one of the suite's.
    pub test: Option<&'a Test>,
    /// What the checker left in the pass before.
    pub feedback: &'a [(String, Vec<u8>)],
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
            test: Some(test),
            feedback: &[],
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
        invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        match self.suite.rules.passes {
            1 => self.attempt_once(executable, case, invocation),
            _ => self.attempt_passes(executable, case, &invocation),
        }
    }

    pub(super) fn attempt_once<'a>(
        &'a self,
        executable: &'a Executable,
        case: Case,
        mut invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        if let Some(interactor) = &self.interactor {
            return self.converse(executable, interactor, case, &invocation);
        }
        if let Some(test) = case.test {
            test.connect(&mut invocation, &self.judge.store)?;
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
        let how = case.test.and_then(|test| test.overrides.compare).unwrap_or(suite.rules.compare);
        let (ruling, difference) = match &self.checker {
            Some((tool, checker)) => {
                let invocation = self.hosting(tool, case, Some(output.try_clone()?))?;
                (self.ruling(tool, &mut judge.execute(checker, invocation)?)?, None)
            }
            None => match compare(how, &self.open(case.answer)?, &output)? {
                Some(difference) => (
                    Ruling::failed(Verdict::Wa, difference.message().text(judge.locale)),
                    Some(difference),
                ),
                None => (Ruling::accepted(), None),
            },
        };
        Ok(Attempt { output: Some(output), difference, ..Attempt::ruled(ruling) })
    }

    /// How to run the checker, or the interactor when there is no `output` yet.
    pub(super) fn hosting(
        &self,
        tool: &Tool,
        case: Case,
        output: Option<File>,
    ) -> Result<Invocation> {
        let rules_last = output.is_some() || self.checker.is_none();
        let own =
            case.test.and_then(|test| test.overrides.checker_args.as_ref()).filter(|_| rules_last);
        let mut invocation = self.judge.tool_invocation(own.unwrap_or(&tool.args), case.bounds)?;
        self.suite.rules.protocol.connect(
            &mut invocation,
            self.open(case.input)?,
            self.open(case.answer)?,
            output,
        )?;
        for (name, bytes) in case.feedback {
            invocation.place.push((name.clone(), capture::holding(bytes)?));
        }
        invocation.collect.extend((self.suite.rules.passes > 1).then(|| "*".to_owned()));
        Ok(invocation)
    }

    pub(super) fn ruling(&self, tool: &Tool, finished: &mut Finished) -> Result<Ruling> {
        let (mut feedback, mut size) = (Vec::new(), 0);
        let is_left = |name: &str| self.suite.rules.passes > 1 && name != INPUT && name != ANSWER;
        for (name, file) in finished.outcome.collected.iter().filter(|(name, _)| is_left(name)) {
            size += capture::length(file)?;
            if size > MAX_FEEDBACK.0 {
                let fault = msg!("feedback-too-large", file = tool.origin, limit = MAX_FEEDBACK);
                return Ok(self.failed(Verdict::Je, &fault).ruling);
            }
            feedback.push((name.clone(), capture::bytes_at(file, 0, usize::MAX)?));
        }
        let ruling = self.suite.rules.protocol.ruling(
            self.judge,
            &tool.origin,
            self.suite.rules.full_points,
            finished,
        )?;
        feedback.retain(|_| ruling.verdict != Verdict::Je);
        Ok(Ruling { feedback, ..ruling })
    }

    pub fn failed(&self, verdict: Verdict, reason: &Message) -> Attempt<'j> {
        Attempt::ruled(Ruling::failed(verdict, reason.text(self.judge.locale)))
    }

    pub fn failure(&self, test: &Test, attempt: &Attempt) -> Result<Failure> {
        let answer = self.judge.store.open_file(&test.answer)?;
        let was_judged = matches!(attempt.ruling.verdict, Verdict::Wa | Verdict::Partial)
            && !self.suite.is_dialogue();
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
        let exceeded = self.run.as_ref().and_then(|run| run.outcome.exceeded);
        let was_slow = matches!(exceeded, Some(Limit::Cpu | Limit::Wall));
        (was_slow && self.ruling.verdict == Verdict::Tle) || self.was_killed()
    }

    /// By the kernel, the user or itself, and not for a limit.
    pub fn was_killed(&self) -> bool {
        let ending = self.run.as_ref().map(|run| (run.outcome.exceeded, run.outcome.ending));
        ending == Some((None, Ending::Signalled(SIGKILL))) && self.ruling.verdict == Verdict::Re
    }
}
