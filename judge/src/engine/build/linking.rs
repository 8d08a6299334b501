//! Whether a toolchain's programs are linked statically.

use std::sync::Arc;

use super::command::{Mode, compile_as};
use crate::engine::store::Key;
use crate::engine::{Context, run, sources};
use crate::model::{Language, Result};

/// Static, unless that is known not to work.
pub fn mode(context: &Context, language: &Arc<Language>) -> Result<Mode> {
    Ok(match context.store().recall(&key(context, language)?) {
        Some(true) => Mode::Static,
        Some(false) => Mode::Dynamic,
        None if static_programs_crash(context, language)? => Mode::Dynamic,
        None => Mode::Static,
    })
}

pub fn remember(context: &Context, language: &Language, mode: Mode) -> Result<()> {
    Ok(context.store().remember(&key(context, language)?, &(mode == Mode::Static))?)
}

/// Those that conda's compilers link do. The system's own is spared the test.
fn static_programs_crash(context: &Context, language: &Arc<Language>) -> Result<bool> {
    let toolchain = context.toolchain(language)?;
    let linker = language.also_needs.first().or(language.compile.first());
    let is_foreign = linker.is_some_and(|name| !toolchain.program(name).starts_with("/usr/"));
    let Some(source) = language.static_check.as_ref().or(language.hello.as_ref()) else {
        return Ok(false);
    };
    if !is_foreign || language.static_flags.is_empty() {
        return Ok(false);
    }
    let program = sources::program(context, language, "hello", source.as_bytes())?;
    let Ok(executable) = compile_as(context, &program, &[], Mode::Static)? else {
        return Ok(false);
    };
    let crashes = run::greeting_failure(context, &executable)?.is_some();
    remember(context, language, if crashes { Mode::Dynamic } else { Mode::Static })?;
    Ok(crashes)
}

fn key(context: &Context, language: &Language) -> Result<Key> {
    Ok(Key::new("links statically", (&language.compile, &*context.toolchain(language)?)))
}
