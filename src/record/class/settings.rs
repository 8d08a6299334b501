//! The coach's choices for the whole class: the code to join with, what is open for practice, and
//! which workers judge no contest.

use std::collections::{BTreeSet, HashMap};

use agon_judge::Result;
use rusqlite::params;

use crate::record::database::Record;

/// In place of a step's id: every step for which the coach has made no choice.
pub const OTHER_STEPS: &str = "";

/// With a worker's name after it, the name of a setting.
const KEPT_OUT: &str = "kept-out/";

/// By the id of a problem, or `lessons/NAME`.
#[derive(Default)]
pub struct Openings(HashMap<String, bool>);

impl Openings {
    pub fn is_open(&self, step: &str) -> bool {
        self.0.get(step).or(self.0.get(OTHER_STEPS)).copied().unwrap_or(true)
    }
}

impl Record {
    pub fn openings(&self) -> Result<Openings> {
        let rows = self.rows("SELECT step, is_open FROM opening", [], |row| row.try_into())?;
        Ok(Openings(HashMap::from_iter(rows)))
    }

    pub fn set_openings(&self, choices: &HashMap<String, bool>) -> Result<()> {
        self.write(|connection| {
            let mut set = connection.prepare("INSERT OR REPLACE INTO opening VALUES (?, ?)")?;
            choices.iter().try_for_each(|choice| set.execute(params![choice.0, choice.1]).map(drop))
        })
    }

    pub fn workers_kept_out(&self) -> Result<BTreeSet<String>> {
        let sql = "SELECT value FROM setting WHERE name = ? || value";
        Ok(self.rows(sql, [KEPT_OUT], |row| row.get(0))?.into_iter().collect())
    }

    pub fn keep_worker_out(&self, name: &str, is_out: bool) -> Result<()> {
        let sql = match is_out {
            true => "INSERT OR REPLACE INTO setting VALUES (?1 || ?2, ?2)",
            false => "DELETE FROM setting WHERE name = ?1 || ?2",
        };
        self.execute(sql, [KEPT_OUT, name])
    }

    /// `None` while nobody may join.
    pub fn join_code(&self) -> Result<Option<String>> {
        let sql = "SELECT value FROM setting WHERE name = 'join-code' AND value != ''";
        Ok(self.rows(sql, [], |row| row.get(0))?.pop())
    }

    pub fn set_join_code(&self, code: Option<&str>) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO setting VALUES ('join-code', ?)";
        self.execute(sql, [code.unwrap_or_default()])
    }
}
