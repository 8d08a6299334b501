//! What the student has typed in the browser, for each problem and language.

use agon_judge::Result;
use rusqlite::{Connection, Row};
use serde::Serialize;

use super::Record;

#[derive(Serialize)]
pub struct Draft {
    language: String,
    /// When it was saved, in seconds since 1970.
    time: f64,
    source: String,
}

impl Record {
    /// The latest first.
    pub fn drafts(&self, problem: &str) -> Result<Vec<Draft>> {
        read(&self.open()?, problem).map_err(|error| self.failed(error))
    }

    pub fn save_draft(&self, problem: &str, language: &str, source: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO draft VALUES (?, ?, unixepoch('subsec'), ?)";
        self.write(|connection| connection.execute(sql, [problem, language, source]).map(drop))
    }
}

fn read(connection: &Connection, problem: &str) -> rusqlite::Result<Vec<Draft>> {
    let sql = "SELECT language, time, source FROM draft WHERE problem = ? ORDER BY time DESC";
    let draft =
        |row: &Row| Ok(Draft { language: row.get(0)?, time: row.get(1)?, source: row.get(2)? });
    connection.prepare(sql)?.query_map([problem], draft)?.collect()
}
