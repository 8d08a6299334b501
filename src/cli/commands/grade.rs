//! `agon grade`: judges a class. No student's file can stop the run, and nothing is recorded.
//!
//! ```text
//! Class (files) --> Roster (whose, for what) --marking--> Gradebook --> table, CSV, JSON, HTML
//! ```

use std::path::PathBuf;
use std::sync::Arc;

use agon_judge::{Error, Result};
use clap::Args;

use super::Status;
use crate::cli::grammar::LimitFlags;
use crate::cli::render::{self, gradebook};
use crate::messages::{msg, say};
use crate::service::context::App;
use crate::service::grading::class::Class;
use crate::service::grading::gradebook::Gradebook;
use crate::service::grading::journal::Journal;
use crate::service::grading::marking::Marker;
use crate::service::grading::roster::Roster;
use crate::service::grading::{csv, destination, html, marking};

#[derive(Args)]
pub struct Grade {
    /// A folder that holds STUDENT/PROBLEM.EXT, or a zip of one
    dir: PathBuf,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the CSV with semicolons and decimal commas, as Greek Excel expects
    #[arg(long, requires = "csv")]
    decimal_comma: bool,
    /// Also write a page that shows which subtasks the class fails
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Grade {
    pub fn run(self, app: &App) -> Result<Status> {
        let class = Class::open(&self.dir, app.library.folders_on_disk())?;
        destination::check(&self.dir, self.csv.iter().chain(&self.html))?;
        let judge = app.judge()?;
        let roster = Roster::new(app, judge.languages(), &class)?;
        if roster.attempts.is_empty() {
            render::print_error(&gradebook::notes(app, &roster.notes));
            return Err(Error::user(msg!("grade-nothing")).in_file(&self.dir));
        }
        let sandbox = judge.level()?;
        let journal = Journal::open(&app.paths.cache, &self.dir).unwrap_or_else(|cause| {
            render::warn(app, &say!(app, "grade-no-journal", cause = cause));
            Journal::default()
        });
        let marker = Arc::new(Marker::new(judge, class, roster, journal, self.limits.request()));
        let outcomes = marking::mark_all(app, &marker);
        if let Some(cause) = marker.journal.failure() {
            render::warn(app, &say!(app, "grade-no-journal", cause = cause));
        }
        let outcomes = outcomes?;
        let book = Gradebook::new(app.locale, sandbox, &marker.roster, &outcomes);

        if let Some(file) = &self.csv {
            destination::write(file, &csv::sheet(app, &book, self.decimal_comma)?)?;
        }
        if let Some(file) = &self.html {
            destination::write(file, html::page(app, &book).as_bytes())?;
        }
        if app.json {
            render::print_json(&book);
        } else {
            render::print(&gradebook::page(app, &book));
        }
        // Last, so that a report that could not be written costs no judging.
        render::output::check()?;
        if render::output::is_complete() {
            marker.journal.discard();
        }
        Ok(book.status)
    }
}
