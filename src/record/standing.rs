//! How far the student has come: best scores, and the hints and lessons that were read.

use std::collections::{HashMap, HashSet};

use agon_judge::{Problem, Report, Result, Subtask, Verdict};
use rusqlite::types::FromSql;
use rusqlite::{Connection, params};

use super::database::{Record, Sql};

#[derive(Default)]
pub struct Standing {
    /// For each problem that was attempted, whether a submission was accepted.
    accepted: HashMap<String, bool>,
    /// By problem and subtask.
    shares: HashMap<(String, String), f64>,
    hints: HashMap<String, u32>,
    lessons: HashSet<String>,
}

impl Standing {
    /// The sum of each subtask's best, as at the IOI. `None` before the first attempt.
    pub fn best_score(&self, problem: &Problem) -> Option<f64> {
        let earned = |subtask: &Subtask| subtask.points * self.share(problem, subtask);
        self.accepted.get(&problem.id).map(|_| problem.subtasks().iter().map(earned).sum())
    }

    /// By one accepted submission, or by several that between them earn every point.
    pub fn has_solved(&self, problem: &Problem) -> bool {
        self.accepted.get(&problem.id) == Some(&true)
            || problem.subtasks().iter().all(|subtask| self.share(problem, subtask) >= 1.0)
    }

    pub fn hints_seen(&self, problem: &str) -> usize {
        self.hints.get(problem).map_or(0, |&seen| seen as usize)
    }

    pub fn has_read(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    fn share(&self, problem: &Problem, subtask: &Subtask) -> f64 {
        self.shares.get(&(problem.id.clone(), subtask.name.clone())).copied().unwrap_or(0.0)
    }
}

impl Record {
    pub fn standing(&self) -> Result<Standing> {
        self.read(read_standing)
    }

    pub fn mark_read(&self, lesson: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO lesson VALUES (?)";
        self.execute(sql, [lesson])
    }

    pub fn mark_hints_seen(&self, problem: &str, seen: usize) -> Result<()> {
        let sql = "INSERT INTO hint VALUES (?1, ?2) ON CONFLICT DO UPDATE SET seen = max(seen, ?2)";
        self.execute(sql, params![problem, seen as u32])
    }
}

/// Takes a new submission into the best scores.
pub(super) fn raise(connection: &Connection, report: &Report) -> Sql<()> {
    let sql =
        "INSERT INTO attempted VALUES (?1, ?2) ON CONFLICT DO UPDATE SET accepted = 1 WHERE ?2";
    connection.execute(sql, params![report.problem, report.verdict == Verdict::Ac])?;
    let mut keep_best = connection.prepare(
        "INSERT INTO best VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET share = ?3 WHERE share < ?3",
    )?;
    for subtask in &report.subtasks {
        let share = if subtask.max_score > 0.0 {
            subtask.score / subtask.max_score
        } else {
            f64::from(subtask.verdict == Verdict::Ac)
        };
        keep_best.execute(params![report.problem, subtask.name, share])?;
    }
    Ok(())
}

fn read_standing(connection: &Connection) -> Sql<Standing> {
    let snapshot = connection.unchecked_transaction()?;
    let mut shares = snapshot.prepare("SELECT problem, subtask, share FROM best")?;
    let mut lessons = snapshot.prepare("SELECT name FROM lesson")?;
    let share = |row: &rusqlite::Row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?));
    Ok(Standing {
        accepted: by_problem(&snapshot, "SELECT problem, accepted FROM attempted")?,
        shares: shares.query_map([], share)?.collect::<Sql<_>>()?,
        hints: by_problem(&snapshot, "SELECT problem, seen FROM hint")?,
        lessons: lessons.query_map([], |row| row.get(0))?.collect::<Sql<_>>()?,
    })
}

fn by_problem<T: FromSql>(connection: &Connection, sql: &str) -> Sql<HashMap<String, T>> {
    connection.prepare(sql)?.query_map([], |row| row.try_into())?.collect()
}
