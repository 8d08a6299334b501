//! Submissions that `agon serve` has acknowledged. One becomes a recorded submission in a single
//! transaction, so whenever the server is killed, it is recorded once or is still waiting.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use agon_judge::Result;
use rusqlite::{OptionalExtension, Params, Row, params};

use super::{NewSubmission, Record, submissions};

pub struct Ticket {
    pub id: String,
    pub sent: SystemTime,
    /// The same, as text in UTC.
    pub time: String,
    pub problem: String,
    pub locale: String,
    pub submission: Option<u32>,
    /// Why it was not judged.
    pub ending: Option<String>,
}

impl Record {
    pub fn issue_ticket(&self, id: &str, problem: &str, locale: &str, request: &str) -> Result<()> {
        let sql = "INSERT INTO ticket VALUES (?, unixepoch(), ?, ?, NULL, NULL, ?)";
        self.write(|connection| connection.execute(sql, [id, problem, locale, request]).map(drop))
    }

    /// Gives the submission's number. Two servers may both have judged it; the first one's stands.
    pub fn redeem_ticket(&self, id: &str, submission: &NewSubmission) -> Result<u32> {
        self.write(|connection| {
            let sql = "SELECT submission FROM ticket WHERE id = ? AND submission IS NOT NULL";
            if let Some(number) = connection.query_row(sql, [id], |row| row.get(0)).optional()? {
                return Ok(number);
            }
            let number = submissions::insert(connection, submission)?;
            let sql =
                "UPDATE ticket SET submission = ?, ending = NULL, request = NULL WHERE id = ?";
            connection.execute(sql, params![number, id]).map(|_| number)
        })
    }

    pub fn end_ticket(&self, id: &str, ending: &str) -> Result<()> {
        let sql = "UPDATE ticket SET ending = ? WHERE id = ? AND submission IS NULL";
        self.write(|connection| connection.execute(sql, [ending, id]).map(drop))
    }

    /// Only one that has an ending.
    pub fn discard_ticket(&self, id: &str) -> Result<()> {
        let sql = "DELETE FROM ticket WHERE id = ? AND ending IS NOT NULL";
        self.write(|connection| connection.execute(sql, [id]).map(drop))
    }

    pub fn ticket(&self, id: &str) -> Result<Option<Ticket>> {
        Ok(self.tickets("id = ?", [id])?.pop())
    }

    /// Oldest first.
    pub fn unjudged_tickets(&self) -> Result<Vec<Ticket>> {
        self.tickets("submission IS NULL ORDER BY time, rowid", [])
    }

    /// What was handed in, until it is recorded as a submission.
    pub fn ticket_request(&self, id: &str) -> Result<Option<String>> {
        let sql = "SELECT request FROM ticket WHERE id = ?";
        let found = self.open()?.query_row(sql, [id], |row| row.get(0)).optional();
        found.map(Option::flatten).map_err(|error| self.failed(error))
    }

    fn tickets(&self, condition: &str, values: impl Params) -> Result<Vec<Ticket>> {
        let sql = format!(
            "SELECT id, strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'), problem, locale,
                submission, ending, time FROM ticket WHERE {condition}"
        );
        let ticket = |row: &Row| {
            let (id, time, problem, locale, submission, ending, seconds) = row.try_into()?;
            let sent = UNIX_EPOCH + Duration::from_secs(i64::max(seconds, 0).cast_unsigned());
            Ok(Ticket { id, sent, time, problem, locale, submission, ending })
        };
        self.open()?
            .prepare(&sql)
            .and_then(|mut query| query.query_map(values, ticket)?.collect())
            .map_err(|error| self.failed(error))
    }
}
