//! The files that a language's `readable` shows to its compiler, any of which may change a build.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use wildmatch::WildMatch;

use crate::engine::store::Key;
use crate::engine::store::stamp::stamp;
use crate::model::Language;

/// Looking at more would take longer than compiling does.
const MAX_FILES: usize = 50_000;

pub fn paths(language: &Language) -> Vec<PathBuf> {
    language.readable.iter().flat_map(|pattern| matching(pattern)).collect()
}

/// Changes whenever one of the files does, or one is added or removed.
pub fn fingerprint(language: &Language, hidden: &[PathBuf]) -> Key {
    let mut waiting = paths(language);
    let mut files = Vec::new();
    while let Some(path) = waiting.pop() {
        if files.len() + waiting.len() > MAX_FILES {
            return Key::new("never the same", SystemTime::now());
        }
        if path.symlink_metadata().is_ok_and(|entry| entry.is_dir()) {
            let entries = fs::read_dir(&path).into_iter().flatten().flatten();
            waiting.extend(entries.map(|entry| entry.path()).filter(|path| !hidden.contains(path)));
        }
        let file = path.metadata().ok().filter(fs::Metadata::is_file);
        files.push((path.into_os_string(), file.as_ref().map(stamp)));
    }
    files.sort();
    Key::new("exposed files", files)
}

/// The paths that match a pattern with wildcards in its last name.
fn matching(pattern: &str) -> Vec<PathBuf> {
    let Some((folder, name)) = pattern.trim_end_matches('/').rsplit_once('/') else {
        return Vec::new();
    };
    let Ok(folder) = Path::new(&format!("{folder}/")).canonicalize() else { return Vec::new() };
    let name = WildMatch::new(name);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = entries.filter(|entry| name.matches(&entry.file_name().to_string_lossy()));
    let found = found.map(|entry| entry.path());
    found.flat_map(|path| path.canonicalize().into_iter().chain([path])).collect()
}
