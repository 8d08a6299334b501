//! Opens the database, keeps its schema current, and refuses one that it must not touch.
//!
//! The journal is SQLite's default and not WAL, which needs shared memory that network folders lack
//! and free space even to read.

use std::path::{Path, PathBuf};
use std::time::Duration;

use agon_judge::{Error, Result};
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, TransactionBehavior};
use tokio::sync::{Mutex, RwLock};

use crate::messages::msg;

/// The one at position N takes the schema from version N to N + 1. Add to these; never edit one.
const MIGRATIONS: [&str; 4] = [
    include_str!("v1.sql"),
    include_str!("v2.sql"),
    include_str!("v3.sql"),
    include_str!("v4.sql"),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Agon");
/// How long to wait for other judges to finish writing.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// A larger file would take too long to check before each write. SQLite still checks each page that
/// it uses.
const MOST_PAGES_CHECKED: i32 = 64;

/// The result of a query, whose error has not yet been put into words.
pub(super) type Sql<T> = rusqlite::Result<T>;

/// Its methods block, so they are not for the runtime's own thread.
pub struct Record {
    path: PathBuf,
    /// First come, first served. SQLite makes a reader sleep and try again while anyone commits, so
    /// a burst of submissions would starve the pages. Here a reader waits for one write at most.
    turns: RwLock<()>,
    /// Keeps all writers but one out of that line.
    next_writer: Mutex<()>,
}

enum Failure {
    Newer(usize),
    Damaged(String),
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl Record {
    pub fn in_folder(data: &Path) -> Self {
        let path = data.join("history.sqlite");
        Self { path, turns: RwLock::new(()), next_writer: Mutex::new(()) }
    }

    pub(super) fn read<T>(&self, query: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        self.read_from(&self.open()?, query)
    }

    pub(super) fn read_from<T>(
        &self,
        connection: &Connection,
        query: impl FnOnce(&Connection) -> Sql<T>,
    ) -> Result<T> {
        let _turn = self.turns.blocking_read();
        query(connection).map_err(|error| self.failed(error))
    }

    /// For reading. Where nothing has been recorded yet, an empty database in memory.
    ///
    /// An older schema stays as it is, since its disk may be full or read-only. So whatever a later
    /// version added must be read only after a write.
    pub(super) fn open(&self) -> Result<Connection> {
        let _turn = self.turns.blocking_read();
        let exists = self.path.try_exists().map_err(|error| self.unusable(&error))?;
        let open = || {
            if exists {
                // Read-write, since undoing a killed writer's work is a write.
                let mut connection = self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)?;
                if version(&*connection.transaction()?)? > 0 {
                    return Ok(connection);
                }
            }
            let connection = Connection::open_in_memory()?;
            migrate(&connection)?;
            Ok(connection)
        };
        open().map_err(|failure| self.explain(failure))
    }

    /// Does all of `work` or none of it.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Sql<T>) -> Result<T> {
        let _next = self.next_writer.blocking_lock();
        let _turn = self.turns.blocking_write();
        let folder = self.path.parent().unwrap_or(&self.path);
        std::fs::create_dir_all(folder).map_err(|error| self.unusable(&error))?;
        self.connect(OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)
            .and_then(|mut connection| change(&mut connection, work))
            .map_err(|failure| self.explain(failure))
    }

    /// A change of one statement.
    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Result<()> {
        self.write(|connection| connection.execute(sql, values).map(drop))
    }

    fn connect(&self, flags: OpenFlags) -> std::result::Result<Connection, Failure> {
        // SQLite takes a relative path that starts with `file:` for a URI.
        let path = Path::new(".").join(&self.path);
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(LONGEST_WAIT)?;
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
        Error::user(message).in_file(&self.path)
    }

    pub(super) fn damaged(&self, cause: &dyn std::fmt::Display) -> Error {
        let cause = cause.to_string();
        let cause = cause.lines().next().unwrap_or_default();
        Error::user(msg!("record-damaged", cause)).in_file(&self.path)
    }

    fn unusable(&self, cause: &dyn std::fmt::Display) -> Error {
        Error::user(msg!("record-unusable", cause)).in_file(&self.path)
    }

    fn explain(&self, failure: Failure) -> Error {
        match failure {
            Failure::Newer(found) => {
                Error::user(msg!("record-newer", found, known = MIGRATIONS.len()))
                    .in_file(&self.path)
            }
            Failure::Damaged(cause) => self.damaged(&cause),
            Failure::Sqlite(error) => self.failed(error),
        }
    }
}

fn change<T>(
    connection: &mut Connection,
    work: impl FnOnce(&Connection) -> Sql<T>,
) -> std::result::Result<T, Failure> {
    // A commit is the journal's removal, which only this setting makes outlast a power cut.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    // Locking at once makes writers queue. Two that had each begun by reading would deadlock.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    migrate(&transaction)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

fn migrate(connection: &Connection) -> std::result::Result<(), Failure> {
    let found = version(connection)?;
    if pragma(connection, "page_count")? <= MOST_PAGES_CHECKED {
        let finding: String =
            connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if finding != "ok" {
            return Err(Failure::Damaged(finding.lines().last().unwrap_or_default().to_owned()));
        }
    }
    for (done, migration) in (1..).zip(MIGRATIONS).skip(found) {
        connection.execute_batch(migration)?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", done)?;
    }
    Ok(())
}

/// 0 for an empty database.
fn version(connection: &Connection) -> std::result::Result<usize, Failure> {
    let found = pragma(connection, "user_version")?.cast_unsigned() as usize;
    if found > MIGRATIONS.len() {
        return Err(Failure::Newer(found));
    }
    match (pragma(connection, "application_id")?, found) {
        (APPLICATION_ID, 1..) => Ok(found),
        (0, 0) if pragma(connection, "schema_version")? == 0 => Ok(0),
        (other, _) => Err(Failure::Damaged(format!("application_id {other}, version {found}"))),
    }
}

fn pragma(connection: &Connection, name: &str) -> Sql<i32> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}
