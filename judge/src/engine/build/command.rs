//! Fills in a language's command for one program, and runs it.

use super::step::{Precompiled, Step, words};
use super::{header, kit_library, own_header, testlib};
use crate::engine::Context;
use crate::engine::run::Executable;
use crate::model::support_files::ALLOCATION_HOOK;
use crate::model::{BuildWith, Language, Program, Result};

const RUST_2024: &str = "rustc --edition 2024 -O -C strip=symbols {static} -o program {main}";

/// An executable, or the compiler's log.
pub type Built = std::result::Result<Executable, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Starts sooner, but needs libraries that not every distribution installs.
    Static,
    Dynamic,
    Debug,
}

pub fn compile_as(
    context: &Context,
    program: &Program,
    standard: &[String],
    mode: Mode,
) -> Result<Built> {
    let language = &*program.language;
    let mut step = Step {
        command: match (&program.build_with, mode) {
            (BuildWith::LanguageCommand, Mode::Debug) => language.debug.clone(),
            (BuildWith::LanguageCommand, _) => language.compile.clone(),
            (BuildWith::Rust2024 | BuildWith::RustKit(_), _) => words(RUST_2024),
        },
        files: program.files.clone(),
        keep: [&language.keep[..], &program.data].concat(),
        env: program.options.environment(),
        exposed: Some(context.exposed_files(language)),
        ..Step::default()
    };
    if let BuildWith::RustKit(_) = program.build_with {
        kit_library::link(context, language, &mut step)?;
    }
    let source = context.store().read(&program.files[0].1)?;
    let debug_flags =
        if mode == Mode::Debug && program.has_checks { &language.debug_flags[..] } else { &[] };
    let unusual_flags = [standard, debug_flags].concat();
    let flags = [program.options.macro_flags(&language.define), unusual_flags.clone()].concat();
    if step.command.iter().any(|word| word == "{precompiled}") {
        let is_usual = unusual_flags.is_empty() && !changes_library(program);
        step.headers = usable_headers(context, program, &source, mode, (&flags, is_usual))?;
    }
    let support = add_support_files(context, program, &source, &mut step)?;
    let names = program.files.iter().map(|(name, _)| name.clone());
    let expand = |word: &String| match word.as_str() {
        "{sources}" => {
            names.clone().filter(|name| language.owns(name) && !program.is_own(name)).collect()
        }
        "{support}" => support.clone(),
        "{static}" if mode == Mode::Static => language.static_flags.clone(),
        "{static}" => Vec::new(),
        _ => vec![word.replace("{main}", &program.main).replace("{source}", &program.files[0].0)],
    };
    step.command = step.command.iter().flat_map(expand).collect();
    if !step.command.is_empty() {
        // Last, so that they also reach a command from the settings, and its standard gives way.
        step.command.extend(flags);
        step.command.extend(
            testlib::flag_for(program, !support.is_empty()).filter(|_| mode != Mode::Debug),
        );
    }
    let toolchain = context.toolchain(language)?;
    let has_checks = mode == Mode::Debug;
    let executable =
        |build| Executable { has_checks, ..Executable::new(build, toolchain, program) };
    Ok(step.run(context, language)?.map(executable))
}

/// The source's own prologue, and then the shared header. With the usual flags, that is enough.
fn usable_headers(
    context: &Context,
    program: &Program,
    source: &[u8],
    mode: Mode,
    (flags, are_usual): (&[String], bool),
) -> Result<Vec<Precompiled>> {
    let Language { precompile, precompile_debug, .. } = &*program.language;
    let command = if mode == Mode::Debug { precompile_debug } else { precompile };
    let comes_first = header::comes_first(source);
    let mut headers = Vec::new();
    if !(comes_first && are_usual) {
        headers.extend(own_header::for_program(context, program, source, (command, flags))?);
    }
    if mode != Mode::Debug {
        headers.extend(testlib::precompiled(context, program, source, flags)?);
    }
    if comes_first {
        let shared = header::step(context, command)?;
        headers.extend(shared.map(|step| Precompiled { step, rest: None }));
    }
    Ok(headers)
}

/// Whether it defines a macro that the standard library reads. If a guess is wrong, the compiler
/// itself passes over the shared header.
fn changes_library(program: &Program) -> bool {
    program.options.macros.iter().any(|name| name.starts_with('_') || name.starts_with("NDEBUG"))
}

/// Returns the words that `{support}` stands for.
fn add_support_files(
    context: &Context,
    program: &Program,
    source: &[u8],
    step: &mut Step,
) -> Result<Vec<String>> {
    let mut add = |(name, text): (&str, &str)| {
        step.files.push((name.to_owned(), context.store().put_bytes(text.as_bytes())?));
        Result::Ok(name.to_owned())
    };
    for file in program.language.support_files() {
        if program.files.iter().all(|(name, _)| name != file.0) {
            step.keep.push(add(file)?);
        }
    }
    if program.language.allocation_hook && allocates(context, program, source)? {
        let flag = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc";
        return Ok(vec![add(ALLOCATION_HOOK)?, flag.to_owned()]);
    }
    Ok(Vec::new())
}

/// Whether the source, or one of the user's own headers, may call `malloc` or its like.
fn allocates(context: &Context, program: &Program, source: &[u8]) -> Result<bool> {
    let mentions = |text: &[u8]| text.windows(5).any(|word| word == b"alloc");
    for (_, header) in program.files.iter().filter(|(name, _)| program.is_own(name)) {
        if mentions(&context.store().read(header)?) {
            return Ok(true);
        }
    }
    Ok(mentions(source))
}
