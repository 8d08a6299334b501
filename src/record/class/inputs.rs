//! The own cases and the counterexamples of the record's user, which a lone student has as files.

use agon_judge::Result;
use rusqlite::{OptionalExtension, params};

use crate::record::counterexamples::KEPT;
use crate::record::database::Record;

/// In bytes. A larger one is still in its report.
const LARGEST_COUNTEREXAMPLE: usize = 256 << 10;

pub struct StoredCase {
    pub number: u32,
    pub input: String,
    pub answer: Option<String>,
}

impl Record {
    /// In the order of their numbers.
    pub fn cases(&self, problem: &str) -> Result<Vec<StoredCase>> {
        let sql = "SELECT number, input, answer FROM own_case
            WHERE user = ? AND problem = ? ORDER BY number";
        self.rows(sql, params![self.user, problem], |row| {
            Ok(StoredCase { number: row.get(0)?, input: row.get(1)?, answer: row.get(2)? })
        })
    }

    /// Gives its number, unless there are `most` already.
    pub fn add_case(
        &self,
        problem: &str,
        (input, answer): (&str, Option<&str>),
        most: u32,
    ) -> Result<Option<u32>> {
        let sql = "INSERT INTO own_case SELECT ?1, ?2, coalesce(max(number), 0) + 1, ?3, ?4
            FROM own_case WHERE user = ?1 AND problem = ?2 HAVING count(*) < ?5 RETURNING number";
        let values = params![self.user, problem, input, answer, most];
        self.write(|connection| connection.query_row(sql, values, |row| row.get(0)).optional())
    }

    /// Says whether there was one.
    pub fn replace_case(
        &self,
        problem: &str,
        number: u32,
        (input, answer): (&str, Option<&str>),
    ) -> Result<bool> {
        let sql = "UPDATE own_case SET input = ?, answer = ?
            WHERE user = ? AND problem = ? AND number = ?";
        let values = params![input, answer, self.user, problem, number];
        self.write(|connection| Ok(connection.execute(sql, values)? == 1))
    }

    /// Says whether there was one.
    pub fn remove_case(&self, problem: &str, number: u32) -> Result<bool> {
        let sql = "DELETE FROM own_case WHERE user = ? AND problem = ? AND number = ?";
        let values = params![self.user, problem, number];
        self.write(|connection| Ok(connection.execute(sql, values)? == 1))
    }

    /// The newest first.
    pub fn counterexamples(&self, problem: &str) -> Result<Vec<String>> {
        let sql =
            "SELECT input FROM counterexample WHERE user = ? AND problem = ? ORDER BY id DESC";
        self.rows(sql, params![self.user, problem], |row| row.get(0))
    }

    pub fn add_counterexample(&self, problem: &str, input: &str) -> Result<()> {
        if input.len() > LARGEST_COUNTEREXAMPLE {
            return Ok(());
        }
        self.write(|connection| {
            let sql = "DELETE FROM counterexample WHERE user = ?1 AND problem = ?2 AND id NOT IN
                (SELECT id FROM counterexample WHERE user = ?1 AND problem = ?2 AND input != ?3
                ORDER BY id DESC LIMIT ?4)";
            connection.execute(sql, params![self.user, problem, input, KEPT as u32 - 1])?;
            let sql = "INSERT INTO counterexample (user, problem, input) VALUES (?, ?, ?)";
            connection.execute(sql, params![self.user, problem, input]).map(drop)
        })
    }
}
