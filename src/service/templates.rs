//! Files to start from: a solution, or a whole problem.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use agon_judge::{
    Bundle, Error, Folder, Language, NewFiles, Observer, Problem, Result, decode_text,
};

use super::context::Context;
use crate::messages::msg;
use crate::record::started;

const LARGEST_TESTLIB: u64 = 4 << 20;

static TEMPLATES: Bundle = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// The language of a new source, and the user's own file to copy it from.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// By default the template's, or else C++.
    pub language: Option<&'a str>,
    pub template: Option<&'a Path>,
}

impl Wanted<'_> {
    /// Fails if there is no such language, or the template cannot be read.
    pub fn language(self, context: &Context) -> Result<Language> {
        let languages = context.app.settings()?.languages;
        let mut language = Language::clone(match self.template {
            Some(template) => languages.for_file(template, self.language)?,
            None => languages.named(self.language.unwrap_or("cpp"))?,
        });
        let in_settings = starter_file(context, &language);
        if let Some(file) = self.template.or(in_settings.as_deref()) {
            language.starter = Some(Folder::on_disk(file).read_text("")?);
        }
        Ok(language)
    }
}

/// The problem's own, or else that of the settings, or else the bundled one.
pub fn starter(context: &Context, problem: &Problem, language: &Language) -> Result<String> {
    if let Some(own) = problem.starter_in(language, context.locale)? {
        return Ok(own);
    } else if let Some(file) = starter_file(context, language) {
        return Folder::on_disk(file).read_text("");
    }
    let folder = format!("starters/{}/", context.locale.code());
    let suits = |name: &str| {
        name.starts_with(&folder)
            && Path::new(name).extension().is_some_and(|ending| *ending == *language.extensions[0])
    };
    let bundled = TEMPLATES.iter().find(|(name, _)| suits(name));
    let bundled = bundled.map(|(_, text)| String::from_utf8_lossy(text).into_owned());
    let found = language.starter.clone().or(bundled);
    found.ok_or_else(|| Error::user(msg!("starter-missing", language = language.name)))
}

/// The file that the settings' `starter` names, if that is a path rather than a program.
pub fn starter_file(context: &Context, language: &Language) -> Option<PathBuf> {
    let starter = language.starter.as_deref()?;
    let is_comment = starter.starts_with("//") || starter.starts_with('#');
    let is_source = |extension: &String| starter.to_lowercase().ends_with(&format!(".{extension}"));
    if is_comment || starter.contains('\n') || !language.extensions.iter().any(is_source) {
        return None;
    }
    Some(match starter.strip_prefix("~/") {
        Some(rest) => std::env::home_dir()?.join(rest),
        None => context.app.paths.settings.parent()?.join(starter),
    })
}

/// Writes what a student starts from, in the current folder: a source, or a folder of inputs.
///
/// From then on, `agon test` knows which problem that is for.
pub fn start(
    context: &Context,
    problem: &Problem,
    wanted: Wanted,
    observer: Observer,
) -> Result<PathBuf> {
    // A leading dash would read as a flag in the commands that follow.
    let name = problem.id.trim_start_matches('-');
    let path;
    if problem.rules.output_only {
        path = PathBuf::from(format!("{name}-outputs"));
        context.judge()?.write_tests(problem, &path, false, observer)?;
    } else {
        let language = wanted.language(context)?;
        path = PathBuf::from(format!("{name}.{}", language.extensions[0]));
        let mut written = NewFiles::default();
        written.write(&path, starter(context, problem, &language)?.as_bytes())?;
        written.keep();
    }
    if let Err(error) = started::remember(&context.app.paths.data, &path, problem, wanted.template)
    {
        let cause = Error::unwritable(&context.app.paths.data, &error);
        context.warn(msg!("start-not-remembered", file = path.display()), Some(cause));
    }
    Ok(path)
}

/// Writes a problem that already passes `verify`. `kind` and `language` name folders of templates.
/// With the coach's `testlib.h`, its C++ programs use that in place of the kit.
pub fn write_problem(
    folder: &Path,
    kind: &str,
    language: &str,
    testlib: Option<&Path>,
) -> Result<()> {
    let header = testlib.map(read_testlib).transpose()?;
    if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::user(msg!("folder-not-empty")).in_file(folder));
    }
    // A later layer's file replaces an earlier one's.
    let mut files = BTreeMap::new();
    for kind in ["batch", kind] {
        for layer in ["common", language].into_iter().chain(header.as_ref().map(|_| "testlib")) {
            let prefix = format!("problems/{kind}/{layer}/");
            for (path, content) in TEMPLATES {
                files.extend(path.strip_prefix(&prefix).map(|path| (path, *content)));
            }
        }
    }
    files.extend(header.as_deref().map(|header| ("testlib.h", header)));
    let mut written = NewFiles::default();
    for (path, content) in files {
        written.write(&folder.join(path), content)?;
    }
    written.keep();
    Ok(())
}

/// `path` is the header, or the folder that holds it.
fn read_testlib(path: &Path) -> Result<Vec<u8>> {
    let path = if path.is_dir() { path.join("testlib.h") } else { path.to_owned() };
    let mut header = Vec::new();
    Folder::on_disk(&path).open("")?.take(LARGEST_TESTLIB).read_to_end(&mut header)?;
    let text = decode_text(&header);
    // The templates' generator reads its arguments with `opt`, which came in 2020.
    if !["registerValidation", "prepareOpts"].iter().all(|name| text.contains(name)) {
        return Err(Error::user(msg!("new-not-testlib")).in_file(&path));
    }
    if text.contains("judgemessage.txt") {
        return Err(Error::user(msg!("new-testlib-for-icpc")).in_file(&path));
    }
    Ok(header)
}
