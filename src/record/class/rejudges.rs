//! New reports that wait beside the old ones, until the coach applies or discards them.

use std::collections::BTreeSet;

use agon_judge::{Report, Result, Verdict};
use rusqlite::{Connection, params};

use crate::record::database::{Record, Sql, UserId, from_json, to_json};
use crate::record::{standing, submissions};

/// The submissions that the rejudge with the id `?1` has yet to judge.
const REMAINING: &str = "FROM rejudge JOIN submission USING (problem)
    WHERE rejudge.id = ?1 AND (submission.id <= last OR submission.tests != rejudge.tests)
    AND (contest IS NULL OR submission.id IN
        (SELECT ticket.submission FROM ticket WHERE ticket.contest = rejudge.contest))
    AND NOT EXISTS
        (SELECT 1 FROM rejudged WHERE rejudged.rejudge = ?1 AND rejudged.submission = submission.id)";

pub struct Rejudge {
    pub id: u32,
    pub problem: String,
    pub contest: Option<String>,
    /// The digest of the tests for which it was started.
    pub tests: String,
}

/// One submission, before and after.
pub struct Rejudged {
    pub submission: u32,
    pub user: UserId,
    pub old: (Verdict, f64),
    pub new: std::result::Result<(Verdict, f64), String>,
    /// Whether any subtask got other points.
    pub has_other_subtasks: bool,
}

impl Record {
    /// It takes the place of any other of the same problem.
    pub fn start_rejudge(&self, problem: &str, contest: Option<&str>, tests: &str) -> Result<u32> {
        self.write(|connection| {
            connection.execute("DELETE FROM rejudge WHERE problem = ?", [problem])?;
            remove_orphans(connection)?;
            let sql = "INSERT INTO rejudge (problem, contest, tests, last)
                SELECT ?, ?, ?, coalesce(max(id), 0) FROM submission RETURNING id";
            connection.query_row(sql, params![problem, contest, tests], |row| row.get(0))
        })
    }

    /// Oldest first.
    pub fn rejudges(&self) -> Result<Vec<Rejudge>> {
        self.rows("SELECT id, problem, contest, tests FROM rejudge ORDER BY id", [], |row| {
            let (id, problem, contest, tests) = row.try_into()?;
            Ok(Rejudge { id, problem, contest, tests })
        })
    }

    /// Oldest first, each with whose it is.
    pub fn left_to_rejudge(&self, rejudge: u32) -> Result<Vec<(UserId, u32)>> {
        let sql = format!("SELECT user, submission.id {REMAINING} ORDER BY submission.id");
        self.rows(&sql, [rejudge], |row| row.try_into())
    }

    /// Nothing is kept if the rejudge or the submission has gone meanwhile.
    pub fn add_rejudged(
        &self,
        rejudge: u32,
        submission: u32,
        outcome: std::result::Result<&Report, &str>,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO rejudged SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
            WHERE ?1 IN (SELECT id FROM rejudge) AND ?2 IN (SELECT id FROM submission)";
        let report = outcome.ok();
        self.write(|connection| {
            let values = params![
                rejudge,
                submission,
                report.map(|report| report.verdict.code()),
                report.map(|report| report.score),
                report.map(submissions::subtask_scores).transpose()?,
                outcome.err(),
                report.map(to_json).transpose()?,
            ];
            connection.execute(sql, values).map(drop)
        })
    }

    pub fn rejudged(&self, rejudge: u32) -> Result<Vec<Rejudged>> {
        let sql = "SELECT id, user, json_quote(old.verdict), old.score,
            error, json_quote(new.verdict), new.score, old.subtasks IS NOT new.subtasks
            FROM rejudged AS new JOIN submission AS old ON id = submission
            WHERE rejudge = ? ORDER BY id";
        self.rows(sql, [rejudge], |row| {
            Ok(Rejudged {
                submission: row.get(0)?,
                user: row.get(1)?,
                old: (from_json(row, 2)?, row.get(3)?),
                new: match row.get(4)? {
                    Some(error) => Err(error),
                    None => Ok((from_json(row, 5)?, row.get(6)?)),
                },
                has_other_subtasks: row.get(7)?,
            })
        })
    }

    /// Puts every new report in place at once, unless some are still to come. Says whether it did.
    pub fn apply_rejudge(&self, Rejudge { id, tests, .. }: &Rejudge) -> Result<bool> {
        self.write(|connection| {
            if connection.prepare(&format!("SELECT 1 {REMAINING}"))?.exists([id])? {
                return Ok(false);
            }
            let mut judged = connection.prepare(
                "SELECT id, user, record, report FROM rejudged JOIN submission ON id = submission
                WHERE rejudge = ? AND report IS NOT NULL",
            )?;
            let mut rows = judged.query([id])?;
            let mut standings = BTreeSet::new();
            while let Some(row) = rows.next()? {
                let (submission, user): (u32, UserId) = (row.get(0)?, row.get(1)?);
                submissions::replace_report(connection, submission, tests, &from_json(row, 3)?)?;
                let sql = "INSERT OR IGNORE INTO undiagnosed VALUES (?, ?)";
                connection.execute(sql, params![user, submission])?;
                standings.insert((user, row.get::<_, String>(2)?));
            }
            drop(rows);
            for (user, record) in standings {
                standing::recount(connection, user, &record)?;
            }
            remove(connection, *id).map(|()| true)
        })
    }

    pub fn discard_rejudge(&self, id: u32) -> Result<()> {
        self.write(|connection| remove(connection, id))
    }
}

fn remove(connection: &Connection, id: u32) -> Sql<()> {
    connection.execute("DELETE FROM rejudge WHERE id = ?", [id])?;
    remove_orphans(connection)
}

fn remove_orphans(connection: &Connection) -> Sql<()> {
    let sql = "DELETE FROM rejudged WHERE rejudge NOT IN (SELECT id FROM rejudge)";
    connection.execute(sql, []).map(drop)
}
