//! A contest's announcements, and its questions with their answers.

use agon_judge::Result;
use rusqlite::params;

use crate::record::database::{Record, UserId};

pub struct Notice {
    pub id: u32,
    /// Who asked. An announcement has nobody.
    pub asker: Option<UserId>,
    pub time: i64,
    pub text: String,
    /// With its time.
    pub answer: Option<(String, i64)>,
    pub is_public: bool,
}

impl Record {
    /// Oldest first.
    pub fn notices(&self, contest: &str) -> Result<Vec<Notice>> {
        let sql = "SELECT id, user, time, text, answer, answered, is_public FROM notice
            WHERE contest = ? ORDER BY id";
        self.rows(sql, [contest], |row| {
            let (id, asker, time, text, answer, answered, is_public) = row.try_into()?;
            Ok(Notice { id, asker, time, text, answer: Option::zip(answer, answered), is_public })
        })
    }

    pub fn add_notice(&self, contest: &str, asker: Option<UserId>, text: &str) -> Result<()> {
        let sql = "INSERT INTO notice (contest, user, time, text, is_public)
            VALUES (?1, ?2, unixepoch(), ?3, ?2 IS NULL)";
        self.execute(sql, params![contest, asker, text])
    }

    /// Says whether the contest has such a question.
    pub fn answer(&self, contest: &str, id: u32, answer: &str, is_public: bool) -> Result<bool> {
        let sql = "UPDATE notice SET answer = ?, answered = unixepoch(), is_public = ?
            WHERE contest = ? AND id = ? AND user IS NOT NULL";
        let values = params![answer, is_public, contest, id];
        self.write(|connection| Ok(connection.execute(sql, values)? == 1))
    }
}
