//! Who is signed in. A session outlasts a restart of the server.

use agon_judge::Result;
use rusqlite::params;

use super::accounts::{self, Account, COLUMNS};
use crate::record::database::Record;

/// For each account. A further one ends the oldest.
const MOST_SESSIONS: u32 = 50;

impl Record {
    /// For the record's user. It `expires` in seconds since 1970.
    pub fn save_session(&self, cookie: &str, expires: i64) -> Result<()> {
        self.write(|connection| {
            let sql = "DELETE FROM session WHERE expires < unixepoch() OR hash IN
                (SELECT hash FROM session WHERE user = ? ORDER BY expires DESC LIMIT -1 OFFSET ?)";
            connection.execute(sql, params![self.user, MOST_SESSIONS - 1])?;
            let sql = "INSERT OR REPLACE INTO session VALUES (?, ?, ?)";
            connection.execute(sql, params![hash(cookie), self.user, expires]).map(drop)
        })
    }

    /// Whose it is, and when it expires.
    pub fn session(&self, cookie: &str) -> Result<Option<(Account, i64)>> {
        let sql = format!(
            "SELECT {COLUMNS}, expires FROM session JOIN account ON id = user
            WHERE hash = ? AND expires > unixepoch()"
        );
        Ok(self.rows(&sql, [hash(cookie)], |row| Ok((accounts::account(row)?, row.get(4)?)))?.pop())
    }

    pub fn end_session(&self, cookie: &str) -> Result<()> {
        self.execute("DELETE FROM session WHERE hash = ?", [hash(cookie)])
    }
}

fn hash(cookie: &str) -> [u8; blake3::OUT_LEN] {
    blake3::hash(cookie.as_bytes()).into()
}
