//! Runs one program on one input, and rules on it.

mod checked;
mod interact;
mod passes;

use std::fs::File;

use agon_sandbox::{ByteSize, Ending, Limit, Usage};

use super::check::compare::{Difference, compare};
use super::check::protocol::{self, ANSWER, INPUT};
use super::check::{Ruling, excerpt};
use super::machine::SIGKILL;
use super::run::{self, Executable, Finished, Invocation};
use super::store::Store;
use super::{Context, Permit, build, capture, parallel};
use crate::model::{
    Blob, Bound, Compare, Failure, Message, Result, Suite, Test, Tool, Verdict, Written, msg,
};

/// What one pass may leave for the next, which is held in memory.
const MAX_FEEDBACK: ByteSize = ByteSize::mib(256);
/// Of an output that is shown, in bytes.
const KEPT_OF_EACH_END: usize = 8 << 10;

/// A suite with its checker and interactor built.
pub struct TestRunner<'j> {
    pub context: &'j Context,
    pub suite: &'j Suite,
    checker: Option<(&'j Tool, Executable)>,
    interactor: Option<(&'j Tool, Executable)>,
}

#[derive(Clone, Copy)]
pub enum Data<'a> {
    Stored(&'a Blob),
    Bytes(&'a [u8]),
}

impl Data<'_> {
    pub fn open(self, store: &Store) -> Result<File> {
        match self {
            Self::Stored(blob) => store.open_file(blob),
            Self::Bytes(bytes) => Ok(capture::holding(bytes)?),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub input: Data<'a>,
    pub answer: Data<'a>,
    /// Whether an output that is the answer, byte for byte, needs no checker. Never for a verdict.
    pub answer_passes: bool,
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

impl<'j> TestRunner<'j> {
    pub fn new(context: &'j Context, suite: &'j Suite) -> Result<Self> {
        let built = |tool: &'j Tool| Result::Ok((tool, build::compile_tool(context, tool)?));
        let checker = || suite.task.checker().map(built).transpose();
        let interactor = || suite.task.interactor().map(built).transpose();
        let has_both = suite.task.programs().count() == 2;
        let (checker, interactor) =
            if has_both { parallel::both(checker, interactor) } else { (checker(), interactor()) };
        Ok(Self { context, suite, checker: checker?, interactor: interactor? })
    }

    pub fn case(&self, test: &'j Test) -> Case<'j> {
        Case {
            input: Data::Stored(&test.input),
            answer: Data::Stored(&test.answer),
            bounds: &self.suite.groups[test.group].bounds,
            test: Some(test),
            feedback: &[],
            answer_passes: false,
        }
    }

    fn open(&self, data: Data) -> Result<File> {
        data.open(self.context.store())
    }

    pub fn attempt<'a>(
        &'a self,
        permit: &'a Permit,
        executable: &'a Executable,
        case: Case,
        invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        match &executable.checked {
            Some(checked) => {
                self.attempt_with_checks(permit, (executable, checked), case, invocation)
            }
            None => self.attempt_as_built(permit, executable, case, invocation),
        }
    }

    fn attempt_as_built<'a>(
        &'a self,
        permit: &'a Permit,
        executable: &'a Executable,
        case: Case,
        invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        let mut attempt = match self.suite.task.max_passes() {
            1 => self.attempt_once(permit, executable, case, invocation),
            _ => self.attempt_passes(permit, executable, case, &invocation),
        }?;
        // Without its answer, an interactor may accept or reject anything.
        if self.suite.task.is_dialogue()
            && case.test.is_some_and(|test| test.is_unchecked)
            && matches!(
                attempt.ruling.verdict,
                Verdict::Ac | Verdict::Partial | Verdict::Wa | Verdict::Je
            )
        {
            attempt.ruling = Ruling::unchecked();
        }
        Ok(attempt)
    }

    fn attempt_once<'a>(
        &'a self,
        permit: &'a Permit,
        executable: &'a Executable,
        case: Case,
        mut invocation: Invocation,
    ) -> Result<Attempt<'a>> {
        if let Some(interactor) = &self.interactor {
            return self.interact(permit, executable, interactor, case, &invocation);
        }
        if let Some(test) = case.test {
            invocation.add_test(test, self.context.store())?;
        }
        let limits = invocation.limits;
        invocation.connect_input(&self.suite.rules, || self.open(case.input))?;
        let mut run = run::execute(permit, executable, invocation)?;
        let attempt = match (run.failure()?, run.output(&self.suite.rules)?) {
            (Some((verdict, reason)), output) => {
                Attempt { output: output.ok(), ..self.failed(verdict, &reason) }
            }
            (None, Err(missing)) => self.failed(Verdict::Wa, &missing),
            (None, Ok(output)) if capture::length(&output)? > limits.output.0 => {
                self.failed(Verdict::Ole, &msg!("wrote-too-much", limit = limits.output))
            }
            (None, Ok(output)) => self.check(permit, case, output)?,
        };
        Ok(Attempt { run: Some(run), ..attempt })
    }

    pub fn check(&self, permit: &Permit, case: Case, output: File) -> Result<Attempt<'j>> {
        // A checker of several passes must run, since it writes the next pass's input.
        if case.test.is_some_and(|test| test.is_unchecked) && self.suite.task.max_passes() == 1 {
            return Ok(Attempt { output: Some(output), ..Attempt::ruled(Ruling::unchecked()) });
        }
        let own = case.test.and_then(|test| test.overrides.compare);
        let how = own.unwrap_or(self.suite.task.compare());
        let (ruling, difference) = match &self.checker {
            Some(_) if self.is_known_to_pass(case, &output)? => (Ruling::accepted(), None),
            Some((tool, checker)) => {
                let invocation = self.tool_invocation(tool, case, Some(output.try_clone()?))?;
                (self.ruling(tool, &mut run::execute(permit, checker, invocation)?)?, None)
            }
            None => {
                let difference = compare(how, &self.open(case.answer)?, &output)?;
                let wrong = |found: &Difference| self.failed(Verdict::Wa, &found.message()).ruling;
                (difference.as_ref().map_or_else(Ruling::accepted, wrong), difference)
            }
        };
        Ok(Attempt { output: Some(output), difference, ..Attempt::ruled(ruling) })
    }

    fn is_known_to_pass(&self, case: Case, output: &File) -> Result<bool> {
        let Data::Bytes(answer) = case.answer else { return Ok(false) };
        Ok(case.answer_passes
            && self.suite.task.max_passes() == 1
            && !self.suite.task.is_dialogue()
            && capture::bytes_at(output, 0, answer.len() + 1)? == answer)
    }

    /// How to run the checker, or the interactor when there is no `output` yet.
    fn tool_invocation(&self, tool: &Tool, case: Case, output: Option<File>) -> Result<Invocation> {
        let rules_last = output.is_some() || self.checker.is_none();
        let own =
            case.test.and_then(|test| test.overrides.checker_args.as_ref()).filter(|_| rules_last);
        let mut invocation =
            Invocation::for_tool(self.context.locale, own.unwrap_or(&tool.args), case.bounds)?;
        let files = [self.open(case.input)?, self.open(case.answer)?];
        protocol::connect(self.suite.task.protocol(), &mut invocation, files, output)?;
        for (name, bytes) in case.feedback {
            invocation.place.push((name.clone(), capture::holding(bytes)?));
        }
        invocation.collect.extend((self.suite.task.max_passes() > 1).then(|| "*".to_owned()));
        Ok(invocation)
    }

    fn ruling(&self, tool: &Tool, finished: &mut Finished) -> Result<Ruling> {
        let mut feedback = Vec::new();
        let mut size = 0;
        let is_left =
            |name: &str| self.suite.task.max_passes() > 1 && name != INPUT && name != ANSWER;
        for (name, file) in finished.outcome.collected.iter().filter(|(name, _)| is_left(name)) {
            size += capture::length(file)?;
            if size > MAX_FEEDBACK.0 {
                let fault = msg!("feedback-too-large", file = tool.origin, limit = MAX_FEEDBACK);
                return Ok(self.failed(Verdict::Je, &fault).ruling);
            }
            feedback.push((name.clone(), capture::bytes_at(file, 0, usize::MAX)?));
        }
        let task = &self.suite.task;
        let ruling = protocol::ruling(task.protocol(), &tool.origin, task.full_points(), finished)?;
        feedback.retain(|_| ruling.verdict != Verdict::Je);
        Ok(Ruling { feedback, ..ruling })
    }

    pub fn failed(&self, verdict: Verdict, reason: &Message) -> Attempt<'j> {
        Attempt::ruled(Ruling::failed(verdict, reason.text(self.context.locale)))
    }

    pub fn failure(&self, test: &Test, attempt: &Attempt) -> Result<Failure> {
        let answer = self.context.store().open_file(&test.answer)?;
        let was_judged = matches!(attempt.ruling.verdict, Verdict::Wa | Verdict::Partial)
            && !self.suite.task.is_dialogue();
        let (expected, output) = match (&attempt.difference, &attempt.output) {
            (Some(Difference { expected, actual }), Some(output)) => (
                Some(excerpt::around(&answer, expected.position)?),
                Some(excerpt::around(output, actual.position)?),
            ),
            (_, Some(output)) if was_judged => {
                // The fault cannot come before the first difference, which may itself be right.
                let difference = compare(Compare::Tokens, &answer, output)?;
                let [expected, actual] = difference.map_or([None; 2], |difference| {
                    [Some(difference.expected.position), Some(difference.actual.position)]
                });
                let expected = excerpt::reaching(&answer, expected)?;
                (Some(expected), Some(excerpt::reaching(output, actual)?))
            }
            _ => (None, None),
        };
        let stderr = attempt.run.as_ref().map(|run| capture::ends(&run.stderr, 2048));
        Ok(Failure {
            test: test.name.clone(),
            input: excerpt::head(&self.context.store().open_file(&test.input)?)?,
            expected: expected.filter(|_| !self.suite.rules.output_only),
            output,
            checked: self.checker.is_some(),
            stderr: stderr.transpose()?.unwrap_or_default(),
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

    pub fn written(&self) -> Result<Written> {
        let ends = |file: &File| capture::ends(file, KEPT_OF_EACH_END);
        let output = match &self.output {
            Some(output) if self.transcript.is_empty() => ends(output)?,
            _ => self.transcript.join("\n"),
        };
        let stderr = self.run.as_ref().map(|run| ends(&run.stderr)).transpose()?;
        Ok(Written { output, stderr: stderr.unwrap_or_default() })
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
