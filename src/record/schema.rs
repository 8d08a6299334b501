//! The versions of the schema: how to recognise one, bring it up to date, or read it as it is.
//!
//! A class's file has the tables of a record, and others with a version of their own.

use rusqlite::Connection;

/// The one at position N takes the schema from version N to N + 1. Add to these; never edit one.
pub const MIGRATIONS: [&str; 5] = [
    include_str!("v1.sql"),
    include_str!("v2.sql"),
    include_str!("v3.sql"),
    include_str!("v4.sql"),
    include_str!("v5.sql"),
];
/// They run after those above. A trigger of theirs must be made again if its table is.
const CLASS_MIGRATIONS: [&str; 1] = [include_str!("class_v1.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Agon");
/// A larger file would take too long to check before each write. SQLite still checks each page that
/// it uses.
const MOST_PAGES_CHECKED: i32 = 96;

pub enum Failure {
    Newer { found: usize, known: usize },
    Damaged(String),
    NoAccount,
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

pub fn migrate(connection: &Connection) -> Result<(), Failure> {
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

/// After [`migrate`].
pub fn migrate_class(connection: &Connection) -> Result<(), Failure> {
    connection
        .execute_batch("CREATE TABLE IF NOT EXISTS class (version INTEGER NOT NULL) STRICT")?;
    let sql = "SELECT coalesce(max(version), 0) FROM class";
    let found = connection.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize;
    if found > CLASS_MIGRATIONS.len() {
        return Err(Failure::Newer { found, known: CLASS_MIGRATIONS.len() });
    }
    for (done, migration) in (1..).zip(CLASS_MIGRATIONS).skip(found) {
        connection.execute_batch(migration)?;
        connection.execute("INSERT INTO class VALUES (?)", [done])?;
    }
    Ok(())
}

/// 0 for an empty database.
pub fn version(connection: &Connection) -> Result<usize, Failure> {
    let found = pragma(connection, "user_version")?.cast_unsigned() as usize;
    if found > MIGRATIONS.len() {
        return Err(Failure::Newer { found, known: MIGRATIONS.len() });
    }
    match (pragma(connection, "application_id")?, found) {
        (APPLICATION_ID, 1..) => Ok(found),
        (0, 0) if pragma(connection, "schema_version")? == 0 => Ok(0),
        (other, _) => Err(Failure::Damaged(format!("application_id {other}, version {found}"))),
    }
}

/// An empty database of the current version.
pub fn in_memory() -> Result<Connection, Failure> {
    let connection = Connection::open_in_memory()?;
    migrate(&connection)?;
    Ok(connection)
}

/// Lets this connection read an older schema as if it were current, without writing to a disk that
/// may be full or read-only. Each table is covered by a view that adds what it lacks.
pub fn read_as_current(connection: &Connection) -> Result<(), Failure> {
    let current = in_memory()?;
    let mut tables = current.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    let mut views = String::from("PRAGMA temp_store = MEMORY;");
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        let table = table?;
        let present = columns(connection, &table)?;
        let mut values = Vec::new();
        for (name, default) in columns(&current, &table)? {
            values.push(match (table.as_str(), name.as_str()) {
                _ if present.iter().any(|(known, _)| *known == name) => name,
                ("submission", "record") => "problem AS record".to_owned(),
                _ => format!("{default} AS {name}"),
            });
        }
        // Tickets of the same second are ordered by it.
        values.extend((table == "ticket").then(|| "rowid AS rowid".to_owned()));
        let rows = if present.is_empty() { "WHERE 0".into() } else { format!("FROM main.{table}") };
        views += &format!("CREATE TEMP VIEW {table} AS SELECT {} {rows};", values.join(", "));
    }
    Ok(connection.execute_batch(&views)?)
}

/// Each with its default, as SQL.
fn columns(connection: &Connection, table: &str) -> rusqlite::Result<Vec<(String, String)>> {
    let sql = "SELECT name, coalesce(dflt_value, 'NULL') FROM pragma_table_info(?)";
    connection.prepare(sql)?.query_map([table], |row| row.try_into())?.collect()
}

fn pragma(connection: &Connection, name: &str) -> rusqlite::Result<i32> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}
