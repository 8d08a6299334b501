//! Judges a class. No student's file can stop the run, and nothing is recorded.
//!
//! ```text
//! Class (files) --> Roster (whose, for what) --marking--> Gradebook --> table, CSV, JSON, HTML
//! ```

mod attempt;
mod class;
mod csv;
pub mod gradebook;
mod html;
mod journal;
pub mod mark;
mod marking;
pub mod note;
mod roster;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_judge::{Level, Request, Result};

use self::class::Class;
use self::gradebook::Gradebook;
use self::journal::Journal;
use self::mark::Outcome;
use self::marking::{Marker, OnStart};
use self::note::Note;
use super::context::Context;
use super::user_files;
use crate::messages::msg;

/// The files to which the gradebook is written.
pub struct Reports {
    pub csv: Option<PathBuf>,
    pub decimal_comma: bool,
    pub html: Option<PathBuf>,
}

/// A class whose files are sorted, and not yet judged.
pub struct Grading<'a> {
    context: &'a Context,
    path: &'a Path,
    marker: Marker,
}

pub struct Graded {
    sandbox: Level,
    marker: Arc<Marker>,
    outcomes: Vec<Outcome>,
}

impl<'a> Grading<'a> {
    /// `path` is a folder that holds STUDENT/PROBLEM.EXT, or a zip of one.
    pub fn open(context: &'a Context, path: &'a Path, reports: &Reports) -> Result<Self> {
        let class = Class::open(path, context.app.library.folders_on_disk())?;
        user_files::check_writable(path, reports.csv.iter().chain(&reports.html))?;
        Ok(Self { context, path, marker: Marker::new(context, class)? })
    }

    /// If there is nothing to judge, the notes that say why.
    pub fn why_empty(&self) -> Option<&[Note]> {
        self.marker.roster.attempts.is_empty().then_some(&self.marker.roster.notes)
    }

    /// Carries on from a run that was interrupted.
    pub fn run(self, request: Request, on_start: OnStart) -> Result<Graded> {
        let Self { context, path, mut marker } = self;
        let sandbox = marker.judge.level()?;
        marker.request = request;
        match Journal::open(&context.app.paths.cache, path) {
            Ok(journal) => marker.journal = journal,
            Err(cause) => context.warn(msg!("grade-no-journal", cause), None),
        }
        let marker = Arc::new(marker);
        let outcomes = marker.mark_all(context, on_start);
        if let Some(cause) = marker.journal.failure() {
            context.warn(msg!("grade-no-journal", cause), None);
        }
        Ok(Graded { sandbox, marker, outcomes: outcomes? })
    }
}

impl Graded {
    /// Writes the reports too.
    pub fn gradebook(&self, context: &Context, reports: &Reports) -> Result<Gradebook<'_>> {
        let book =
            Gradebook::new(context.locale, self.sandbox, &self.marker.roster, &self.outcomes);
        if let Some(file) = &reports.csv {
            user_files::write(file, &csv::sheet(context, &book, reports.decimal_comma)?)?;
        }
        if let Some(file) = &reports.html {
            user_files::write(file, html::page(context, &book).as_bytes())?;
        }
        Ok(book)
    }

    /// Once the marks have reached the coach. Until then, another run costs no judging.
    pub fn forget(&self) {
        self.marker.journal.discard();
    }
}
