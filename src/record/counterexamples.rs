//! Counterexamples that were found, kept as plain input files to be tried again.

use std::fs;
use std::path::{Path, PathBuf};

/// For each problem.
pub(super) const KEPT: usize = 12;
const LARGEST: usize = 8 << 20;

pub struct Counterexamples {
    folder: PathBuf,
}

impl Counterexamples {
    pub fn of(data: &Path, problem: &str) -> Self {
        Self { folder: data.join("counterexamples/v1").join(problem) }
    }

    /// The newest first.
    pub fn inputs(&self) -> Vec<String> {
        self.files().iter().flat_map(fs::read_to_string).collect()
    }

    pub fn latest(&self) -> Option<String> {
        self.files().iter().flat_map(fs::read_to_string).next()
    }

    /// Where it was saved. Failing to save one costs only the time to find it again.
    pub fn add(&self, input: &str) -> Option<PathBuf> {
        let mut files = self.files();
        let number = |path: &PathBuf| path.file_stem()?.to_str()?.parse::<u32>().ok();
        let next = files.iter().filter_map(number).max().map_or(1, |last| u64::from(last) + 1);
        let same = files.iter().find(|file| fs::read_to_string(file).is_ok_and(|old| old == input));
        let path = same.cloned().unwrap_or_else(|| self.folder.join(format!("{next}.in")));
        fs::create_dir_all(&self.folder).ok().filter(|()| input.len() <= LARGEST)?;
        let unfinished = tempfile::NamedTempFile::new_in(&self.folder).ok()?;
        fs::write(&unfinished, input).ok()?;
        unfinished.persist(&path).ok()?;
        files.retain(|file| *file != path);
        files.iter().skip(KEPT - 1).for_each(|old| drop(fs::remove_file(old)));
        Some(path)
    }

    fn files(&self) -> Vec<PathBuf> {
        let entries =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> =
            entries.filter(|path| path.extension().is_some_and(|ending| ending == "in")).collect();
        files.sort_by_cached_key(|file| {
            std::cmp::Reverse(file.metadata().and_then(|file| file.modified()).ok())
        });
        files
    }
}
