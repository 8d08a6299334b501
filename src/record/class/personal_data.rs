//! All that is stored about one student, to hand over or to erase.

use agon_judge::Result;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row};
use serde_json::{Map, Value};

use crate::record::database::{Record, Sql, UserId, from_json};

/// The name of each list in an export, and its query.
const EXPORTED: [(&str, &str); 10] = [
    (
        "submissions",
        "SELECT id, time, problem, language, file, verdict, score, max_score, source, report
        FROM submission JOIN content USING (id) WHERE user = ?1 ORDER BY id",
    ),
    (
        "tickets",
        "SELECT time, problem, contest, is_virtual, submission, request FROM ticket WHERE user = ?1",
    ),
    ("drafts", "SELECT problem, language, time, source FROM draft WHERE user = ?1"),
    ("earlier_drafts", "SELECT problem, language, time, source FROM earlier_draft WHERE user = ?1"),
    ("cases", "SELECT problem, number, input, answer FROM own_case WHERE user = ?1"),
    ("counterexamples", "SELECT problem, input FROM counterexample WHERE user = ?1"),
    ("hints", "SELECT problem, seen, needed FROM hint WHERE user = ?1"),
    ("lessons", "SELECT name FROM lesson WHERE user = ?1"),
    ("sittings", "SELECT contest, is_virtual, start FROM sitting WHERE user = ?1"),
    ("questions", "SELECT contest, time, text, answer FROM notice WHERE user = ?1"),
];

impl Record {
    pub fn personal_data(&self, user: UserId) -> Result<Map<String, Value>> {
        self.read(|connection| {
            let snapshot = connection.unchecked_transaction()?;
            let list = |(name, sql): (&str, &str)| {
                let rows = snapshot.prepare(sql)?.query_map([user], object)?.collect::<Sql<_>>()?;
                Ok((name.to_owned(), Value::Array(rows)))
            };
            EXPORTED.into_iter().map(list).collect()
        })
    }

    /// The account, and every row that is its own.
    pub fn erase(&self, user: UserId) -> Result<()> {
        self.write(|connection| {
            // A ticket and a submission may then go in either order.
            connection.pragma_update(None, "defer_foreign_keys", true)?;
            let own = "(SELECT id FROM submission WHERE user = ?)";
            connection.execute(&format!("DELETE FROM content WHERE id IN {own}"), [user])?;
            connection
                .execute(&format!("DELETE FROM rejudged WHERE submission IN {own}"), [user])?;
            for table in tables_with_users(connection)? {
                connection.execute(&format!("DELETE FROM {table} WHERE user = ?"), [user])?;
            }
            connection.execute("DELETE FROM account WHERE id = ?", [user]).map(drop)
        })?;
        // The log still has the old pages.
        self.read(|connection| connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"))
    }
}

/// Asked of the schema, so that a later table cannot be forgotten.
fn tables_with_users(connection: &Connection) -> Sql<Vec<String>> {
    let sql =
        "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND columns.name = 'user'";
    connection.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

fn object(row: &Row) -> Sql<Value> {
    let field = |(column, name): (usize, &str)| {
        let value = match row.get_ref(column)? {
            ValueRef::Null => Value::Null,
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            _ if name == "report" => from_json(row, column)?,
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
        };
        Ok((name.to_owned(), value))
    };
    let names = row.as_ref().column_names();
    names.into_iter().enumerate().map(field).collect::<Sql<_>>().map(Value::Object)
}
