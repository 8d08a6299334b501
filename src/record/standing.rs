//! How far the student has come: best scores, and the hints and lessons that were read.

use std::collections::{HashMap, HashSet};

use agon_judge::{Problem, Report, Result, Verdict};
use rusqlite::{Connection, params};

use super::database::{Record, Sql, UserId, from_json};
use super::identity::{Identity, Known, SubtaskPoints, subtask_points};

#[derive(Default)]
pub struct Standing {
    pub known: Known,
    /// By record, and then by the digest of the tests.
    attempts: HashMap<String, HashMap<String, Attempts>>,
    /// By record, how many were seen, and how many of those before the problem was solved.
    hints: HashMap<String, (u32, u32)>,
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
    /// Those that were seen before it was solved.
    pub hints_needed: usize,
    /// The name of its record, if it has one.
    pub record: Option<String>,
}

impl Standing {
    pub fn of(&self, problem: &Problem) -> ProblemStanding {
        // Finding its record may read its tests, which is in vain where nothing was done on it.
        let has_any = self.ids().any(|id| id == problem.id);
        let found = has_any.then(|| self.known.find(problem)).flatten();
        found.map(|found| self.of_record(problem, &found)).unwrap_or_default()
    }

    /// The ids of the problems that have a submission or a hint.
    pub fn touched_ids(&self) -> HashSet<&str> {
        self.ids().collect()
    }

    fn ids(&self) -> impl Iterator<Item = &str> {
        self.attempts.keys().chain(self.hints.keys()).filter_map(|record| record.split('/').next())
    }

    /// With what [`Known::find`] gave for the problem.
    pub fn of_record(&self, problem: &Problem, found: &(String, String)) -> ProblemStanding {
        self.of_subtasks(&subtask_points(problem), found)
    }

    /// For a problem that is not loaded.
    pub fn of_identity(&self, identity: &Identity, subtasks: &SubtaskPoints) -> ProblemStanding {
        let found = self.known.find_by(&identity.id, subtasks, || identity.clone());
        found.map(|found| self.of_subtasks(subtasks, &found)).unwrap_or_default()
    }

    fn of_subtasks(
        &self,
        subtasks: &SubtaskPoints,
        (record, tests): &(String, String),
    ) -> ProblemStanding {
        let attempts = || self.attempts.get(record).into_iter().flatten();
        let ever = earned(subtasks, attempts().map(|(_, attempts)| attempts).collect());
        let current = attempts().filter(|(judged_on, _)| !is_outdated(judged_on, tests));
        let now = earned(subtasks, current.map(|(_, attempts)| attempts).collect());
        let (seen, needed) = self.hints.get(record).copied().unwrap_or_default();
        ProblemStanding {
            best_score: ever.map(|(score, _)| score),
            has_passed: ever.is_some_and(|(_, has_passed)| has_passed),
            is_outdated: ever != now,
            hints_seen: seen as usize,
            hints_needed: needed as usize,
            record: Some(record.clone()),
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
fn earned(subtasks: &SubtaskPoints, attempts: Vec<&Attempts>) -> Option<(f64, bool)> {
    attempts.first()?;
    let share = |name: &String| {
        attempts.iter().flat_map(|one| one.shares.get(name)).copied().fold(0.0, f64::max)
    };
    let has_passed = attempts.iter().any(|one| one.accepted)
        || subtasks.iter().all(|(name, _)| share(name) >= 1.0);
    Some((subtasks.iter().map(|(name, points)| points * share(name)).sum(), has_passed))
}

impl Record {
    pub fn standing(&self) -> Result<Standing> {
        self.read(|connection| {
            let snapshot = connection.unchecked_transaction()?;
            Ok(Standing { known: Known::read(&snapshot)?, ..read_standing(&snapshot, self.user)? })
        })
    }

    /// Enough for [`Standing::of_record`], and quicker.
    pub fn standing_by_record(&self) -> Result<Standing> {
        self.read(|connection| read_standing(&*connection.unchecked_transaction()?, self.user))
    }

    pub fn mark_read(&self, lesson: &str) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO lesson VALUES (?, ?)", params![lesson, self.user])
    }

    pub fn mark_hints_seen(&self, problem: &Problem, seen: usize, is_solved: bool) -> Result<()> {
        let sql = "INSERT INTO hint (problem, seen, user, needed) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT DO UPDATE SET seen = max(seen, ?2), needed = max(needed, ?4)";
        let needed = if is_solved { 0 } else { seen as u32 };
        self.execute(sql, params![self.name_for_writing(problem)?, seen as u32, self.user, needed])
    }

    pub fn recount(&self, record: &str) -> Result<()> {
        self.write(|connection| recount(connection, self.user, record))
    }
}

/// Works a record's best scores out again from its submissions, which may have got lower ones.
pub(super) fn recount(connection: &Connection, user: UserId, record: &str) -> Sql<()> {
    let own = params![user, record];
    connection.execute("DELETE FROM attempted WHERE user = ? AND problem = ?", own)?;
    connection.execute("DELETE FROM best WHERE user = ? AND problem = ?", own)?;
    let mut counting = connection.prepare(
        "SELECT tests, report FROM submission JOIN content USING (id)
        WHERE user = ? AND record = ? AND counts",
    )?;
    let mut rows = counting.query(own)?;
    while let Some(row) = rows.next()? {
        raise(connection, user, record, &row.get::<_, String>(0)?, &from_json(row, 1)?)?;
    }
    Ok(())
}

/// Takes a submission that was judged on these tests into the best scores.
pub(super) fn raise(
    connection: &Connection,
    user: UserId,
    record: &str,
    tests: &str,
    report: &Report,
) -> Sql<()> {
    let sql = "INSERT INTO attempted VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET accepted = 1 WHERE ?3";
    connection.execute(sql, params![record, tests, report.verdict == Verdict::Ac, user])?;
    let mut keep_best = connection.prepare(
        "INSERT INTO best VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET share = ?4 WHERE share < ?4",
    )?;
    for subtask in &report.subtasks {
        let share = if subtask.max_score > 0.0 {
            subtask.score / subtask.max_score
        } else {
            f64::from(subtask.verdict == Verdict::Ac)
        };
        keep_best.execute(params![record, tests, subtask.name, share, user])?;
    }
    Ok(())
}

fn read_standing(snapshot: &Connection, user: UserId) -> Sql<Standing> {
    let mut attempts: HashMap<String, HashMap<String, Attempts>> = HashMap::new();
    let sql = "SELECT problem, tests, accepted FROM attempted WHERE user = ?";
    for row in snapshot.prepare(sql)?.query_map([user], |row| row.try_into())? {
        let (record, tests, accepted) = row?;
        attempts.entry(record).or_default().entry(tests).or_default().accepted = accepted;
    }
    let sql = "SELECT problem, tests, subtask, share FROM best WHERE user = ?";
    for row in snapshot.prepare(sql)?.query_map([user], |row| row.try_into())? {
        let (record, tests, subtask, share) = row?;
        attempts.entry(record).or_default().entry(tests).or_default().shares.insert(subtask, share);
    }
    let mut hints = snapshot.prepare("SELECT problem, seen, needed FROM hint WHERE user = ?")?;
    let mut lessons = snapshot.prepare("SELECT name FROM lesson WHERE user = ?")?;
    Ok(Standing {
        known: Known::default(),
        attempts,
        hints: hints
            .query_map([user], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?
            .collect::<Sql<_>>()?,
        lessons: lessons.query_map([user], |row| row.get(0))?.collect::<Sql<_>>()?,
    })
}
