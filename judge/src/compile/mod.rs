//! Turns a program's sources into something to run, or into a compile error that is truly its own.

mod header;
pub(crate) mod kit;
mod linking;
mod step;
pub(crate) mod support;

use std::sync::Arc;

pub(crate) use self::step::Compiled;
use self::step::Step;
use self::support::ALLOCATION_HOOK;
use crate::language::exposed;
use crate::language::toolchain::Toolchain;
use crate::message::msg;
use crate::problem::build_options::BuildOptions;
use crate::program::{Program, Tool};
use crate::store::{Build, Key};
use crate::{Error, Fault, Judge, Language, Result};

#[derive(Clone)]
pub struct Executable {
    pub build: Arc<Build>,
    pub language: Arc<Language>,
    pub toolchain: Arc<Toolchain>,
    pub main: String,
    /// The files of its build that it finds in its working folder.
    pub data: Vec<String>,
    pub may_fork: bool,
    pub options: BuildOptions,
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
        let standards = program.options.standard_flags(language);
        let first = self.compile_under(language, program, standards[0]);
        let has_failed = |built: &Result<Built>| match built {
            Ok(built) => built.is_err(),
            // The compiler may be too old for this standard.
            Err(error) => error.fault() == Fault::User,
        };
        if !has_failed(&first) {
            return first;
        }
        let mut others =
            standards[1..].iter().map(|flags| self.compile_under(language, program, flags));
        others.find(|built| !has_failed(built)).unwrap_or(first)
    }

    /// Changes whenever a file that the language's `readable` exposes does.
    pub(crate) fn exposed_files(&self, language: &Language) -> Key {
        exposed::fingerprint(language, &self.pool.hidden())
    }

    fn compile_under(
        &self,
        language: &Arc<Language>,
        program: &Program,
        standard: &[String],
    ) -> Result<Built> {
        let compile = |program: &Program, mode| self.compile_as(language, program, standard, mode);
        let mode = self.linking(language)?;
        let built = compile(program, mode)?;
        let (Err(_), Some(hello)) = (&built, &language.hello) else { return Ok(built) };

        // A toolchain that cannot build a greeting must not get the student blamed.
        let hello = self.program(language, "hello", hello.as_bytes())?;
        let Err(mut log) = compile(&hello, mode)? else { return Ok(built) };
        if mode == Mode::Static && !language.static_flags.is_empty() {
            match compile(&hello, Mode::Dynamic)? {
                Ok(_) => {
                    self.remember_linking(language, Mode::Dynamic)?;
                    return compile(program, Mode::Dynamic);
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
        for standard in program.options.standard_flags(language) {
            if let Ok(executable) = self.compile_as(language, program, standard, Mode::Debug)? {
                return Ok(Some(executable));
            }
        }
        Ok(None)
    }

    /// A problem's own program, whose compile error is the problem's fault.
    pub(crate) fn compile_tool(&self, tool: &Tool) -> Result<Executable> {
        let failed = |log: String| {
            Error::judge(msg!("tool-does-not-compile", log = log.trim_end()))
                .in_file(tool.origin.as_ref())
        };
        self.compile(&tool.program)?.map_err(failed)
    }

    fn compile_as(
        &self,
        language: &Arc<Language>,
        program: &Program,
        standard: &[String],
        mode: Mode,
    ) -> Result<Built> {
        let mut step = Step {
            files: program.files.clone(),
            keep: [&language.keep[..], &program.data].concat(),
            env: program.options.environment(),
            exposed: Some(self.exposed_files(language)),
            ..Step::default()
        };
        let template = match mode {
            _ if program.links_kit => self.add_kit(language, &mut step)?,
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
        for file in language.support_files() {
            if program.files.iter().all(|(name, _)| name != file.0) {
                step.keep.push(add(file)?);
            }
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
        if !step.command.is_empty() {
            // Last, so that they also reach a command from the settings, and its standard gives way.
            step.command.extend(program.options.macro_flags(&language.define));
            step.command.extend_from_slice(standard);
        }
        let toolchain = self.toolchain(language)?;
        let executable = |build| Executable {
            build,
            language: Arc::clone(language),
            toolchain,
            main: program.main.clone(),
            data: program.data.clone(),
            may_fork: program.may_fork,
            options: program.options.clone(),
        };
        Ok(self.run_step(language, &step)?.map(executable))
    }
}
