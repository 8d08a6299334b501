//! `agon grade`.

use std::path::PathBuf;

use agon_judge::{Error, Fault, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::flags::{LimitFlags, NatsFlags};
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui, gradebook};
use crate::messages::{msg, safe_line, say};
use crate::service::context::Context;
use crate::service::grading::note::NoteKind;
use crate::service::grading::sorting::Assignment;
use crate::service::grading::{Grading, Reports};
use crate::service::roster::Roster;

#[derive(Args)]
pub struct Grade {
    /// A folder or zip of STUDENT/PROBLEM.EXT, or a download from Moodle, eClass or Classroom
    dir: PathBuf,
    /// Take every source for a solution of this problem
    #[arg(long, value_name = "ID")]
    problem: Option<PathBuf>,
    /// Match the files to the students in this CSV file
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the CSV with semicolons and decimal commas, as Greek Excel expects
    #[arg(long, requires = "csv")]
    decimal_comma: bool,
    /// Also write a page that shows the class's mistakes, and similar solutions side by side
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write each student a page that says why they lost points
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Show what changed since this output of --json [default: the last run on the same DIR]
    #[arg(long, value_name = "FILE")]
    since: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    nats: NatsFlags,
    /// Give no job to the worker with this name
    #[arg(long, value_name = "NAME", requires = "nats")]
    without_worker: Vec<String>,
}

impl Grade {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let Self { csv, decimal_comma, html, feedback, since, .. } = self;
        let reports = Reports { csv, decimal_comma, html, feedback, since };
        let assignment = Assignment {
            problem: self.problem.map(|name| context.app.library.problem(&name)).transpose()?,
            roster: self.roster.as_deref().map(Roster::read).transpose()?,
        };
        let mut grading = Grading::open(context, &self.dir, assignment, &reports)?;
        if let Some(notes) = grading.why_empty() {
            render::print_error(&gradebook::notes(ui, notes));
            return Err(Error::user(msg!("grade-nothing")).in_file(&self.dir));
        }
        if let Some(address) = self.nats.address() {
            grading.use_workers(address, self.without_worker)?;
        }
        let spinner = Spinner::new(ui);
        spinner.say(say!(ui, "progress-compiling"));
        let on_start = |done, total, file: &str| spinner.count(done, total, safe_line(file));
        let graded = grading.run(self.limits.request(), &on_start);
        drop(spinner);
        if graded.as_ref().is_err_and(|error| error.fault() == Fault::Cancelled) {
            render::note(&say!(ui, "grade-interrupted"));
        }
        let graded = graded?;
        let book = graded.gradebook(context, &reports)?;
        ui.show(&book, || gradebook::page(ui, &book));
        if self.nats.address().is_some() && !ui.json {
            render::note(&gradebook::tally(ui, &book));
        }
        // Last, so that a report that could not be written costs no judging.
        render::output::check()?;
        if render::output::is_complete() {
            graded.finish(&book);
        }
        Ok(match book.notes.first().map(|gravest| gravest.kind) {
            Some(NoteKind::JudgeError) => Status::JudgeError,
            Some(NoteKind::NotJudged) => Status::UserError,
            _ => Status::Done,
        })
    }
}
