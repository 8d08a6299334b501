//! Tells apart problems that have the same id, and knows one again after it has changed or moved.
//!
//! A problem is the one that was recorded if two of these three are the same: its place, its title
//! and its tests. A place where nothing lies any more counts as the same.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use agon_judge::{Locale, Problem, Result};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use super::database::{OWNER, Record, Sql};
use super::fingerprint;

/// A problem as it is now, or as it was when the record last heard of it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub id: String,
    /// Its folder's real path. `None` for a bundled problem.
    pub place: Option<PathBuf>,
    title: String,
    /// The digest of its tests. Empty if they cannot be read.
    pub tests: String,
    fingerprint: String,
}

/// The name and the points of each of a problem's subtasks.
pub type SubtaskPoints = [(String, f64)];

pub fn subtask_points(problem: &Problem) -> Vec<(String, f64)> {
    problem.subtasks().iter().map(|subtask| (subtask.name.clone(), subtask.points)).collect()
}

/// Every problem that has been recorded.
#[derive(Default)]
pub struct Known {
    /// Each with the name of its record.
    pub problems: Vec<(String, Identity)>,
    /// The ids and subtasks for which a lone student has a score.
    scored: Vec<(String, String)>,
}

impl Known {
    pub(super) fn read(connection: &Connection) -> Sql<Self> {
        let sql = "SELECT DISTINCT problem, subtask FROM best WHERE user = ?";
        let mut scored = connection.prepare(sql)?;
        let scored = scored.query_map([OWNER], |row| row.try_into())?.collect::<Sql<_>>()?;
        let sql = "SELECT record, place, id, title, tests, fingerprint FROM problem";
        let problems = connection.prepare(sql)?.query_map([], row)?.collect::<Sql<_>>()?;
        Ok(Self { problems, scored })
    }

    /// It reads the problem's tests only if its files have changed since it was last recorded.
    pub fn identify(&self, problem: &Problem) -> Identity {
        let place = problem.folder.disk_path();
        let place = place.map(|folder| folder.canonicalize().unwrap_or_else(|_| folder.to_owned()));
        let fingerprint = fingerprint::problem(problem).to_string();
        let mut seen = self.problems.iter().map(|(_, seen)| seen);
        // A bundled problem has no files to tell by.
        let unchanged = seen.find(|seen| place.is_some() && seen.fingerprint == fingerprint);
        let read = || problem.tests_digest().unwrap_or_default();
        Identity {
            id: problem.id.clone(),
            place,
            title: problem.title.get(Locale::En).to_owned(),
            tests: unchanged.map_or_else(read, |seen| seen.tests.clone()),
            fingerprint,
        }
    }

    /// The name of its record, if it has one, and the digest of its tests, if that matters.
    pub fn find(&self, problem: &Problem) -> Option<(String, String)> {
        self.find_by(&problem.id, &subtask_points(problem), || self.identify(problem))
    }

    /// The same, for a problem that is not loaded.
    pub fn find_by(
        &self,
        id: &str,
        subtasks: &SubtaskPoints,
        identify: impl FnOnce() -> Identity,
    ) -> Option<(String, String)> {
        if self.problems.iter().all(|(_, seen)| seen.id != id) {
            return self.inherited_record(id, subtasks).map(|record| (record, String::new()));
        }
        let identity = identify();
        Some((self.record_of(&identity, subtasks)?, identity.tests))
    }

    fn record_of(&self, now: &Identity, subtasks: &SubtaskPoints) -> Option<String> {
        let same_place_first = |(_, seen): &&(String, Identity)| seen.place != now.place;
        let alike = self.problems.iter().filter(|(_, seen)| seen.is_still(now));
        let found = alike.min_by_key(same_place_first).map(|(record, _)| record.clone());
        found.or_else(|| self.inherited_record(&now.id, subtasks))
    }

    /// What an older Agon kept under the id goes to the first problem that could have earned it.
    fn inherited_record(&self, id: &str, subtasks: &SubtaskPoints) -> Option<String> {
        let mut scored = self.scored.iter().filter(|(scored_id, _)| scored_id == id).peekable();
        let is_own = |name: &String| subtasks.iter().any(|(own, _)| own == name);
        let fits = scored.peek().is_none() || scored.any(|(_, subtask)| is_own(subtask));
        (fits && !self.is_taken(id)).then(|| id.to_owned())
    }

    fn is_taken(&self, record: &str) -> bool {
        self.problems.iter().any(|(taken, _)| taken == record)
    }
}

impl Identity {
    fn is_still(&self, now: &Self) -> bool {
        if self.id != now.id {
            return false;
        }
        let same_title = self.title == now.title;
        let same_tests = self.tests == now.tests;
        if self.place == now.place {
            return same_title || same_tests || self.place.is_none();
        }
        let has_moved = self.place.as_ref().is_some_and(|place| !place.exists());
        same_title && same_tests || has_moved && (same_title || same_tests)
    }
}

impl Record {
    pub fn known(&self) -> Result<Known> {
        self.read(Known::read)
    }

    /// The name of the problem's record, or `None` if nothing was ever kept for it.
    pub fn name_for_reading(&self, problem: &Problem) -> Result<Option<String>> {
        Ok(self.known()?.find(problem).map(|(record, _)| record))
    }

    /// The name of the problem's record, which it is given now if it has none.
    pub fn name_for_writing(&self, problem: &Problem) -> Result<String> {
        let known = self.known()?;
        let identity = known.identify(problem);
        match known.problems.into_iter().find(|(_, seen)| *seen == identity) {
            Some((record, _)) => Ok(record),
            None => self.write(|connection| register(connection, problem, &identity)),
        }
    }
}

/// Gives the name of its record.
pub(super) fn register(connection: &Connection, problem: &Problem, now: &Identity) -> Sql<String> {
    let known = Known::read(connection)?;
    let mut numbered = (2..).map(|number| format!("{}/{number}", problem.id));
    let fresh = || numbered.find(|record| !known.is_taken(record));
    let record = known.record_of(now, &subtask_points(problem)).or_else(fresh).unwrap_or_default();
    if !known.is_taken(&record) {
        // An older Agon did not note the tests. From now on, at least, a change will be noticed.
        for sql in [
            "UPDATE submission SET tests = ?2 WHERE problem = ?1 AND record = ?1",
            "UPDATE attempted SET tests = ?2 WHERE problem = ?1",
            "UPDATE best SET tests = ?2 WHERE problem = ?1",
        ] {
            connection.execute(sql, [&record, &now.tests])?;
        }
    }
    let bytes =
        |place: &Option<PathBuf>| place.clone().unwrap_or_default().into_os_string().into_vec();
    // A place that was left must not pass this record on to a second problem.
    for (_, seen) in known.problems.iter().filter(|(name, _)| *name == record) {
        if seen.place.as_ref().is_some_and(|place| !place.exists()) {
            let sql = "DELETE FROM problem WHERE record = ? AND place = ?";
            connection.execute(sql, params![record, bytes(&seen.place)])?;
        }
    }
    let Identity { id, place, title, tests, fingerprint } = now;
    let sql = "INSERT OR REPLACE INTO problem VALUES (?, ?, ?, ?, ?, ?)";
    connection.execute(sql, params![record, bytes(place), id, title, tests, fingerprint])?;
    Ok(record)
}

fn row(row: &Row) -> Sql<(String, Identity)> {
    let (record, place, id, title, tests, fingerprint): (_, Vec<u8>, _, _, _, _) =
        row.try_into()?;
    let place = (!place.is_empty()).then(|| OsString::from_vec(place).into());
    Ok((record, Identity { id, place, title, tests, fingerprint }))
}
