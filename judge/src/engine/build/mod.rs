//! Turns a program's sources into something to run, or into a compile error that is truly its own.

pub mod command;
pub mod header;
mod kit_library;
mod linking;
pub mod own_header;
pub mod prologue;
pub mod sampling;
mod step;
pub mod testlib;

use std::sync::Arc;

pub use self::command::Built;
use self::command::{Mode, compile_as};
use super::run::Executable;
use super::toolchain::Toolchain;
use super::{Context, parallel, sources};
use crate::model::{BuildWith, Error, Fault, Kit, Program, Result, Tool, msg};

/// Builds a program, and for `--debug` its twin with checks too.
pub fn compile(context: &Context, program: &Program) -> Result<Built> {
    let ordinary = || compile_ordinary(context, program);
    let (built, checked) = if program.has_checks && !program.language.debug.is_empty() {
        parallel::both(ordinary, || compile_checked(context, program).map(Some))
    } else {
        (ordinary(), Ok(None))
    };
    let mut executable = match built? {
        Ok(executable) => executable,
        Err(log) => return Ok(Err(with_reason_for_missing_header(context, program, log))),
    };
    executable.checked = match checked? {
        Some(Ok(checked)) => Some(Box::new(checked)),
        Some(Err(log)) => {
            return Err(Error::user(msg!("checks-do-not-build", log = log.trim_end())));
        }
        None if program.has_checks && !program.language.debug_at_run.is_empty() => {
            Some(Box::new(Executable { has_checks: true, ..executable.clone() }))
        }
        None => None,
    };
    Ok(Ok(executable))
}

/// Builds a program under the first of its standards that takes it.
fn compile_ordinary(context: &Context, program: &Program) -> Result<Built> {
    if let prebuilt_name @ Some(_) = context.prebuilt().name_of(program) {
        let build = context.prebuilt().build(context.store())?;
        return Ok(Ok(Executable {
            prebuilt_name,
            ..Executable::new(build, Arc::default(), program)
        }));
    }
    let standards = program.options.standard_flags(&program.language);
    let first = compile_under(context, program, standards[0]);
    let has_failed = |built: &Result<Built>| match built {
        Ok(built) => built.is_err(),
        // The compiler may be too old for this standard.
        Err(error) => error.fault() == Fault::User,
    };
    if !has_failed(&first) {
        return first;
    }
    let mut others = standards[1..].iter().map(|flags| compile_under(context, program, flags));
    others.find(|built| !has_failed(built)).unwrap_or(first)
}

/// What builds and runs a program, or the reason that this machine cannot.
pub fn toolchain_of(context: &Context, program: &Program) -> Result<Arc<Toolchain>> {
    match context.prebuilt().name_of(program) {
        Some(_) => Ok(Arc::default()),
        None => context.toolchain(&program.language),
    }
}

/// Builds it with sanitizers or debug checks, where the language has them.
pub fn compile_for_debugging(context: &Context, program: &Program) -> Result<Option<Executable>> {
    if program.language.debug.is_empty() {
        return Ok(None);
    }
    Ok(compile_checked(context, program)?.ok())
}

fn compile_checked(context: &Context, program: &Program) -> Result<Built> {
    let mut built = Err(String::new());
    for standard in program.options.standard_flags(&program.language) {
        if built.is_err() {
            built = compile_as(context, program, standard, Mode::Debug)?;
        }
    }
    Ok(built)
}

/// The compiler calls a header missing even when it is there, but was kept from it.
fn with_reason_for_missing_header(context: &Context, program: &Program, log: String) -> String {
    let missing = log.lines().find_map(|line| {
        let error = line.split_once("fatal error: ")?.1;
        let of_clang = || error.strip_prefix('\'')?.strip_suffix("' file not found");
        error.strip_suffix(": No such file or directory").or_else(of_clang)
    });
    match program.own.as_ref().zip(missing) {
        Some((own, header)) => own.why_missing(header).text(context.locale) + "\n\n" + &log,
        None => log,
    }
}

/// Builds a problem's own program, whose compile error is the problem's fault.
pub fn compile_tool(context: &Context, Tool { program, origin, .. }: &Tool) -> Result<Executable> {
    let log = match compile(context, program)? {
        Ok(executable) => return Ok(executable),
        Err(log) => log,
    };
    // A coach's Rust may be of the kit's edition without using the kit.
    if Kit::of(&program.language) == Some(Kit::Rust)
        && program.build_with == BuildWith::LanguageCommand
    {
        let newer = Program { build_with: BuildWith::Rust2024, ..program.clone() };
        if let Ok(executable) = compile(context, &newer)? {
            return Ok(executable);
        }
    }
    Err(Error::judge(msg!("tool-does-not-compile", log = log.trim_end())).in_file(origin.as_ref()))
}

fn compile_under(context: &Context, program: &Program, standard: &[String]) -> Result<Built> {
    let language = &program.language;
    let compile = |program: &Program, mode| compile_as(context, program, standard, mode);
    let mode = linking::mode(context, language)?;
    let built = compile(program, mode)?;
    let (Err(own_log), Some(hello)) = (&built, &language.hello) else { return Ok(built) };

    // A toolchain that cannot build a greeting must not get the student blamed.
    let hello = sources::program(context, language, "hello", hello.as_bytes())?;
    let mut log = match compile(&hello, mode)? {
        Ok(greeting) => {
            step::require_quick_machine(context, own_log, &greeting.build)?;
            return Ok(built);
        }
        Err(log) => log,
    };
    if mode == Mode::Static && !language.static_flags.is_empty() {
        match compile(&hello, Mode::Dynamic)? {
            Ok(_) => {
                linking::remember(context, language, Mode::Dynamic)?;
                return compile(program, Mode::Dynamic);
            }
            Err(dynamic_log) => log = dynamic_log,
        }
    }
    let broken = msg!("toolchain-broken", language = language.name, log = log.trim_end());
    Err(language.with_install_note(Error::user(broken)))
}
