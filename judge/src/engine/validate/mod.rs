//! Runs a problem's validators on one input.

pub mod reported;
mod resident;
pub mod testlib;

use std::borrow::Cow;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use agon_sandbox::Limits;
use serde::{Deserialize, Serialize};

use self::reported::Reported;
use self::resident::Resident;
use super::parallel::lock;
use super::prepare::ProblemPrograms;
use super::run::{self, Executable, Finished, Invocation};
use super::sources::source_text::is_testlib;
use super::store::Key;
use super::test_runner::Data;
use super::{Permit, capture};
use crate::load::grammar::GrammarFile;
use crate::model::checktestdata::{Trace, is_grammar};
use crate::model::{
    Bound, Fault, INPUT_FILE_ARG, Kit, Language, Result, Subtask, Test, Tool, ValidatorArgs,
    bounds, text,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Validity {
    Valid(Reported),
    Invalid(String),
}

/// At least one grammar or program. An input must satisfy them all.
pub struct Validator<'a> {
    programs: &'a ProblemPrograms<'a>,
    grammars: Vec<Arc<GrammarFile>>,
    tools: Vec<Tool>,
    /// For each of `tools`, whether it takes testlib's options.
    is_testlib: Vec<bool>,
    /// Those that are waiting for an input, each with its position in `tools`.
    residents: Mutex<Vec<(usize, Resident)>>,
}

/// Whether a validator in this language starts only once, however often [`Validator::allows`] asks.
pub fn starts_once(language: &Language) -> bool {
    resident::is_possible_in(language)
}

impl<'a> Validator<'a> {
    pub fn of(programs: &'a ProblemPrograms<'a>) -> Result<Option<Self>> {
        let calls = &programs.problem.validators;
        let residents = Mutex::default();
        let (grammars, tools, is_testlib) = Default::default();
        let mut validator = Self { programs, grammars, tools, is_testlib, residents };
        for call in calls {
            if is_grammar(&call.file) {
                validator.grammars.push(programs.grammar(call)?);
            } else {
                let tool = programs.tool(call)?;
                let source = programs.context.store().read(&tool.program.files[0].1)?;
                validator
                    .is_testlib
                    .push(testlib::takes_options(&String::from_utf8_lossy(&source)));
                validator.tools.push(tool);
            }
        }
        Ok((!calls.is_empty()).then_some(validator))
    }

    pub fn executables(&self) -> Result<Vec<Executable>> {
        self.tools.iter().map(|tool| self.programs.executable(tool)).collect()
    }

    /// False if the problem has a validator that Agon cannot run. An input that passes the others
    /// may then still be illegal.
    pub fn is_complete(&self) -> bool {
        self.programs.problem.validators_left_out.is_empty()
    }

    /// Whether some program takes the bounds from Agon, and so may check them without a word.
    pub fn reads_bounds(&self) -> Result<bool> {
        for Tool { program, .. } in &self.tools {
            for (_, file) in program.files.iter().filter(|(name, _)| !is_testlib(name)) {
                let text = self.programs.context.store().read(file)?;
                let uses_kit = Kit::of(&program.language).is_some_and(|kit| kit.is_used_by(&text));
                if uses_kit || String::from_utf8_lossy(&text).contains("AGON_BOUNDS") {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// What the grammar that reads the most integers read. `None` unless every grammar allows the
    /// input. No program is asked.
    pub fn trace(&self, input: &str) -> Option<Trace> {
        let traces = self.grammars.iter().map(|file| file.grammar.trace(input));
        let traces: Vec<_> = traces.collect::<Option<_>>()?;
        traces.into_iter().max_by_key(|trace| (trace.count_of_integers(), trace.values.len()))
    }

    /// A small input from one of the grammars, not yet validated.
    pub fn random_input(&self, seed: u64, reach: i64, keeps_large_values: bool) -> Option<String> {
        // The longest is likely to say the most about the format.
        let file = self.grammars.iter().max_by_key(|file| file.source.len())?;
        file.grammar.random_input(seed, reach, keeps_large_values)
    }

    /// Names what they give for `inputs`.
    pub fn key(&self, kind: &str, inputs: impl Serialize) -> Key {
        let grammars: Vec<_> = self.grammars.iter().map(|file| &file.source).collect();
        let tools: Vec<_> =
            self.tools.iter().map(|tool| self.programs.key(kind, tool, ())).collect();
        Key::new(kind, (grammars, tools, inputs))
    }

    /// With `test`, the validators get the arguments and files that it gives a submission.
    pub fn check(
        &self,
        input: Data,
        bounds: &[Bound],
        args: &ValidatorArgs,
        test: Option<&Test>,
    ) -> Result<Validity> {
        self.check_within(None, input, bounds, args, test)
    }

    /// As [`Self::check`], with a subtask's bounds and arguments. Its name is testlib's group.
    pub fn check_in(
        &self,
        subtask: &Subtask,
        input: Data,
        test: Option<&Test>,
    ) -> Result<Validity> {
        let Subtask { name, bounds, validator_args, .. } = subtask;
        let is_declared =
            self.programs.problem.declared_subtasks().iter().any(|one| one.name == *name);
        self.run(None, input, (bounds, validator_args, is_declared.then_some(name)), test)
    }

    /// As [`Self::check`]. With a limit, a validator that passes it or fails refuses the input.
    pub fn check_within(
        &self,
        limit: Option<Duration>,
        input: Data,
        bounds: &[Bound],
        args: &ValidatorArgs,
        test: Option<&Test>,
    ) -> Result<Validity> {
        self.run(limit, input, (bounds, args, None), test)
    }

    fn run(
        &self,
        limit: Option<Duration>,
        input: Data,
        (bounds, args, group): (&[Bound], &ValidatorArgs, Option<&str>),
        test: Option<&Test>,
    ) -> Result<Validity> {
        let context = self.programs.context;
        if let Some(reason) = self.objection_of_grammars(input, limit.is_some())? {
            return Ok(Validity::Invalid(reason));
        } else if self.tools.is_empty() {
            return Ok(Validity::Valid(Reported::default()));
        }
        let executables = self.executables()?;
        let permit = context.permit()?;
        let mut seen = Reported::default();
        let args = test.and_then(|test| test.overrides.validator_args.as_ref()).unwrap_or(args);
        for (at, (tool, executable)) in self.tools.iter().zip(&executables).enumerate() {
            let args = args.of(&tool.origin, &tool.args);
            let mut invocation = Invocation::for_tool(context.locale, args, bounds)?;
            test.map(|test| invocation.add_test(test, context.store())).transpose()?;
            if self.is_testlib[at] {
                invocation.args.extend(testlib::options(args, group));
                invocation.collect.push(testlib::RECORD.to_owned());
            }
            let finished = run_once(&permit, executable, invocation, input, limit)?;
            let said = finished.errors()?;
            match finished.exit_code() {
                code if is_acceptance(code) => {
                    seen.ranges.extend(bounds::decode(&capture::head(&finished.stdout, 64 << 10)?));
                    for (_, record) in &finished.outcome.collected {
                        seen.limits.extend(testlib::limits(&capture::head(record, 64 << 10)?));
                    }
                }
                Some(_) if !said.trim().is_empty() => {
                    return Ok(Validity::Invalid(text::shortened(said.trim(), 600)));
                }
                _ => return Ok(Validity::Invalid(finished.account()?)),
            }
        }
        seen.rename_to(bounds);
        let objection = seen.objection(bounds).map(|message| message.text(context.locale));
        Ok(objection.map_or(Validity::Valid(seen), Validity::Invalid))
    }

    /// Whether they all accept an input in good time, and the CPU time that their programs took.
    /// `args` must be the same on every call.
    pub fn allows(
        &self,
        input: &[u8],
        args: &ValidatorArgs,
        limit: Duration,
    ) -> Result<(bool, Duration)> {
        let ProblemPrograms { context, problem, .. } = *self.programs;
        let mut total = Duration::ZERO;
        if self.objection_of_grammars(Data::Bytes(input), true)?.is_some() {
            return Ok((false, total));
        }
        for (at, (tool, executable)) in self.tools.iter().zip(self.executables()?).enumerate() {
            let args = args.of(&tool.origin, &tool.args);
            let invocation = || Invocation::for_tool(context.locale, args, &problem.bounds);
            let permit = context.permit()?;
            let mut ended = None;
            if starts_once(&executable.program.language)
                && args.iter().all(|arg| arg != INPUT_FILE_ARG)
            {
                let mut resident = match self.take_resident(at) {
                    Some(resident) => resident,
                    None => Resident::start(context, &executable, invocation()?)?,
                };
                ended = resident.ask(&permit, input, limit)?;
                lock(&self.residents).push((at, resident));
            }
            let (code, cpu) = match ended {
                Some(ended) => ended,
                None => {
                    let input = Data::Bytes(input);
                    let run = run_once(&permit, &executable, invocation()?, input, Some(limit))?;
                    (run.exit_code(), run.outcome.usage.cpu)
                }
            };
            total += cpu;
            if !is_acceptance(code) {
                return Ok((false, total));
            }
        }
        Ok((true, total))
    }

    fn take_resident(&self, tool: usize) -> Option<Resident> {
        let mut residents = lock(&self.residents);
        let at = residents.iter().position(|(its_tool, _)| *its_tool == tool)?;
        Some(residents.swap_remove(at).1)
    }

    /// An input that nobody wrote a grammar for may make it divide by zero. If the input
    /// `is_altered`, that is an objection to it, and no error.
    fn objection_of_grammars(&self, input: Data, is_altered: bool) -> Result<Option<String>> {
        let context = self.programs.context;
        let input = match input {
            _ if self.grammars.is_empty() => return Ok(None),
            Data::Stored(blob) => Cow::Owned(context.store().read(blob)?),
            Data::Bytes(bytes) => Cow::Borrowed(bytes),
        };
        context.stop_if_cancelled()?;
        let objection =
            |file: &Arc<GrammarFile>| file.objection(&input, context.locale).transpose();
        match self.grammars.iter().find_map(objection).transpose() {
            Err(error) if is_altered && error.fault() != Fault::Cancelled => {
                Ok(Some(error.text(context.locale)))
            }
            objection => objection,
        }
    }
}

/// 42 is how ICPC's validators accept.
fn is_acceptance(exit_code: Option<i32>) -> bool {
    matches!(exit_code, Some(0 | 42))
}

fn run_once<'j>(
    permit: &'j Permit,
    validator: &'j Executable,
    mut invocation: Invocation,
    input: Data,
    limit: Option<Duration>,
) -> Result<Finished<'j>> {
    if let Some(arg) = invocation.args.iter_mut().find(|arg| *arg == INPUT_FILE_ARG) {
        "input.txt".clone_into(arg);
        invocation.place.push((arg.clone(), input.open(permit.context.store())?));
    }
    invocation.stdin = Some(input.open(permit.context.store())?);
    if let Some(limit) = limit {
        invocation.limits = Limits::new(limit, invocation.limits.memory, invocation.limits.output);
    }
    run::execute(permit, validator, invocation)
}
