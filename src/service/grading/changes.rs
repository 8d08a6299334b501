//! What has changed since a class was last graded.
//!
//! The last marks are kept in the cache, in the shape of `grade --json`, so that either can be read.

use std::collections::{HashMap, HashSet};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use agon_judge::{Error, Result, Verdict};
use serde::{Deserialize, Serialize};

use super::gradebook::{Gradebook, cell_text};
use super::remarks::Change;
use crate::messages::msg;
use crate::service::user_files;

#[derive(Serialize, Deserialize)]
pub struct Marks {
    students: Vec<Student>,
}

#[derive(Serialize, Deserialize)]
struct Student {
    name: String,
    results: Vec<Mark>,
}

#[derive(Serialize, Deserialize)]
struct Mark {
    problem: String,
    status: String,
    verdict: Option<Verdict>,
    score: Option<f64>,
}

impl Marks {
    pub fn of(book: &Gradebook) -> io::Result<Self> {
        Ok(Self { students: serde_json::from_value(serde_json::to_value(&book.students)?)? })
    }

    pub fn read(file: &Path) -> Result<Self> {
        let text = fs::read(file).map_err(|error| Error::unreadable(file, &error))?;
        let text = agon_judge::decode_text(&text);
        serde_json::from_str(&text)
            .map_err(|cause| Error::user(msg!("grade-since-bad", cause)).in_file(file))
    }

    /// Where the last marks of the class at this path are kept. `v1` is the format's version.
    pub fn place(cache: &Path, class: &Path, has_roster: bool) -> io::Result<PathBuf> {
        // A roster gives the students other names.
        let naming = if has_roster { "-roster" } else { "" };
        let name = blake3::hash(class.canonicalize()?.as_os_str().as_bytes()).to_hex();
        Ok(cache.join(format!("graded/v1/{}{naming}.json", &name[..32])))
    }

    pub fn keep(&self, file: &Path) -> Result<()> {
        fs::create_dir_all(user_files::folder_of(file))?;
        user_files::write(file, &serde_json::to_vec(self).map_err(io::Error::from)?)
    }

    /// Only for the problems that both runs graded.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Change> {
        let (before, after) = (earlier.cells(), self.cells());
        let problems = |cells: &[((&str, &str), String)]| {
            cells.iter().map(|((_, problem), _)| (*problem).to_owned()).collect::<HashSet<_>>()
        };
        let shared = &problems(&before) & &problems(&after);
        let (old, new): (HashMap<_, _>, HashMap<_, _>) =
            (before.iter().cloned().collect(), after.iter().cloned().collect());
        let gone = before.iter().filter(|(key, _)| !new.contains_key(key));
        let change = |(key @ (student, problem), _): &((&str, &str), String)| {
            let [before, after] =
                [&old, &new].map(|cells| cells.get(key).map_or("-", String::as_str).to_owned());
            let is_changed = before != after && shared.contains(*problem);
            is_changed.then(|| Change {
                student: (*student).to_owned(),
                problem: (*problem).to_owned(),
                before,
                after,
            })
        };
        after.iter().chain(gone).filter_map(change).collect()
    }

    /// By student and problem.
    fn cells(&self) -> Vec<((&str, &str), String)> {
        let marks = self
            .students
            .iter()
            .flat_map(|student| student.results.iter().map(move |mark| (student, mark)));
        let text = |mark: &Mark| cell_text(mark.verdict.zip(mark.score), mark.status != "missing");
        marks.map(|(student, mark)| ((&*student.name, &*mark.problem), text(mark))).collect()
    }
}
