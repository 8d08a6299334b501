//! Contests, homework and timed sets: how each is set up, who began when, and what they sent.
//! Times are seconds since 1970, and lengths are seconds.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use agon_judge::{Result, Verdict};
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::database::{Record, UserId, from_json, to_json};
use super::tickets::CANCELLED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ContestRules"))]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    Ioi,
    Icpc,
    Homework,
}

/// Stored as JSON, so its fields must stay readable.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub title: String,
    pub rules: Rules,
    pub start: i64,
    pub duration: i64,
    /// How long each student has from when they choose to begin.
    pub window: Option<i64>,
    /// For how long before the end the scoreboard is frozen.
    pub freeze: Option<i64>,
    pub problems: Vec<String>,
    /// `None` for everyone.
    pub students: Option<BTreeSet<UserId>>,
    pub extra_time: BTreeMap<UserId, i64>,
    pub hides_scoreboard: bool,
    /// For each student and problem.
    pub most_submissions: Option<u32>,
    /// Between two of a student's submissions.
    pub least_interval: Option<i64>,
}

pub struct Contest {
    pub id: String,
    pub setup: Setup,
    pub is_revealed: bool,
    /// Changes whenever its scoreboard may have.
    pub revision: i64,
    /// When the record's user began their window.
    pub own_start: Option<i64>,
    pub own_virtual_start: Option<i64>,
}

/// A submission that was made in a contest.
pub struct Attempt {
    pub user: UserId,
    pub problem: String,
    pub time: i64,
    pub is_virtual: bool,
    /// Until it is judged, `None`.
    pub outcome: Option<Outcome>,
}

pub struct Outcome {
    pub submission: u32,
    pub language: String,
    pub verdict: Verdict,
    /// Each one's score.
    pub subtasks: Vec<f64>,
}

impl Record {
    /// The one that starts last comes first.
    pub fn contests(&self) -> Result<Vec<Contest>> {
        let mut all = self.select_contests(None)?;
        all.sort_by_key(|contest| std::cmp::Reverse(contest.setup.start));
        Ok(all)
    }

    pub fn contest(&self, id: &str) -> Result<Option<Contest>> {
        Ok(self.select_contests(Some(id))?.pop())
    }

    fn select_contests(&self, id: Option<&str>) -> Result<Vec<Contest>> {
        let sql = "SELECT id, setup, is_revealed, revision,
            (SELECT start FROM sitting WHERE contest = id AND user = ?1 AND is_virtual = 0),
            (SELECT start FROM sitting WHERE contest = id AND user = ?1 AND is_virtual = 1)
            FROM contest WHERE id = coalesce(?2, id)";
        self.rows(sql, params![self.user, id], |row| {
            Ok(Contest {
                id: row.get(0)?,
                setup: from_json(row, 1)?,
                is_revealed: row.get(2)?,
                revision: row.get(3)?,
                own_start: row.get(4)?,
                own_virtual_start: row.get(5)?,
            })
        })
    }

    /// Says whether the id was free.
    pub fn add_contest(&self, id: &str, setup: &Setup) -> Result<bool> {
        let sql = "INSERT INTO contest (id, setup) VALUES (?, ?) ON CONFLICT DO NOTHING";
        self.write(|connection| Ok(connection.execute(sql, [id, &to_json(setup)?])? == 1))
    }

    pub fn change_contest(&self, id: &str, setup: &Setup) -> Result<()> {
        let sql = "UPDATE contest SET setup = ? WHERE id = ?";
        self.write(|connection| connection.execute(sql, [&to_json(setup)?, id]).map(drop))
    }

    pub fn set_revealed(&self, id: &str, is_revealed: bool) -> Result<()> {
        self.execute("UPDATE contest SET is_revealed = ? WHERE id = ?", params![is_revealed, id])
    }

    /// Its submissions stay, as practice.
    pub fn remove_contest(&self, id: &str) -> Result<()> {
        self.write(|connection| {
            connection.execute("DELETE FROM contest WHERE id = ?", [id])?;
            connection.execute("DELETE FROM sitting WHERE contest = ?", [id])?;
            connection.execute("UPDATE ticket SET contest = NULL WHERE contest = ?", [id])?;
            if self.is_class() {
                connection.execute("DELETE FROM notice WHERE contest = ?", [id])?;
            }
            Ok(())
        })
    }

    /// Only the first start counts.
    pub fn start_window(&self, contest: &str, time: i64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO sitting VALUES (?, ?, 0, ?)";
        self.execute(sql, params![contest, self.user, time])
    }

    /// With no time, there is none. What was sent in an earlier one stays, as practice.
    pub fn set_virtual_start(&self, contest: &str, time: Option<i64>) -> Result<()> {
        self.write(|connection| {
            for sql in [
                "DELETE FROM sitting WHERE contest = ? AND user = ? AND is_virtual",
                "UPDATE ticket SET contest = NULL WHERE contest = ? AND user = ? AND is_virtual",
            ] {
                connection.execute(sql, params![contest, self.user])?;
            }
            let sql = "INSERT INTO sitting SELECT ?1, ?2, 1, ?3 WHERE ?3 IS NOT NULL";
            connection.execute(sql, params![contest, self.user, time]).map(drop)
        })
    }

    /// Everyone's.
    pub fn window_starts(&self, contest: &str) -> Result<HashMap<UserId, i64>> {
        let sql = "SELECT user, start FROM sitting WHERE contest = ? AND NOT is_virtual";
        Ok(HashMap::from_iter(self.rows(sql, [contest], |row| row.try_into())?))
    }

    /// Everyone's, in the order in which they arrived.
    pub fn attempts(&self, contest: &str) -> Result<Vec<Attempt>> {
        self.select_attempts("?3 IS NOT NULL", contest)
    }

    pub fn own_attempts(&self, contest: &str) -> Result<Vec<Attempt>> {
        self.select_attempts("ticket.user = ?3", contest)
    }

    fn select_attempts(&self, condition: &str, contest: &str) -> Result<Vec<Attempt>> {
        let sql = format!(
            "SELECT ticket.user, ticket.problem, ticket.time, is_virtual,
                submission, language, json_quote(iif(counts, verdict, 'JE')), subtasks
            FROM ticket LEFT JOIN submission ON submission.id = ticket.submission
            WHERE contest = ?1 AND ending IS NOT ?2 AND {condition}
            ORDER BY ticket.time, ticket.rowid"
        );
        self.rows(&sql, params![contest, CANCELLED, self.user], |row| {
            let outcome = |submission| outcome(row, submission);
            Ok(Attempt {
                user: row.get(0)?,
                problem: row.get(1)?,
                time: row.get(2)?,
                is_virtual: row.get(3)?,
                outcome: row.get::<_, Option<u32>>(4)?.map(outcome).transpose()?,
            })
        })
    }
}

fn outcome(row: &Row, submission: u32) -> rusqlite::Result<Outcome> {
    Ok(Outcome {
        submission,
        language: row.get(5)?,
        verdict: from_json(row, 6)?,
        subtasks: from_json(row, 7)?,
    })
}
