//! Adds submissions to the record, and reads them back.

use std::ops::Not;
use std::time::{SystemTime, UNIX_EPOCH};

use agon_judge::{Problem, Report, Result, Verdict};
use rusqlite::{Connection, Params, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::database::{Open, Record, Sql, UserId, from_json, to_json};
use super::identity::{self, Identity};
use super::standing;
use crate::documents::points::points;

/// What [`entry`] reads.
pub(super) const SELECT: &str = "SELECT id, strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'),
    strftime('%Y-%m-%d %H:%M', time, 'unixepoch', 'localtime'), problem, language, file,
    json_quote(verdict), score, max_score, counts, record, tests, only_samples, user FROM submission";

pub struct NewSubmission<'a> {
    pub problem: &'a Problem,
    /// As it was when judging began.
    pub identity: &'a Identity,
    /// When it was handed in, however long it then took to judge.
    pub sent: SystemTime,
    pub file: &'a str,
    pub source: Option<&'a [u8]>,
    /// With the student's own files in it, if it uses any.
    pub joined: Option<&'a [u8]>,
    pub report: &'a Report,
    /// Whether it counts towards the best score.
    pub counts: bool,
}

/// A recorded submission, in the shape of `history --json`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub id: u32,
    /// In UTC.
    pub time: String,
    #[serde(skip)]
    pub local_time: String,
    pub problem: String,
    pub language: String,
    pub file: String,
    pub verdict: Verdict,
    pub score: serde_json::Number,
    pub max_score: serde_json::Number,
    pub counts: bool,
    /// Whether the problem had no test but its samples.
    #[serde(skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub only_samples: bool,
    /// Whether the tests have changed since. The record itself does not know.
    #[serde(skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub outdated: bool,
    #[serde(skip)]
    pub record: String,
    /// The digest of the tests on which it was judged.
    #[serde(skip)]
    pub tests: String,
    #[serde(skip)]
    pub user: UserId,
}

/// Whose submissions to list.
#[derive(Clone, Default)]
pub struct Selection {
    /// `None` for every problem.
    pub id: Option<String>,
    /// `None` for every problem of that id.
    pub record: Option<String>,
    /// The ids of problems whose submissions are not listed.
    pub left_out: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastSubmission<R> {
    #[serde(flatten)]
    pub entry: Entry,
    /// An output-only task has none.
    pub source: Option<String>,
    pub report: R,
}

/// Holds no lock between calls, so a long export keeps no judge waiting.
pub struct Reader<'a> {
    record: &'a Record,
    connection: Open<'a>,
}

impl Record {
    /// Gives its number.
    pub fn add(&self, submission: &NewSubmission) -> Result<u32> {
        self.write(|connection| insert(connection, self.user, submission))
    }

    /// Takes the report of a submission on these tests again, now that it may have a diagnosis.
    pub fn add_diagnosis(&self, id: u32, tests: &str, report: &Report) -> Result<()> {
        if report.diagnosis.is_empty() && report.counterexample.is_none() {
            return Ok(());
        }
        // The recorded report may be another: of a rejudge, or of a server that had the same ticket.
        let sql = "UPDATE content SET report = ? WHERE id =
            (SELECT id FROM submission WHERE id = ? AND tests = ? AND verdict = ? AND score = ?)";
        self.write(|connection| {
            let values = params![to_json(report)?, id, tests, report.verdict.code(), report.score];
            connection.execute(sql, values).map(drop)
        })
    }

    /// Puts a report on these tests in place of the old one. [`Self::recount`] must follow.
    pub fn replace_report(&self, id: u32, tests: &str, report: &Report) -> Result<()> {
        self.write(|connection| replace_report(connection, id, tests, report))
    }

    pub fn reader(&self) -> Result<Reader<'_>> {
        Ok(Reader { connection: self.open()?, record: self })
    }
}

/// Gives its number.
pub(super) fn insert(
    connection: &Connection,
    user: UserId,
    submission: &NewSubmission,
) -> Sql<u32> {
    let NewSubmission { problem, identity, sent, file, source, joined, report, counts } =
        submission;
    let record = identity::register(connection, problem, identity)?;
    let Report { language, verdict, score, max_score, only_samples, .. } = report;
    let sql = "INSERT INTO submission
        (user, time, problem, record, tests, language, file,
        verdict, score, subtasks, max_score, only_samples, counts)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
    #[rustfmt::skip]
    let values = params![
        user, seconds(*sent), problem.id, record, identity.tests, language, file,
        verdict.code(), score, subtask_scores(report)?, max_score, only_samples, counts,
    ];
    let id = connection.query_row(sql, values, |row| row.get(0))?;
    let sql = "INSERT INTO content (id, source, joined, report) VALUES (?, ?, ?, ?)";
    connection.execute(sql, params![id, source, joined, to_json(report)?])?;
    if *counts {
        standing::raise(connection, user, &record, &identity.tests, report)?;
    }
    Ok(id)
}

/// The new report has no judge error, so the submission counts.
pub(super) fn replace_report(
    connection: &Connection,
    id: u32,
    tests: &str,
    report: &Report,
) -> Sql<()> {
    let Report { verdict, score, max_score, only_samples, .. } = report;
    let sql = "UPDATE submission SET verdict = ?, score = ?, subtasks = ?, max_score = ?,
        only_samples = ?, tests = ?, counts = 1 WHERE id = ?";
    let subtasks = subtask_scores(report)?;
    let values = params![verdict.code(), score, subtasks, max_score, only_samples, tests, id];
    connection.execute(sql, values)?;
    let sql = "UPDATE content SET report = ? WHERE id = ?";
    connection.execute(sql, params![to_json(report)?, id]).map(drop)
}

/// Since 1970.
pub fn seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
}

/// As JSON.
pub(super) fn subtask_scores(report: &Report) -> Sql<String> {
    to_json(&Vec::from_iter(report.subtasks.iter().map(|subtask| subtask.score)))
}

impl Reader<'_> {
    /// Newest first.
    pub fn before(&self, of: &Selection, id: u32, most: u32) -> Result<Vec<Entry>> {
        self.selected(of, "id < ?2 ORDER BY id DESC", id, most)
    }

    /// Oldest first.
    pub fn after(&self, of: &Selection, id: u32, most: u32) -> Result<Vec<Entry>> {
        self.selected(of, "id > ?2 ORDER BY id", id, most)
    }

    fn selected(&self, of: &Selection, order: &str, id: u32, most: u32) -> Result<Vec<Entry>> {
        let condition = format!(
            "user = ?5 AND {} AND problem NOT IN (SELECT value FROM json_each(?6)) AND {order} LIMIT ?3",
            of.condition()
        );
        let left_out = serde_json::json!(of.left_out).to_string();
        self.entries(&condition, params![of.id, id, most, of.record, self.record.user, left_out])
    }

    pub fn find(&self, id: u32) -> Result<Option<Entry>> {
        Ok(self.entries("id = ? AND user = ?", params![id, self.record.user])?.pop())
    }

    pub fn source_and_report<R: DeserializeOwned>(
        &self,
        entry: &Entry,
    ) -> Result<(Option<Vec<u8>>, R)> {
        let sql = "SELECT source, report FROM content WHERE id = ?";
        let query =
            |connection: &Connection| connection.query_row(sql, [entry.id], |row| row.try_into());
        let (source, report): (_, String) = self.record.read_from(&self.connection, query)?;
        let report = serde_json::from_str(&report).map_err(|error| self.record.damaged(&error))?;
        Ok((source, report))
    }

    /// Its source with the student's own files in it, if it uses any.
    pub fn joined_source(&self, entry: &Entry) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT joined FROM content WHERE id = ?";
        let query = |open: &Connection| open.query_row(sql, [entry.id], |row| row.get(0));
        self.record.read_from(&self.connection, query)
    }

    pub fn whole<R: DeserializeOwned>(&self, entry: Entry) -> Result<PastSubmission<R>> {
        let (source, report) = self.source_and_report(&entry)?;
        let source = source.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(PastSubmission { entry, source, report })
    }

    /// With a report whose subtasks name only tests that it has, so that it is safe to print.
    pub fn checked(&self, entry: Entry) -> Result<PastSubmission<Report>> {
        let past = self.whole::<Report>(entry)?;
        let Report { subtasks, tests, .. } = &past.report;
        match subtasks.iter().flat_map(|subtask| &subtask.tests).find(|&&at| at >= tests.len()) {
            Some(missing) => Err(self.record.damaged(&format!("tests[{missing}]"))),
            None => Ok(past),
        }
    }

    fn entries(&self, condition: &str, values: impl Params) -> Result<Vec<Entry>> {
        let sql = format!("{SELECT} WHERE {condition}");
        let query = |open: &Connection| open.prepare(&sql)?.query_map(values, entry)?.collect();
        self.record.read_from(&self.connection, query)
    }
}

impl Selection {
    pub fn of(problem: &str, record: &str) -> Self {
        Self { id: Some(problem.to_owned()), record: Some(record.to_owned()), left_out: Vec::new() }
    }

    /// Two texts rather than one with `OR`, for which SQLite would not use the index.
    fn condition(&self) -> &'static str {
        match self.id {
            Some(_) => "problem = ?1 AND record = coalesce(?4, record)",
            None => "?1 IS NULL AND ?4 IS NULL",
        }
    }
}

pub(super) fn entry(row: &Row) -> Sql<Entry> {
    Ok(Entry {
        id: row.get(0)?,
        time: row.get(1)?,
        local_time: row.get(2)?,
        problem: row.get(3)?,
        language: row.get(4)?,
        file: row.get(5)?,
        verdict: from_json(row, 6)?,
        score: points(row.get(7)?),
        max_score: points(row.get(8)?),
        counts: row.get(9)?,
        record: row.get(10)?,
        tests: row.get(11)?,
        only_samples: row.get(12)?,
        user: row.get(13)?,
        outdated: false,
    })
}
