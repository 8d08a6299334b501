//! Tries the sandbox and each toolchain.

use std::collections::BTreeMap;

use agon_judge::{Fault, Judge, Language, LanguageHealth, Level, Protection, Result};
use serde::Serialize;

use super::context::Context;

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

/// Whether the language has a header. It fails only if it is cancelled.
fn precompile(judge: &Judge, language: &Language) -> Result<bool> {
    let built = std::thread::scope(|scope| {
        // Without this one, diagnosis is only slower.
        scope.spawn(|| judge.precompile_for_diagnosis(language));
        judge.precompile(language)
    });
    built.or_else(|error| if error.fault() == Fault::Cancelled { Err(error) } else { Ok(false) })
}
