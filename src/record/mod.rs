//! The student's record: submissions, best scores, drafts, and the hints and lessons that were read.
//!
//! It is one SQLite file. Each change is one transaction that is on the disk before it returns, so
//! a kill or a full disk leaves the record as it was. Reading creates nothing.

pub mod counterexamples;
mod database;
mod drafts;
mod standing;
mod submissions;
mod tickets;

use std::path::PathBuf;

use agon_judge::Error;

pub use self::standing::Standing;
pub use self::submissions::{Entry, NewSubmission, Reader, SourceAndReport};
pub use self::tickets::{NewTicket, Ticket};
use crate::cli::render::{self, text};
use crate::messages::say;
use crate::service::context::App;

#[derive(Clone)]
pub struct Record {
    path: PathBuf,
}

impl Record {
    pub fn of(app: &App) -> Self {
        Self { path: app.paths.data.join("history.sqlite") }
    }
}

/// For a command that is of use without the record too.
pub fn standing_or_warn(app: &App) -> Standing {
    Record::of(app).standing().unwrap_or_else(|error| {
        warn(app, &say!(app, "record-not-read"), &error);
        Standing::default()
    })
}

pub fn warn(app: &App, consequence: &str, cause: &Error) {
    let cause = text::wrapped(&text::safe(&cause.text(app.locale)), "  ");
    render::warn(app, &format!("{consequence}\n{}", cause.trim_end()));
}
