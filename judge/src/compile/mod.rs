//! Turns a program's sources into something to run, or into a compile error that is truly its own.

mod header;
pub(crate) mod kit;
mod step;

use std::sync::Arc;

pub(crate) use self::step::Compiled;
use self::step::Step;
use crate::language::toolchain::Toolchain;
use crate::message::msg;
use crate::program::{Program, Tool};
use crate::store::{Build, Key};
use crate::{Error, Judge, Language, Result};

pub const PYTHON_RUNNER: (&str, &str) =
    ("agon_python.py", include_str!("../../languages/agon_python.py"));
const ALLOCATION_HOOK: (&str, &str) =
    ("agon_allocation.c", include_str!("../../languages/agon_allocation.c"));

#[derive(Clone)]
pub struct Executable {
    pub build: Arc<Build>,
    pub language: Arc<Language>,
    pub toolchain: Arc<Toolchain>,
    pub main: String,
    /// The files of its build that it finds in its working folder.
    pub data: Vec<String>,
    pub may_fork: bool,
}

/// An executable, or the compiler's log.
pub type Built = std::result::Result<Executable, String>;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Starts sooner, but needs libraries that not every distribution installs.
    Static,
    Dynamic,
    Debug,
}

impl Judge {
    pub(crate) fn compile(&self, program: &Program) -> Result<Built> {
        let language = &self.language_of(program)?;
        let known_mode =
            Key::new("links statically", (&language.compile, &*self.toolchain(language)?));
        let mode = if self.store.recall(&known_mode) == Some(false) {
            Mode::Dynamic
        } else {
            Mode::Static
        };
        let built = self.compile_as(language, program, mode)?;
        let (Err(_), Some(hello)) = (&built, &language.hello) else { return Ok(built) };

        // A toolchain that cannot build a greeting must not get the student blamed.
        let hello = self.program(language, "hello", hello.as_bytes())?;
        let Err(mut log) = self.compile_as(language, &hello, mode)? else { return Ok(built) };
        if mode == Mode::Static && !language.static_flags.is_empty() {
            match self.compile_as(language, &hello, Mode::Dynamic)? {
                Ok(_) => {
                    self.store.remember(&known_mode, &false)?;
                    return self.compile_as(language, program, Mode::Dynamic);
                }
                Err(dynamic_log) => log = dynamic_log,
            }
        }
        let broken =
            Error::user(msg!("toolchain-broken", language = language.name, log = log.trim_end()));
        Err(if language.install.is_empty() {
            broken
        } else {
            broken.note(msg!("install-with", command = language.install))
        })
    }

    /// With sanitizers or debug checks, where the language has them.
    pub(crate) fn compile_for_debugging(&self, program: &Program) -> Result<Option<Executable>> {
        let language = self.languages.named(&program.language)?;
        if language.debug.is_empty() {
            return Ok(None);
        }
        Ok(self.compile_as(language, program, Mode::Debug)?.ok())
    }

    /// A problem's own program, whose compile error is the problem's fault.
    pub(crate) fn compile_tool(&self, tool: &Tool) -> Result<Executable> {
        let failed = |log: String| {
            Error::judge(msg!("tool-does-not-compile", log = log.trim_end()))
                .in_file(tool.origin.as_ref())
        };
        self.compile(&tool.program)?.map_err(failed)
    }

    fn compile_as(&self, language: &Arc<Language>, program: &Program, mode: Mode) -> Result<Built> {
        let keep = [&language.keep[..], &program.data].concat();
        let mut step = Step { files: program.files.clone(), keep, ..Step::default() };
        let template = match mode {
            _ if program.links_kit => {
                let (command, library) = self.kit_command(language)?;
                step.readable.push(library);
                command
            }
            Mode::Debug => language.debug.clone(),
            Mode::Static | Mode::Dynamic => language.compile.clone(),
        };
        let source = self.store.read(&program.files[0].1)?;
        if header::comes_first(&source) {
            step.header.clone_from(if mode == Mode::Debug {
                &language.precompile_debug
            } else {
                &language.precompile
            });
        }
        let mut add = |(name, text): (&str, &str)| {
            step.files.push((name.to_owned(), self.store.put_bytes(text.as_bytes())?));
            Result::Ok(name.to_owned())
        };
        if language.run.iter().any(|word| word.ends_with(PYTHON_RUNNER.0)) {
            add(PYTHON_RUNNER)?;
        }
        let mut support = Vec::new();
        if language.allocation_hook && source.windows(5).any(|word| word == b"alloc") {
            support = vec![
                add(ALLOCATION_HOOK)?,
                "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc".to_owned(),
            ];
        }
        let sources =
            program.files.iter().map(|(name, _)| name.clone()).filter(|name| language.owns(name));
        let expand = |word: &String| match word.as_str() {
            "{sources}" => sources.clone().collect(),
            "{support}" => support.clone(),
            "{static}" if mode == Mode::Static => language.static_flags.clone(),
            "{static}" => Vec::new(),
            _ => {
                vec![word.replace("{main}", &program.main).replace("{source}", &program.files[0].0)]
            }
        };
        step.command = template.iter().flat_map(expand).collect();
        let toolchain = self.toolchain(language)?;
        let executable = |build| Executable {
            build,
            language: Arc::clone(language),
            toolchain,
            main: program.main.clone(),
            data: program.data.clone(),
            may_fork: program.may_fork,
        };
        Ok(self.run_step(language, &step)?.map(executable))
    }
}
