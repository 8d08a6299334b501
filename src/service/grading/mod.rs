//! Judges a class. No student's file can stop the run, and nothing is recorded.
//!
//! ```text
//! Class (files) --> Sorted (whose, for what) --marking--> Gradebook --> table, CSV, JSON, pages
//! ```

mod attempt;
mod changes;
mod class;
mod csv;
mod feedback;
mod file_names;
pub mod gradebook;
mod html;
mod journal;
mod layout;
pub mod mark;
mod marking;
pub mod note;
mod patterns;
mod remarks;
pub mod sorting;
mod students;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_judge::{Error, Level, Request, Result};

use self::changes::Marks;
use self::class::Class;
use self::gradebook::Gradebook;
use self::journal::Journal;
use self::mark::Outcome;
use self::marking::{Marker, OnStart};
use self::note::Note;
use self::sorting::Assignment;
use super::context::Context;
use super::user_files;
use super::workers::dispatch::Dispatcher;
use super::workers::nats::address::NatsAddress;
use crate::messages::msg;

/// The files to which the gradebook is written.
pub struct Reports {
    pub csv: Option<PathBuf>,
    pub decimal_comma: bool,
    pub html: Option<PathBuf>,
    /// The folder for each student's own page.
    pub feedback: Option<PathBuf>,
    /// An earlier `--json`, in place of the last run on the same path.
    pub since: Option<PathBuf>,
}

/// A class whose files are sorted, and not yet judged.
pub struct Grading<'a> {
    context: &'a Context,
    path: &'a Path,
    marker: Marker,
    earlier: Option<Marks>,
    kept_at: Option<PathBuf>,
}

pub struct Graded {
    sandbox: Level,
    marker: Arc<Marker>,
    outcomes: Vec<Outcome>,
    earlier: Option<Marks>,
    /// Where these marks are kept for the next run.
    kept_at: Option<PathBuf>,
}

impl<'a> Grading<'a> {
    /// `path` is a folder of the students' files, or a zip of one.
    pub fn open(
        context: &'a Context,
        path: &'a Path,
        assignment: Assignment,
        reports: &Reports,
    ) -> Result<Self> {
        let of_problem = assignment.problem.iter().filter_map(|problem| problem.folder.disk_path());
        let others = of_problem.map(Path::to_owned).chain(reports.feedback.clone());
        let class = Class::open(path, context.app.library.folders_on_disk().chain(others))?;
        user_files::check_writable(path, reports.csv.iter().chain(&reports.html))?;
        if let Some(folder) = &reports.feedback {
            if user_files::resolved(folder) == user_files::resolved(path) {
                return Err(Error::user(msg!("grade-same-file")).in_file(folder));
            }
            std::fs::create_dir_all(folder).map_err(|error| Error::unwritable(folder, &error))?;
        }
        let kept_at =
            Marks::place(&context.app.paths.cache, path, assignment.roster.is_some()).ok();
        let last = || Marks::read(kept_at.as_ref()?).ok();
        let earlier = reports.since.as_deref().map(Marks::read).transpose()?.or_else(last);
        let mut marker = Marker::new(context, class, assignment)?;
        marker.explains = reports.html.is_some() || reports.feedback.is_some();
        Ok(Self { context, path, marker, earlier, kept_at })
    }

    /// If there is nothing to judge, the notes that say why.
    pub fn why_empty(&self) -> Option<&[Note]> {
        self.marker.sorted.attempts.is_empty().then_some(&self.marker.sorted.notes)
    }

    /// Has the workers on a NATS server do the judging, but for those with these names.
    pub fn use_workers(&mut self, address: NatsAddress, kept_out: Vec<String>) -> Result<()> {
        self.marker.dispatcher = Some(Dispatcher::start(self.context, address)?);
        self.marker.kept_out = kept_out.into_iter().collect();
        Ok(())
    }

    /// Carries on from a run that was interrupted.
    pub fn run(self, request: Request, on_start: OnStart) -> Result<Graded> {
        let Self { context, path, mut marker, earlier, kept_at } = self;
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
        Ok(Graded { sandbox, marker, outcomes: outcomes?, earlier, kept_at })
    }
}

impl Graded {
    /// Writes the reports too.
    pub fn gradebook(&self, context: &Context, reports: &Reports) -> Result<Gradebook<'_>> {
        let Marker { sorted, class, .. } = &*self.marker;
        let mut book = Gradebook::new(context.locale, self.sandbox, sorted, &self.outcomes);
        if let Some(earlier) = &self.earlier {
            book.changes = Some(Marks::of(&book)?.changes_since(earlier));
        }
        book.mistakes = patterns::shared_mistakes(context, &book);
        book.similar = patterns::similar_pairs(context, &book, sorted, class);
        if let Some(folder) = &reports.feedback {
            feedback::write_all(context, &book, folder)?;
        }
        if let Some(file) = &reports.csv {
            user_files::write(file, &csv::sheet(context, &book, reports.decimal_comma)?)?;
        }
        if let Some(file) = &reports.html {
            user_files::write(file, html::page(context, &book).as_bytes())?;
        }
        Ok(book)
    }

    /// Once the marks have reached the coach. Until then, another run costs no judging.
    pub fn finish(&self, book: &Gradebook) {
        self.marker.journal.discard();
        // Without them, the next run only shows no changes.
        if let (Some(file), Ok(marks)) = (&self.kept_at, Marks::of(book)) {
            let _ = marks.keep(file);
        }
    }
}
