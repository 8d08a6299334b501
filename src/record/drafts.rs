//! What the student has typed in the browser, for each problem and language: the draft, and the
//! earlier ones.
//!
//! Earlier drafts are of two kinds, each with its own limit, so that no amount of typing pushes out
//! a draft that was replaced.

use std::time::{SystemTime, UNIX_EPOCH};

use agon_judge::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;

use super::database::{Record, Sql, UserId};

const MOST_REPLACED: u32 = 20;
const MOST_TYPED_OVER: u32 = 10;
/// While the student types, one draft is kept from each period of this many seconds.
const TYPING_PERIOD: f64 = 600.0;
/// A draft's time also tells it from the one before, so the two are at least this far apart.
const TICK: f64 = 0.001;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    language: String,
    /// When it was saved, in seconds since 1970.
    time: f64,
    source: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EarlierDraft {
    /// When it was saved, in seconds since 1970.
    time: f64,
    /// Whether another text took its place, or it was only typed over.
    replaced: bool,
    source: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedDraft {
    /// The `base` of the next save.
    time: f64,
    /// Whether it replaced a draft that its writer had not seen, which is now an earlier one.
    stale: bool,
}

impl Record {
    /// The latest first.
    pub fn drafts(&self, problem: &str) -> Result<Vec<Draft>> {
        let sql = "SELECT language, time, source FROM draft
            WHERE user = ? AND problem = ? ORDER BY time DESC";
        self.rows(sql, params![self.user, problem], |row| {
            Ok(Draft { language: row.get(0)?, time: row.get(1)?, source: row.get(2)? })
        })
    }

    /// `base` is the time of the draft that this one was made from, if its writer says.
    pub fn save_draft(
        &self,
        problem: &str,
        language: &str,
        source: &str,
        base: Option<f64>,
    ) -> Result<SavedDraft> {
        self.write(|connection| {
            let sql =
                "SELECT time, source FROM draft WHERE user = ? AND problem = ? AND language = ?";
            let read = |row: &Row| Ok((row.get::<_, f64>(0)?, row.get::<_, String>(1)?));
            let old = connection
                .query_row(sql, params![self.user, problem, language], read)
                .optional()?;
            let mut saved = SavedDraft { time: now(), stale: false };
            if let Some((time, old)) = old {
                saved.time = saved.time.max(time + TICK);
                let is_changed = old != source;
                let is_unseen = base.is_some_and(|base| (base - time).abs() > TICK / 2.0);
                saved.stale = is_changed && is_unseen && !old.trim().is_empty();
                let period = |time: f64| (time / TYPING_PERIOD) as u64;
                let is_due = is_changed && period(time) != period(saved.time);
                if saved.stale || is_due || loses_most(&old, source) {
                    let earlier = EarlierDraft { time, replaced: saved.stale, source: old };
                    keep(connection, (self.user, problem, language), &earlier)?;
                }
            }
            let sql = "INSERT OR REPLACE INTO draft VALUES (?, ?, ?, ?, ?)";
            connection.execute(sql, params![problem, language, saved.time, source, self.user])?;
            Ok(saved)
        })
    }

    /// The one that was kept last comes first.
    pub fn earlier_drafts(&self, problem: &str, language: &str) -> Result<Vec<EarlierDraft>> {
        let sql = "SELECT time, replaced, source FROM earlier_draft
            WHERE user = ? AND problem = ? AND language = ? ORDER BY id DESC";
        self.rows(sql, params![self.user, problem, language], |row| {
            Ok(EarlierDraft { time: row.get(0)?, replaced: row.get(1)?, source: row.get(2)? })
        })
    }

    pub fn keep_replaced_draft(&self, problem: &str, language: &str, source: String) -> Result<()> {
        let earlier = EarlierDraft { time: now(), replaced: true, source };
        self.write(|connection| keep(connection, (self.user, problem, language), &earlier))
    }
}

fn keep(
    connection: &Connection,
    (user, problem, language): (UserId, &str, &str),
    draft: &EarlierDraft,
) -> Sql<()> {
    let EarlierDraft { time, replaced, source } = draft;
    if source.trim().is_empty() {
        return Ok(());
    }
    // Each text is there once, and one that was replaced stays of that kind.
    let own = "FROM earlier_draft WHERE user = ?1 AND problem = ?2 AND language = ?3";
    let sql = format!("DELETE {own} AND source = ?4 AND replaced <= ?5");
    connection.execute(&sql, params![user, problem, language, source, replaced])?;
    let sql = format!(
        "INSERT INTO earlier_draft (user, problem, language, source, replaced, time)
        SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE NOT EXISTS (SELECT 1 {own} AND source = ?4)"
    );
    connection.execute(&sql, params![user, problem, language, source, replaced, time])?;
    let sql = format!(
        "DELETE FROM earlier_draft WHERE id IN
        (SELECT id {own} AND replaced = ?4 ORDER BY id DESC LIMIT -1 OFFSET ?5)"
    );
    let most = if *replaced { MOST_REPLACED } else { MOST_TYPED_OVER };
    connection.execute(&sql, params![user, problem, language, replaced, most]).map(drop)
}

/// Whether the part of `old` that was changed is more than half of it, as after a paste over all.
fn loses_most(old: &str, new: &str) -> bool {
    let is_same = |(old, new): &(u8, u8)| old == new;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
    2 * (start + end).min(new.len()) < old.len()
}

/// In whole ticks.
fn now() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as f64 / 1000.0
}
