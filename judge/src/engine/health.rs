//! Tries a language for real, by building and running a greeting in the sandbox.

use std::sync::Arc;

use serde::Serialize;

use super::{Context, build, run, sources};
use crate::model::{Error, Fault, Language, Result, msg};

/// Whether a language works on this machine.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct LanguageHealth {
    /// The language's id, such as `cpp`.
    pub id: String,
    /// Its name for people, such as `C++`.
    pub name: String,
    /// Whether a greeting was built and run.
    pub works: bool,
    /// Where its compiler is, or what is wrong.
    pub detail: String,
}

pub fn health(context: &Context, language: &Arc<Language>) -> Result<LanguageHealth> {
    let (works, detail) = match greet(context, language) {
        Ok(location) => (true, location),
        Err(error) if error.fault() == Fault::Cancelled => return Err(error),
        Err(error) => (false, error.text(context.locale)),
    };
    Ok(LanguageHealth { id: language.id.clone(), name: language.name.clone(), works, detail })
}

/// For after a crash: a runtime that cannot run a greeting must not get the student blamed.
pub fn require_working_runtime(context: &Context, language: &Arc<Language>) -> Result<()> {
    let has_runtime = !language.run[0].contains("{build}");
    if has_runtime { greet(context, language).map(drop) } else { Ok(()) }
}

/// Returns where its compiler is.
fn greet(context: &Context, language: &Arc<Language>) -> Result<String> {
    let toolchain = context.toolchain(language)?;
    let location = toolchain.program(language.compile.first().unwrap_or(&language.run[0]));
    let Some(hello) = &language.hello else { return Ok(location.to_owned()) };
    let program = sources::program(context, language, "hello", hello.as_bytes())?;
    let failure = match build::compile(context, &program)? {
        Ok(executable) => run::greeting_failure(context, &executable)?,
        Err(log) => Some(log),
    };
    match failure {
        Some(log) => Err(Error::user(msg!("toolchain-broken", language = language.name, log))),
        None => Ok(location.to_owned()),
    }
}
