//! The student's own cases for one problem or source, kept as plain files: `N.in` and `N.ans`.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use agon_judge::{Error, Result};
use tempfile::NamedTempFile;

use crate::messages::msg;

const ROOT: &str = "cases/v1";
pub const MOST_CASES: usize = 100;

pub struct CaseFolder {
    path: PathBuf,
}

pub struct CaseFiles {
    pub number: u32,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl CaseFolder {
    /// By the name of a problem's record.
    pub fn of_record(data: &Path, record: &str) -> Self {
        Self { path: data.join(ROOT).join(record) }
    }

    /// For a source that has no problem, by its real path. No problem's id starts with a dot.
    pub fn of_source(data: &Path, source: &Path) -> Self {
        let hash = blake3::hash(source.as_os_str().as_bytes()).to_hex();
        Self { path: data.join(ROOT).join(".sources").join(&hash[..16]) }
    }

    pub fn exists(&self) -> bool {
        self.path.is_dir()
    }

    /// In the order of their numbers.
    pub fn cases(&self) -> Result<Vec<CaseFiles>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| Error::unreadable(&self.path, &error))?,
        };
        let number =
            |entry: fs::DirEntry| entry.file_name().to_str()?.strip_suffix(".in")?.parse().ok();
        let mut numbers: Vec<u32> = entries.flatten().filter_map(number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        Ok(numbers.into_iter().filter_map(|number| self.case(number)).collect())
    }

    pub fn case(&self, number: u32) -> Option<CaseFiles> {
        let [input, answer] = self.paths(number).map(|path| path.is_file().then_some(path));
        Some(CaseFiles { number, input: input?, answer })
    }

    /// Gives it the next number.
    pub fn add(&self, input: impl Read, answer: Option<impl Read>) -> Result<CaseFiles> {
        let cases = self.cases()?;
        if cases.len() >= MOST_CASES {
            return Err(Error::user(msg!("cases-too-many", limit = MOST_CASES)));
        }
        let mut number = cases.last().map_or(1, |last| last.number.saturating_add(1));
        let mut input = self.unfinished(input)?;
        let answer = answer.map(|answer| self.unfinished(answer)).transpose()?;
        // The page and a terminal may both be adding one.
        while let Err(taken) = input.persist_noclobber(&self.paths(number)[0]) {
            if taken.error.kind() != ErrorKind::AlreadyExists || number == u32::MAX {
                return Err(Error::unwritable(&self.path, &taken.error));
            }
            input = taken.file;
            number += 1;
        }
        self.set_answer(number, answer)
    }

    pub fn replace(
        &self,
        number: u32,
        input: impl Read,
        answer: Option<impl Read>,
    ) -> Result<CaseFiles> {
        let input = self.unfinished(input)?;
        let answer = answer.map(|answer| self.unfinished(answer)).transpose()?;
        self.check(input.persist(&self.paths(number)[0]).map_err(|failed| failed.error))?;
        self.set_answer(number, answer)
    }

    pub fn remove(&self, number: u32) -> Result<()> {
        self.check(fs::remove_file(&self.paths(number)[0]))?;
        self.set_answer(number, None).map(drop)
    }

    fn set_answer(&self, number: u32, answer: Option<NamedTempFile>) -> Result<CaseFiles> {
        let [input, path] = self.paths(number);
        let has_answer = answer.is_some();
        match answer {
            Some(answer) => drop(self.check(answer.persist(&path).map_err(|failed| failed.error))?),
            None if path.exists() => self.check(fs::remove_file(&path))?,
            None => {}
        }
        Ok(CaseFiles { number, input, answer: has_answer.then_some(path) })
    }

    /// Written whole under another name, so that a full disk leaves no part of a case.
    fn unfinished(&self, mut content: impl Read) -> Result<NamedTempFile> {
        self.check(fs::create_dir_all(&self.path))?;
        let mut file = self.check(NamedTempFile::new_in(&self.path))?;
        self.check(io::copy(&mut content, file.as_file_mut()))?;
        self.check(file.as_file().sync_all())?;
        Ok(file)
    }

    fn paths(&self, number: u32) -> [PathBuf; 2] {
        ["in", "ans"].map(|extension| self.path.join(format!("{number}.{extension}")))
    }

    fn check<T>(&self, written: io::Result<T>) -> Result<T> {
        written.map_err(|error| Error::unwritable(&self.path, &error))
    }
}
