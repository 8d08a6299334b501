//! Who is in the class.

use agon_judge::Result;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::record::database::{Record, Sql, UserId};

pub(super) const COLUMNS: &str = "id, username, name, is_coach";

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Account {
    pub id: UserId,
    pub username: String,
    pub name: String,
    #[serde(rename = "coach")]
    pub is_coach: bool,
}

pub struct NewAccount {
    pub name: String,
    /// If it is taken, a number is added.
    pub username: String,
    pub is_coach: bool,
    pub password_hash: String,
}

impl Record {
    /// In the order in which they were added.
    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.rows(&format!("SELECT {COLUMNS} FROM account ORDER BY id"), [], account)
    }

    pub fn students(&self) -> Result<Vec<Account>> {
        Ok(self.accounts()?.into_iter().filter(|account| !account.is_coach).collect())
    }

    pub fn account(&self, id: UserId) -> Result<Option<Account>> {
        Ok(self.rows(&format!("SELECT {COLUMNS} FROM account WHERE id = ?"), [id], account)?.pop())
    }

    /// With the hash of its password.
    pub fn account_named(&self, username: &str) -> Result<Option<(Account, String)>> {
        let sql = format!("SELECT {COLUMNS}, password FROM account WHERE username = ?");
        Ok(self.rows(&sql, [username], |row| Ok((account(row)?, row.get(4)?)))?.pop())
    }

    /// All of them, or none.
    pub fn add_accounts(&self, new: &[NewAccount]) -> Result<Vec<Account>> {
        self.write(|connection| {
            let mut taken = connection.prepare("SELECT 1 FROM account WHERE username = ?")?;
            let mut insert = connection.prepare(&format!(
                "INSERT INTO account (username, name, is_coach, password) VALUES (?, ?, ?, ?)
                RETURNING {COLUMNS}"
            ))?;
            let add = |new: &NewAccount| {
                let (mut username, mut number) = (new.username.clone(), 1);
                while taken.exists([&username])? {
                    number += 1;
                    username = format!("{}{number}", new.username);
                }
                let values = params![username, new.name, new.is_coach, new.password_hash];
                insert.query_row(values, account)
            };
            new.iter().map(add).collect()
        })
    }

    /// Signs the account out everywhere.
    pub fn set_password(&self, id: UserId, hash: &str) -> Result<()> {
        self.write(|connection| {
            connection
                .execute("UPDATE account SET password = ? WHERE id = ?", params![hash, id])?;
            connection.execute("DELETE FROM session WHERE user = ?", [id]).map(drop)
        })
    }
}

pub(super) fn account(row: &Row) -> Sql<Account> {
    Ok(Account { id: row.get(0)?, username: row.get(1)?, name: row.get(2)?, is_coach: row.get(3)? })
}
