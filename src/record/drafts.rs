//! What the student has typed in the browser, for each problem and language.

use agon_judge::Result;
use rusqlite::Row;
use serde::Serialize;

use super::database::Record;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    language: String,
    /// When it was saved, in seconds since 1970.
    time: f64,
    source: String,
}

impl Record {
    /// The latest first.
    pub fn drafts(&self, problem: &str) -> Result<Vec<Draft>> {
        let sql = "SELECT language, time, source FROM draft WHERE problem = ? ORDER BY time DESC";
        let draft =
            |row: &Row| Ok(Draft { language: row.get(0)?, time: row.get(1)?, source: row.get(2)? });
        self.read(|connection| connection.prepare(sql)?.query_map([problem], draft)?.collect())
    }

    pub fn save_draft(&self, problem: &str, language: &str, source: &str) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO draft VALUES (?, ?, unixepoch('subsec'), ?)";
        self.execute(sql, [problem, language, source])
    }
}
