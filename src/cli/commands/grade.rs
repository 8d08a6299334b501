//! `agon grade`.

use std::path::PathBuf;

use agon_judge::{Error, Fault, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::flags::LimitFlags;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui, gradebook};
use crate::messages::{msg, safe_line, say};
use crate::service::context::Context;
use crate::service::grading::note::NoteKind;
use crate::service::grading::{Grading, Reports};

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
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let reports = Reports { csv: self.csv, decimal_comma: self.decimal_comma, html: self.html };
        let grading = Grading::open(context, &self.dir, &reports)?;
        if let Some(notes) = grading.why_empty() {
            render::print_error(&gradebook::notes(ui, notes));
            return Err(Error::user(msg!("grade-nothing")).in_file(&self.dir));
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
        // Last, so that a report that could not be written costs no judging.
        render::output::check()?;
        if render::output::is_complete() {
            graded.forget();
        }
        Ok(match book.notes.first().map(|gravest| gravest.kind) {
            Some(NoteKind::JudgeError) => Status::JudgeError,
            Some(NoteKind::NotJudged) => Status::UserError,
            _ => Status::Done,
        })
    }
}
