//! Submissions that a server has acknowledged. One becomes a recorded submission in a single
//! transaction, so whenever the server is killed, it is recorded once or is still waiting.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use agon_judge::Result;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use super::database::{Record, Sql, UserId};
use super::submissions::{self, NewSubmission};

/// The ending of a ticket that the student cancelled. Any other is an error's text.
pub const CANCELLED: &str = "cancelled";
const WAITING: &str = "submission IS NULL AND ending IS NULL ORDER BY time, rowid";

pub struct Ticket {
    pub id: String,
    pub sent: SystemTime,
    /// The same, as text in UTC.
    pub time: String,
    pub problem: String,
    pub locale: String,
    pub submission: Option<u32>,
    /// Why it was not judged.
    pub ending: Option<String>,
    pub user: UserId,
    /// The one for which it counts.
    pub contest: Option<String>,
}

pub struct NewTicket<'a> {
    pub id: &'a str,
    pub sent: SystemTime,
    pub problem: &'a str,
    pub locale: &'a str,
    pub request: &'a str,
    /// The server that is to judge it.
    pub server: &'a str,
    /// Which problem of that name it is for.
    pub origin: &'a str,
    pub contest: Option<&'a str>,
    pub is_virtual: bool,
}

impl Record {
    pub fn issue_ticket(&self, ticket: &NewTicket) -> Result<()> {
        let NewTicket { id, sent, problem, locale, request, server, origin, .. } = ticket;
        let sql = "INSERT INTO ticket
            (id, time, problem, locale, request, server, origin, user, contest, is_virtual)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        #[rustfmt::skip]
        let values = params![
            id, submissions::seconds(*sent), problem, locale, request, server, origin,
            self.user, ticket.contest, ticket.is_virtual,
        ];
        self.execute(sql, values)
    }

    /// Gives `server` the waiting tickets of other servers that have stopped, and says which they
    /// were, oldest first.
    pub fn take_over_tickets(
        &self,
        server: &str,
        is_running: impl Fn(&str) -> bool,
    ) -> Result<Vec<Ticket>> {
        self.write(|connection| {
            let mut taken = Vec::new();
            for ticket in select(connection, WAITING, [])? {
                let sql = "SELECT server FROM ticket WHERE id = ?";
                let holder: Option<String> =
                    connection.query_row(sql, [&ticket.id], |row| row.get(0))?;
                if holder.is_none_or(|holder| holder != server && !is_running(&holder)) {
                    let sql = "UPDATE ticket SET server = ? WHERE id = ?";
                    connection.execute(sql, [server, &ticket.id])?;
                    taken.push(ticket);
                }
            }
            Ok(taken)
        })
    }

    /// Gives the submission's number. Where file locks do not work, two servers may both have
    /// judged it; the first one's stands.
    pub fn redeem_ticket(&self, id: &str, submission: &NewSubmission) -> Result<u32> {
        self.write(|connection| {
            let sql = "SELECT submission FROM ticket WHERE id = ? AND submission IS NOT NULL";
            if let Some(number) = connection.query_row(sql, [id], |row| row.get(0)).optional()? {
                return Ok(number);
            }
            let number = submissions::insert(connection, self.user, submission)?;
            // Outputs are kept nowhere else, and a coach may have them judged again.
            let keeps_request = self.is_class() && submission.source.is_none();
            let sql = "UPDATE ticket
                SET submission = ?, ending = NULL, request = iif(?, request, NULL) WHERE id = ?";
            connection.execute(sql, params![number, keeps_request, id]).map(|_| number)
        })
    }

    pub fn end_ticket(&self, id: &str, ending: &str) -> Result<()> {
        let sql = "UPDATE ticket SET ending = ? WHERE id = ? AND submission IS NULL";
        self.execute(sql, [ending, id])
    }

    /// Lets everyone's tickets that ended in an error wait again.
    pub fn reopen_failed_tickets(&self) -> Result<()> {
        let sql = "UPDATE ticket SET ending = NULL, server = NULL
            WHERE submission IS NULL AND ending != ?";
        self.execute(sql, [CANCELLED])
    }

    /// Only one that has an ending.
    pub fn discard_ticket(&self, id: &str) -> Result<()> {
        let sql = "DELETE FROM ticket WHERE id = ? AND ending IS NOT NULL";
        self.execute(sql, [id])
    }

    /// Whoever's it is.
    pub fn ticket(&self, id: &str) -> Result<Option<Ticket>> {
        Ok(self.tickets("id = ?", [id])?.pop())
    }

    pub fn ticket_of(&self, submission: u32) -> Result<Option<Ticket>> {
        Ok(self.tickets("submission = ?", [submission])?.pop())
    }

    /// Everyone's, oldest first.
    pub fn unjudged_tickets(&self) -> Result<Vec<Ticket>> {
        self.tickets("submission IS NULL ORDER BY time, rowid", [])
    }

    /// What was handed in, until it is recorded as a submission.
    pub fn ticket_request(&self, id: &str) -> Result<Option<String>> {
        self.ticket_text("request", id)
    }

    /// Of a ticket that this server issued or took over. One of version 1 has none.
    pub fn ticket_origin(&self, id: &str) -> Result<Option<String>> {
        self.ticket_text("origin", id)
    }

    fn ticket_text(&self, column: &str, id: &str) -> Result<Option<String>> {
        let sql = format!("SELECT {column} FROM ticket WHERE id = ?");
        let found =
            self.read(|connection| connection.query_row(&sql, [id], |row| row.get(0)).optional());
        found.map(Option::flatten)
    }

    fn tickets(&self, condition: &str, values: impl Params) -> Result<Vec<Ticket>> {
        self.read(|connection| select(connection, condition, values))
    }
}

impl Ticket {
    pub fn is_waiting(&self) -> bool {
        self.submission.is_none() && self.ending.is_none()
    }
}

fn select(connection: &Connection, condition: &str, values: impl Params) -> Sql<Vec<Ticket>> {
    let sql = format!(
        "SELECT id, strftime('%Y-%m-%dT%H:%M:%SZ', time, 'unixepoch'), problem, locale,
            submission, ending, time, user, contest FROM ticket WHERE {condition}"
    );
    let ticket = |row: &Row| {
        let (id, time, problem, locale, submission, ending, seconds, user, contest) =
            row.try_into()?;
        let sent = UNIX_EPOCH + Duration::from_secs(i64::max(seconds, 0).cast_unsigned());
        Ok(Ticket { id, sent, time, problem, locale, submission, ending, user, contest })
    };
    connection.prepare(&sql)?.query_map(values, ticket)?.collect()
}
