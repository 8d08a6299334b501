//! When the student worked on what, for choosing what to do next and what to repeat.

use std::collections::HashMap;

use agon_judge::{Diagnosis, Result};
use rusqlite::{OptionalExtension, params};

use super::database::Record;

/// When a problem was first and last accepted, in seconds since 1970.
pub struct Acceptances {
    pub first: i64,
    pub last: i64,
}

/// A failed submission.
pub struct Diagnosed {
    pub problem: String,
    pub record: String,
    pub time: i64,
    pub diagnosis: Vec<Diagnosis>,
}

impl Record {
    /// The id of the problem of the latest submission.
    pub fn latest_problem(&self) -> Result<Option<String>> {
        let sql = "SELECT problem FROM submission WHERE user = ? ORDER BY id DESC LIMIT 1";
        self.read(|connection| connection.query_row(sql, [self.user], |row| row.get(0)).optional())
    }

    /// By the name of the problem's record.
    pub fn acceptances(&self) -> Result<HashMap<String, Acceptances>> {
        let sql = "SELECT record, min(time), max(time) FROM submission
            WHERE user = ? AND verdict = 'AC' AND counts GROUP BY record";
        self.read(|connection| {
            let mut query = connection.prepare(sql)?;
            let rows = query.query_map([self.user], |row| {
                Ok((row.get(0)?, Acceptances { first: row.get(1)?, last: row.get(2)? }))
            })?;
            rows.collect()
        })
    }

    /// Newest first. A report that is damaged has no diagnosis.
    pub fn latest_diagnosed(&self, most: u32) -> Result<Vec<Diagnosed>> {
        let sql = "SELECT problem, record, time,
                iif(json_valid(report), report -> '$.diagnosis', NULL)
            FROM submission JOIN content USING (id)
            WHERE user = ? AND verdict != 'AC' ORDER BY id DESC LIMIT ?";
        self.read(|connection| {
            let mut query = connection.prepare(sql)?;
            let rows = query.query_map(params![self.user, most], |row| {
                let (problem, record, time, json): (_, _, _, Option<String>) = row.try_into()?;
                let diagnosis = json.and_then(|json| serde_json::from_str(&json).ok());
                Ok(Diagnosed { problem, record, time, diagnosis: diagnosis.unwrap_or_default() })
            })?;
            rows.collect()
        })
    }
}
