//! The `.prob` file in which cph, an extension of VS Code, keeps a source's limits and tests.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use agon_sandbox::ByteSize;
use serde::Deserialize;

use crate::model::{
    CaseData, Error, Folder, Locale, Localized, OwnCase, Problem, Result, msg, text,
};

const LARGEST: ByteSize = ByteSize::mib(64);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    #[serde(default)]
    pub name: String,
    interactive: Option<bool>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    tests: Vec<SavedTest>,
}

#[derive(Deserialize)]
struct SavedTest {
    input: String,
    #[serde(default)]
    output: String,
}

/// Those in `.cph` that are named `SOURCE_HASH.prob`, with or without a dot before.
///
/// The hash is of the source's path as Windows or an earlier folder had it, so any hash will do.
pub fn files_for(folder: &Path, source: &str) -> Vec<PathBuf> {
    let is_for_source = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let parts = name.strip_suffix(".prob").and_then(|name| name.rsplit_once('_'));
        parts.is_some_and(|(name, _)| name.strip_prefix('.').unwrap_or(name) == source)
    };
    let entries = fs::read_dir(folder.join(".cph")).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(is_for_source).collect();
    files.sort();
    files
}

impl Saved {
    pub fn read(file: &Path) -> Result<Self> {
        let saved: Self = serde_json::from_slice(&Folder::on_disk(file).read("", LARGEST)?)
            .map_err(|error| {
                let cause = text::shortened(&error.to_string(), 200);
                Error::user(msg!("cph-malformed", cause)).in_file(file)
            })?;
        if saved.interactive == Some(true) {
            return Err(Error::user(msg!("cph-interactive")).in_file(file));
        }
        Ok(saved)
    }

    /// Gives the problem its title, its limits and the tests that it does not have yet.
    pub fn add_to(self, problem: &mut Problem) {
        if !self.name.is_empty() {
            problem.title = Localized(vec![(Locale::En, text::shortened(&self.name, 200))]);
        }
        // Below these, a program may not even start.
        if let Some(time) = self.time_limit.filter(|time| (250.0..=3.6e6).contains(time)) {
            problem.rules.time_limit = Duration::from_millis(time as u64);
        }
        if let Some(memory) = self.memory_limit.filter(|size| (32.0..=65536.0).contains(size)) {
            problem.rules.memory_limit = ByteSize::mib(memory as u64);
        }
        // cph saves a new test as two empty boxes.
        let is_filled = |test: &SavedTest| !(test.input.is_empty() && test.output.is_empty());
        for SavedTest { input, output } in self.tests.into_iter().filter(is_filled) {
            let input = CaseData::Text(input);
            let answer = (!output.trim().is_empty()).then_some(CaseData::Text(output));
            let cases = &mut problem.own_cases;
            if !cases.iter().any(|known| known.input == input && known.answer == answer) {
                let name = format!("cph/{}", cases.len() + 1);
                cases.push(OwnCase { name, input, answer, is_sample: true });
            }
        }
    }
}
