//! Tries the sandbox and each toolchain.

use std::collections::BTreeMap;

use agon_judge::{Error, Fault, Judge, Language, LanguageHealth, Level, Protection, Result};
use serde::Serialize;

use super::context::Context;
use crate::messages::msg;

#[derive(Serialize)]
pub struct Health {
    pub sandbox: Level,
    pub landlock: u32,
    pub protections: Vec<Protection>,
    pub languages: Vec<LanguageHealth>,
    pub precompiled_header: bool,
    pub paths: BTreeMap<&'static str, String>,
}

/// `on_language` is told the name of each one before it is tried.
pub fn examine(context: &Context, on_language: impl Fn(&str)) -> Result<Health> {
    let judge = context.judge()?;
    let paths = &context.app.paths;
    let paths = [("cache", &paths.cache), ("data", &paths.data), ("settings", &paths.settings)];
    let mut health = Health {
        sandbox: judge.level()?,
        landlock: judge.landlock_version()?,
        protections: judge.protections()?,
        languages: Vec::new(),
        precompiled_header: false,
        paths: paths.map(|(name, path)| (name, path.display().to_string())).into(),
    };
    for language in judge.languages().all() {
        on_language(&language.name);
        let found = judge.health(language)?;
        health.precompiled_header |= found.works && precompile(&judge, language)?;
        health.languages.push(found);
    }
    Ok(health)
}

/// Fails, and says what to install, if the language with this id is missing.
pub fn require_language(context: &Context, id: &str) -> Result<()> {
    let judge = context.judge()?;
    judge.require_installed(judge.languages().named(id)?)
}

/// Whether a newcomer can be judged here: the sandbox works, and so does C++ or Python.
pub fn require_basics(context: &Context) -> Result<()> {
    context.judge()?.level()?;
    let both_missing = |causes: [Error; 2]| {
        let notes = causes.map(|cause| msg!("welcome-missing", cause = cause.text(context.locale)));
        notes.into_iter().fold(Error::user(msg!("welcome-needs-language")), Error::note)
    };
    require_language(context, "cpp").or_else(|cpp| {
        require_language(context, "python").map_err(|python| both_missing([cpp, python]))
    })
}

/// Whether the language has a header. It fails only if it is cancelled.
pub fn precompile(judge: &Judge, language: &Language) -> Result<bool> {
    let built = std::thread::scope(|scope| {
        // Without this one, diagnosis is only slower.
        scope.spawn(|| judge.precompile_for_diagnosis(language));
        judge.precompile(language)
    });
    built.or_else(|error| if error.fault() == Fault::Cancelled { Err(error) } else { Ok(false) })
}
