//! One problem's programs, each read and compiled at most once, and only when it is needed.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use crate::engine::parallel::Shared;
use crate::engine::run::{self, Executable, Invocation};
use crate::engine::store::Key;
use crate::engine::{Context, build, capture, sources};
use crate::load::grammar::GrammarFile;
use crate::model::{Blob, Bound, Call, Error, Problem, Program, Result, Tool, msg};

pub struct ProblemPrograms<'a> {
    pub context: &'a Context,
    pub problem: &'a Problem,
    tools: Shared<String, Result<Tool>>,
    grammars: Shared<String, Result<Arc<GrammarFile>>>,
    executables: Shared<String, Result<Executable>>,
    reference: OnceLock<Result<Option<Tool>>>,
    /// By a tool's origin. A program holds its whole language, which is too long to hash for each test.
    program_keys: Shared<String, Key>,
    /// By a language's `readable`.
    exposed: Shared<Vec<String>, Key>,
}

impl<'a> ProblemPrograms<'a> {
    pub fn new(context: &'a Context, problem: &'a Problem) -> Self {
        // One that came with a job lies in the cache, which is hidden already.
        if let Some(folder) = problem.folder.disk_path()
            && !folder.starts_with(context.store().root())
        {
            context.hide(folder);
        }
        Self {
            context,
            problem,
            tools: Shared::default(),
            grammars: Shared::default(),
            executables: Shared::default(),
            reference: OnceLock::new(),
            program_keys: Shared::default(),
            exposed: Shared::default(),
        }
    }

    pub fn tool(&self, call: &Call) -> Result<Tool> {
        let Self { context, problem, .. } = *self;
        let options = problem.build_options_of(&call.file);
        let read = || {
            let mut tool = sources::tool(context, &problem.folder_of(&call.file), call, options)?;
            if let Some(source) = problem.own_source(&call.file) {
                sources::own::add_to_tool(context, &mut tool.program, source)?;
            }
            Ok(tool)
        };
        Ok(Tool { args: call.args.clone(), ..self.tools.once(&call.file, read)? })
    }

    pub fn grammar(&self, call: &Call) -> Result<Arc<GrammarFile>> {
        let folder = self.problem.folder_of(&call.file);
        self.grammars.once(&call.file, || GrammarFile::read(&folder, &call.file).map(Arc::new))
    }

    pub fn executable(&self, tool: &Tool) -> Result<Executable> {
        self.executables.once(&tool.origin, || build::compile_tool(self.context, tool))
    }

    pub fn reference(&self) -> Result<Option<&Tool>> {
        let Self { context, problem, .. } = *self;
        let read = |call: &Call| {
            let program = sources::stored_solution(context, problem, &call.file, None, None)?;
            let origin = problem.folder_of(&call.file).path_of(&call.file).display().to_string();
            Ok(Tool { program, args: Vec::new(), origin })
        };
        let reference =
            self.reference.get_or_init(|| problem.reference.as_ref().map(read).transpose());
        reference.as_ref().map(Option::as_ref).map_err(Clone::clone)
    }

    pub fn reference_executable(&self) -> Result<Option<Executable>> {
        self.reference()?.map(|reference| self.executable(reference)).transpose()
    }

    /// Changes with the files that a program's language exposes, from which it may be built.
    pub fn libraries_of(&self, Program { language, .. }: &Program) -> Key {
        self.exposed.once(&language.readable, || self.context.exposed_files(language))
    }

    /// Names what `tool` gives for `inputs`.
    pub fn key(&self, kind: &str, tool: &Tool, inputs: impl Serialize) -> Key {
        let program_key = || Key::new("program", (&tool.program, self.libraries_of(&tool.program)));
        Key::new(kind, (self.program_keys.once(&tool.origin, program_key), &tool.args, inputs))
    }

    /// The file that was made for this key before, or else a new one.
    pub fn cached(&self, key: &Key, make: impl FnOnce() -> Result<Blob>) -> Result<Blob> {
        let store = self.context.store();
        if let Some(blob) = store.recall(key).filter(|blob| store.has(blob)) {
            return Ok(blob);
        }
        let blob = make()?;
        store.remember(key, &blob)?;
        Ok(blob)
    }

    pub fn generate(&self, call: &Call, bounds: &[Bound]) -> Result<Blob> {
        let tool = self.tool(call)?;
        let executable = self.executable(&tool)?;
        let invocation = Invocation::for_tool(self.context.locale, &tool.args, bounds)?;
        let permit = self.context.permit()?;
        let finished = run::execute(&permit, &executable, invocation)?;
        if finished.exit_code() != Some(0) {
            let message = msg!("generator-failed", call, account = finished.account()?);
            return Err(Error::judge(message).in_file(tool.origin.as_ref()));
        }
        Ok(self.context.store().put(capture::from_start(&finished.stdout))?)
    }
}
