//! Files to start from: a solution, or a whole problem.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use agon_judge::{Bundle, Error, Language, Locale, NewFiles, Observer, Problem, Result};

use super::context::Context;
use crate::messages::msg;

static TEMPLATES: Bundle = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// The problem's own, or else that of the settings, or else the bundled one.
pub fn starter(problem: &Problem, language: &Language, locale: Locale) -> Result<String> {
    let folder = format!("starters/{}/", locale.code());
    let suits = |name: &str| {
        name.starts_with(&folder)
            && Path::new(name).extension().is_some_and(|ending| *ending == *language.extensions[0])
    };
    let bundled = TEMPLATES.iter().find(|(name, _)| suits(name));
    let bundled = bundled.map(|(_, text)| String::from_utf8_lossy(text).into_owned());
    let own = problem.starter_in(language, locale)?;
    let found = own.or_else(|| language.starter.clone()).or(bundled);
    found.ok_or_else(|| Error::user(msg!("starter-missing", language = language.name)))
}

/// Writes what a student starts from, in the current folder: a source, or a folder of inputs.
pub fn start(
    context: &Context,
    problem: &Problem,
    language: &str,
    observer: Observer,
) -> Result<PathBuf> {
    // A leading dash would read as a flag in the commands that follow.
    let name = problem.id.trim_start_matches('-');
    if problem.rules.output_only {
        let folder = PathBuf::from(format!("{name}-outputs"));
        context.judge()?.write_tests(problem, &folder, false, observer)?;
        return Ok(folder);
    }
    let settings = context.app.settings()?;
    let language = settings.languages.named(language)?;
    let path = PathBuf::from(format!("{name}.{}", language.extensions[0]));
    let mut written = NewFiles::default();
    written.write(&path, starter(problem, language, context.locale)?.as_bytes())?;
    written.keep();
    Ok(path)
}

/// Writes a problem that already passes `verify`. `kind` and `language` name folders of templates.
pub fn write_problem(folder: &Path, kind: &str, language: &str) -> Result<()> {
    if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::user(msg!("folder-not-empty")).in_file(folder));
    }
    // A later layer's file replaces an earlier one's.
    let mut files = BTreeMap::new();
    for kind in ["batch", kind] {
        for layer in ["common", language] {
            let prefix = format!("problems/{kind}/{layer}/");
            for (path, content) in TEMPLATES {
                files.extend(path.strip_prefix(&prefix).map(|path| (path, *content)));
            }
        }
    }
    let mut written = NewFiles::default();
    for (path, content) in files {
        written.write(&folder.join(path), content)?;
    }
    written.keep();
    Ok(())
}
