//! `agon grade`: judges a class. No student's file can stop the run, and nothing is recorded.
//!
//! ```text
//! Class (files) --> Roster (whose, for what) --marking--> Gradebook --> table, CSV, JSON, HTML
//! ```

mod class;
mod csv;
mod gradebook;
mod handin;
mod html;
mod journal;
mod marking;
mod roster;
mod table;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_judge::{Error, Result};
use clap::Args;

use self::class::Class;
use self::gradebook::Gradebook;
use self::journal::Journal;
use self::marking::Marker;
use self::roster::Roster;
use super::Status;
use crate::app::App;
use crate::cli::LimitFlags;
use crate::messages::{msg, say};
use crate::render;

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
        self.check_destinations()?;
        let judge = app.judge()?;
        let roster = Roster::new(app, judge.languages(), &class)?;
        if roster.handins.is_empty() {
            render::print_error(&table::notes(app, &roster.notes));
            return Err(Error::user(msg!("grade-nothing")).in_file(&self.dir));
        }
        let sandbox = judge.level()?;
        let journal = Journal::open(&app.paths.cache, &self.dir).unwrap_or_else(|cause| {
            render::warn(app, &say!(app, "grade-no-journal", cause = cause));
            Journal::default()
        });
        let marker = Arc::new(Marker::new(judge, class, roster, journal, self.limits.request()));
        let outcomes = marking::mark_all(app, &marker)?;
        let book = Gradebook::new(app.locale, sandbox, &marker.roster, &outcomes);

        if let Some(file) = &self.csv {
            write(file, &csv::sheet(app, &book, self.decimal_comma)?)?;
        }
        if let Some(file) = &self.html {
            write(file, html::page(app, &book).as_bytes())?;
        }
        if app.json {
            render::print_json(&book);
        } else {
            render::print(&table::page(app, &book));
        }
        // Last, so that a report that could not be written costs no judging.
        marker.journal.discard();
        Ok(book.status)
    }

    /// A mistyped path should not come to light after an hour of judging.
    fn check_destinations(&self) -> Result<()> {
        let mut taken = vec![resolved(&self.dir)];
        for file in self.csv.iter().chain(&self.html) {
            if taken.contains(&resolved(file)) {
                return Err(Error::user(msg!("grade-same-file")).in_file(file));
            }
            taken.push(resolved(file));
            let tried = if file.is_file() || file.is_dir() {
                File::options().append(true).open(file).map(drop)
            } else if file.exists() {
                Ok(())
            } else {
                tempfile::tempfile_in(Path::new(".").join(file).parent().unwrap_or(file)).map(drop)
            };
            tried.map_err(|error| Error::unwritable(file, &error))?;
        }
        Ok(())
    }
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

fn write(file: &Path, content: &[u8]) -> Result<()> {
    fs::write(file, content).map_err(|error| Error::unwritable(file, &error))
}
