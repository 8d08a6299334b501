//! The submissions of the whole class: whose each is, how far each student has come, and which are
//! still to be diagnosed.

use agon_judge::{Counterexample, Diagnosis, Result, Verdict};
use rusqlite::{ToSql, params};

use crate::record::database::{Record, UserId, from_json};
use crate::record::submissions::{self, Entry};

/// What one student has sent to one problem.
pub struct Activity {
    pub user: UserId,
    pub problem: String,
    pub submissions: u32,
    pub latest: u32,
}

/// Which submissions to list. Each `None` takes them all.
pub struct Filter<'a> {
    pub user: Option<UserId>,
    pub problem: Option<&'a str>,
    pub contest: Option<&'a str>,
    pub before: u32,
}

/// The part of a report that says why it failed.
pub struct Explanation {
    pub verdict: Verdict,
    pub diagnosis: Vec<Diagnosis>,
    pub counterexample: Option<Counterexample>,
    pub is_awaited: bool,
}

impl Record {
    pub fn activity(&self) -> Result<Vec<Activity>> {
        self.rows("SELECT user, problem, submissions, latest FROM activity", [], |row| {
            let (user, problem, submissions, latest) = row.try_into()?;
            Ok(Activity { user, problem, submissions, latest })
        })
    }

    pub fn owner_of(&self, submission: u32) -> Result<Option<UserId>> {
        let sql = "SELECT user FROM submission WHERE id = ?";
        Ok(self.rows(sql, [submission], |row| row.get(0))?.pop())
    }

    /// Newest first.
    pub fn class_submissions(&self, filter: &Filter, most: u32) -> Result<Vec<Entry>> {
        let mut sql = format!("{} WHERE id < ?", submissions::SELECT);
        let mut values: Vec<&dyn ToSql> = vec![&filter.before];
        // Only the conditions that apply, so that SQLite uses their indexes.
        for (condition, is_given, value) in [
            (" AND user = ?", filter.user.is_some(), &filter.user as &dyn ToSql),
            (" AND problem = ?", filter.problem.is_some(), &filter.problem),
            (
                " AND id IN (SELECT submission FROM ticket WHERE contest = ?)",
                filter.contest.is_some(),
                &filter.contest,
            ),
        ] {
            if is_given {
                sql += condition;
                values.push(value);
            }
        }
        self.rows(&format!("{sql} ORDER BY id DESC LIMIT {most}"), &values[..], submissions::entry)
    }

    /// Nothing if it has been deleted.
    pub fn explanation(&self, submission: u32) -> Result<Option<Explanation>> {
        let sql = "SELECT json_quote(verdict), coalesce(report -> 'diagnosis', '[]'),
            coalesce(report -> 'counterexample', 'null'),
            (user, id) IN (SELECT user, submission FROM undiagnosed)
            FROM submission JOIN content USING (id) WHERE id = ?";
        let found = self.rows(sql, [submission], |row| {
            Ok(Explanation {
                verdict: from_json(row, 0)?,
                diagnosis: from_json(row, 1)?,
                counterexample: from_json(row, 2)?,
                is_awaited: row.get(3)?,
            })
        });
        Ok(found?.pop())
    }

    /// For each user who has one, the latest submission that is still to be diagnosed.
    pub fn undiagnosed(&self) -> Result<Vec<(UserId, u32)>> {
        let sql = "SELECT user, max(submission) FROM undiagnosed GROUP BY user ORDER BY user";
        self.rows(sql, [], |row| row.try_into())
    }

    /// For a submission of the record's user.
    pub fn mark_diagnosed(&self, submission: u32) -> Result<()> {
        let sql = "DELETE FROM undiagnosed WHERE user = ? AND submission = ?";
        self.execute(sql, params![self.user, submission])
    }
}
