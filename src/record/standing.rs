//! How far the student has come: best scores, and the hints and lessons that were read.

use std::collections::{HashMap, HashSet};

use agon_judge::{Problem, Report, Result, Subtask, Verdict};
use rusqlite::{Connection, params};

use super::database::{Record, Sql};
use super::identity::{self, Known};

#[derive(Default)]
pub struct Standing {
    known: Known,
    /// By record, and then by the digest of the tests.
    attempts: HashMap<String, HashMap<String, Attempts>>,
    hints: HashMap<String, u32>,
    lessons: HashSet<String>,
}

/// What all the submissions that were judged on the same tests earned between them.
#[derive(Default)]
struct Attempts {
    accepted: bool,
    shares: HashMap<String, f64>,
}

/// How far the student has come with one problem.
#[derive(Default)]
pub struct ProblemStanding {
    /// The sum of each subtask's best, as at the IOI. `None` before the first attempt.
    pub best_score: Option<f64>,
    /// By one accepted submission, or by several that between them earn every point.
    pub has_passed: bool,
    /// Whether the two above rest on tests that have changed since.
    pub is_outdated: bool,
    pub hints_seen: usize,
}

impl Standing {
    pub fn of(&self, problem: &Problem) -> ProblemStanding {
        let Some((record, tests)) = self.known.find(problem) else { return Default::default() };
        let attempts = || self.attempts.get(&record).into_iter().flatten();
        let ever = earned(problem, attempts().map(|(_, attempts)| attempts).collect());
        let current = attempts().filter(|(judged_on, _)| !is_outdated(judged_on, &tests));
        let now = earned(problem, current.map(|(_, attempts)| attempts).collect());
        ProblemStanding {
            best_score: ever.map(|(score, _)| score),
            has_passed: ever.is_some_and(|(_, has_passed)| has_passed),
            is_outdated: ever != now,
            hints_seen: self.hints.get(&record).map_or(0, |&seen| seen as usize),
        }
    }

    pub fn has_read(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }
}

/// Compares two digests of tests. An empty one is not known, and so proves no change.
pub fn is_outdated(judged_on: &str, now: &str) -> bool {
    !judged_on.is_empty() && !now.is_empty() && judged_on != now
}

/// The score, and whether it is all that there is to earn.
fn earned(problem: &Problem, attempts: Vec<&Attempts>) -> Option<(f64, bool)> {
    attempts.first()?;
    let share = |subtask: &Subtask| {
        attempts.iter().flat_map(|one| one.shares.get(&subtask.name)).copied().fold(0.0, f64::max)
    };
    let subtasks = || problem.subtasks().iter();
    let has_passed =
        attempts.iter().any(|one| one.accepted) || subtasks().all(|subtask| share(subtask) >= 1.0);
    Some((subtasks().map(|subtask| subtask.points * share(subtask)).sum(), has_passed))
}

impl Record {
    pub fn standing(&self) -> Result<Standing> {
        self.read(read_standing)
    }

    pub fn mark_read(&self, lesson: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO lesson VALUES (?)";
        self.execute(sql, [lesson])
    }

    pub fn mark_hints_seen(&self, problem: &Problem, seen: usize) -> Result<()> {
        let sql = "INSERT INTO hint VALUES (?1, ?2) ON CONFLICT DO UPDATE SET seen = max(seen, ?2)";
        self.execute(sql, params![self.name_for_writing(problem)?, seen as u32])
    }

    /// Works a record's best scores out again from its submissions, which may have got lower ones.
    pub fn recount(&self, record: &str) -> Result<()> {
        self.write(|connection| {
            connection.execute("DELETE FROM attempted WHERE problem = ?", [record])?;
            connection.execute("DELETE FROM best WHERE problem = ?", [record])?;
            let mut counting = connection.prepare(
                "SELECT tests, report FROM submission JOIN content USING (id)
                WHERE record = ? AND counts",
            )?;
            for row in counting.query_map([record], |row| row.try_into())? {
                let (tests, report): (String, String) = row?;
                let report = serde_json::from_str(&report)
                    .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
                raise(connection, record, &tests, &report)?;
            }
            Ok(())
        })
    }
}

/// Takes a submission that was judged on these tests into the best scores.
pub(super) fn raise(
    connection: &Connection,
    record: &str,
    tests: &str,
    report: &Report,
) -> Sql<()> {
    let sql =
        "INSERT INTO attempted VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET accepted = 1 WHERE ?3";
    connection.execute(sql, params![record, tests, report.verdict == Verdict::Ac])?;
    let mut keep_best = connection.prepare(
        "INSERT INTO best VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT DO UPDATE SET share = ?4 WHERE share < ?4",
    )?;
    for subtask in &report.subtasks {
        let share = if subtask.max_score > 0.0 {
            subtask.score / subtask.max_score
        } else {
            f64::from(subtask.verdict == Verdict::Ac)
        };
        keep_best.execute(params![record, tests, subtask.name, share])?;
    }
    Ok(())
}

fn read_standing(connection: &Connection) -> Sql<Standing> {
    let snapshot = connection.unchecked_transaction()?;
    let tests = if identity::tells_problems_apart(&snapshot)? { "tests" } else { "''" };
    let mut attempts: HashMap<String, HashMap<String, Attempts>> = HashMap::new();
    let sql = format!("SELECT problem, {tests}, accepted FROM attempted");
    for row in snapshot.prepare(&sql)?.query_map([], |row| row.try_into())? {
        let (record, tests, accepted) = row?;
        attempts.entry(record).or_default().entry(tests).or_default().accepted = accepted;
    }
    let sql = format!("SELECT problem, {tests}, subtask, share FROM best");
    for row in snapshot.prepare(&sql)?.query_map([], |row| row.try_into())? {
        let (record, tests, subtask, share) = row?;
        attempts.entry(record).or_default().entry(tests).or_default().shares.insert(subtask, share);
    }
    let mut hints = snapshot.prepare("SELECT problem, seen FROM hint")?;
    let mut lessons = snapshot.prepare("SELECT name FROM lesson")?;
    Ok(Standing {
        known: Known::read(&snapshot)?,
        attempts,
        hints: hints.query_map([], |row| row.try_into())?.collect::<Sql<_>>()?,
        lessons: lessons.query_map([], |row| row.get(0))?.collect::<Sql<_>>()?,
    })
}
