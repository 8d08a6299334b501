//! Opens the database, and refuses one that it must not touch.
//!
//! A lone student's has SQLite's default journal and not WAL, which needs shared memory that network
//! folders lack and free space even to read. A class's has WAL, so that no page waits for a write
//! and no write for a backup.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;

use agon_judge::{Error, Fault, Result};
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex, RwLock, RwLockReadGuard};

use super::schema::{self, Failure};
use crate::messages::msg;

/// How long to wait for other judges to finish writing.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const MOST_IDLE: usize = 8;

/// The result of a query, whose error has not yet been put into words.
pub(super) type Sql<T> = rusqlite::Result<T>;

/// An account's id, or [`OWNER`].
pub type UserId = i64;
/// Whoever has a record to themselves. In a class, nobody.
pub const OWNER: UserId = 0;

/// One user's part of a database. Its methods block, so they are not for the runtime's own thread.
#[derive(Clone)]
pub struct Record {
    database: Arc<Database>,
    pub user: UserId,
}

struct Database {
    path: PathBuf,
    is_class: bool,
    /// First come, first served. Without WAL, SQLite makes a reader sleep and try again while anyone
    /// commits, so a burst of submissions would starve the pages. Here a reader waits for one write
    /// at most.
    turns: RwLock<()>,
    /// Keeps all writers but one out of that line.
    next_writer: Mutex<()>,
    /// A class's only. A lone student's file may be replaced while a server runs.
    idle: std::sync::Mutex<Vec<Connection>>,
}

/// A connection in use.
pub(super) struct Open<'a> {
    database: &'a Database,
    connection: Option<Connection>,
}

impl Record {
    pub fn in_folder(data: &Path) -> Self {
        Self::at(data.join("history.sqlite"), false)
    }

    /// Brings a class's file up to date. An empty one becomes a class with nobody in it.
    pub fn of_class(file: PathBuf) -> Result<Self> {
        let record = Self::at(file, true);
        let prepare = || {
            let mut connection = record.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            change(&mut connection, |connection| {
                schema::migrate(connection)?;
                schema::migrate_class(connection)
            })?;
            connection.pragma_update(None, "journal_mode", "WAL")?;
            Ok(())
        };
        prepare().map_err(|failure| record.explain(failure))?;
        Ok(record)
    }

    fn at(path: PathBuf, is_class: bool) -> Self {
        let (turns, next_writer, idle) = Default::default();
        let database = Database { path, is_class, turns, next_writer, idle };
        Self { database: Arc::new(database), user: OWNER }
    }

    /// Another user's part of the same database.
    pub fn of(&self, user: UserId) -> Self {
        Self { user, ..self.clone() }
    }

    pub fn is_class(&self) -> bool {
        self.database.is_class
    }

    pub(super) fn read<T>(&self, query: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        self.read_from(&*self.open()?, query)
    }

    /// Every row of one statement.
    pub(super) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        convert: impl FnMut(&Row) -> Sql<T>,
    ) -> Result<Vec<T>> {
        self.read(|connection| connection.prepare(sql)?.query_map(values, convert)?.collect())
    }

    pub(super) fn read_from<T>(
        &self,
        connection: &Connection,
        query: impl FnOnce(&Connection) -> Sql<T>,
    ) -> Result<T> {
        let _turn = self.turn_to_read();
        query(connection).map_err(|error| self.failed(error))
    }

    /// For reading. Where nothing has been recorded yet, an empty database in memory.
    pub(super) fn open(&self) -> Result<Open<'_>> {
        if let Some(idle) = self.database.idle().pop() {
            return Ok(self.lend(idle));
        }
        let _turn = self.turn_to_read();
        let exists = self.database.path.try_exists().map_err(|error| self.unusable(&error))?;
        let open = || {
            if !exists && !self.is_class() {
                return schema::in_memory();
            }
            // Read-write, since undoing a killed writer's work is a write.
            let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            let version = schema::version(&*connection.transaction()?)?;
            if version == 0 {
                return schema::in_memory();
            } else if version < schema::MIGRATIONS.len() {
                schema::read_as_current(&connection)?;
            }
            Ok(connection)
        };
        open().map(|connection| self.lend(connection)).map_err(|failure| self.explain(failure))
    }

    /// Does all of `work` or none of it.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        let _next = self.database.next_writer.blocking_lock();
        let _turn = self.database.turns.blocking_write();
        let mut open = if self.is_class() { self.open()? } else { self.open_or_create()? };
        let connection = open.connection.as_mut().expect("it is taken only on drop");
        let migrate_and_work = |connection: &Connection| {
            if self.is_class() {
                // The student may have been deleted while their request or job was under way.
                let sql = "SELECT 1 WHERE ?1 = 0 OR ?1 IN (SELECT id FROM account)";
                if !connection.prepare(sql)?.exists([self.user])? {
                    return Err(Failure::NoAccount);
                }
            } else {
                schema::migrate(connection)?;
            }
            Ok(work(connection)?)
        };
        change(connection, migrate_and_work).map_err(|failure| self.explain(failure))
    }

    /// A change of one statement.
    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Result<()> {
        self.write(|connection| connection.execute(sql, values).map(drop))
    }

    fn open_or_create(&self) -> Result<Open<'_>> {
        let path = &self.database.path;
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder).map_err(|error| self.unusable(&error))?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        Ok(self.lend(self.connect(flags).map_err(|failure| self.explain(failure))?))
    }

    fn lend(&self, connection: Connection) -> Open<'_> {
        Open { database: &self.database, connection: Some(connection) }
    }

    fn turn_to_read(&self) -> Option<RwLockReadGuard<'_, ()>> {
        (!self.is_class()).then(|| self.database.turns.blocking_read())
    }

    fn connect(&self, flags: OpenFlags) -> std::result::Result<Connection, Failure> {
        // SQLite takes a relative path that starts with `file:` for a URI.
        let path = Path::new(".").join(&self.database.path);
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(LONGEST_WAIT)?;
        if self.is_class() {
            // Nothing of a deleted student may stay in the file's free space.
            connection.pragma_update(None, "secure_delete", true)?;
        }
        Ok(connection)
    }

    fn failed(&self, error: rusqlite::Error) -> Error {
        let message = match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => msg!("record-disk-full"),
            Some(ErrorCode::DatabaseBusy) => msg!("record-busy"),
            // The last two are a missing table, and a value of the wrong kind.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => return self.damaged(&error),
            _ => return self.unusable(&error),
        };
        self.error(message)
    }

    pub(super) fn damaged(&self, cause: &dyn std::fmt::Display) -> Error {
        let cause = cause.to_string();
        let cause = cause.lines().next().unwrap_or_default();
        match self.is_class() {
            true => self.error(msg!("class-file-damaged", cause)),
            false => self.error(msg!("record-damaged", cause)),
        }
    }

    fn unusable(&self, cause: &dyn std::fmt::Display) -> Error {
        self.error(msg!("record-unusable", cause))
    }

    fn explain(&self, failure: Failure) -> Error {
        match failure {
            Failure::Newer { found, known } => self.error(msg!("record-newer", found, known)),
            Failure::Damaged(cause) => self.damaged(&cause),
            Failure::NoAccount => Error::new(Fault::Cancelled, msg!("class-account-gone")),
            Failure::Sqlite(error) => self.failed(error),
        }
    }

    /// The member of a class who meets it is not the one who can mend it.
    fn error(&self, message: agon_judge::Message) -> Error {
        let fault = if self.user == OWNER { Fault::User } else { Fault::Judge };
        Error::new(fault, message).in_file(&self.database.path)
    }
}

impl Database {
    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Deref for Open<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection.as_ref().expect("it is taken only on drop")
    }
}

impl Drop for Open<'_> {
    fn drop(&mut self) {
        let mut idle = self.database.idle();
        if self.database.is_class && idle.len() < MOST_IDLE && self.is_autocommit() {
            idle.extend(self.connection.take());
        }
    }
}

fn change<T>(
    connection: &mut Connection,
    work: impl FnOnce(&Connection) -> std::result::Result<T, Failure>,
) -> std::result::Result<T, Failure> {
    // Without WAL a commit is the journal's removal, which only this makes outlast a power cut.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    // Locking at once makes writers queue. Two that had each begun by reading would deadlock.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

pub(super) fn to_json(value: &impl Serialize) -> Sql<String> {
    serde_json::to_string(value)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

/// Reads a column that holds JSON.
pub(super) fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> Sql<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into())
    })
}
