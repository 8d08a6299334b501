//! `agon rejudge`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, score, style};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::rejudge::{self, Change, Rejudged};

#[derive(Args)]
pub struct Rejudge {
    /// Problems' ids or folders [default: every one that you have submitted to]
    problems: Vec<PathBuf>,
    /// Also the submissions whose tests are not known to have changed
    #[arg(long)]
    all: bool,
}

impl Rejudge {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let named = self.problems.iter().map(|given| context.app.library.problem(given));
        let mut problems = named.collect::<Result<Vec<_>>>()?;
        if problems.is_empty() {
            problems = rejudge::recorded_problems(context)?;
        }
        let mut rejudged = Rejudged::default();
        let spinner = Spinner::new(ui);
        for problem in &problems {
            spinner.prefix(&problem.id);
            rejudged.add(context, problem, self.all, &|event| spinner.observe(event))?;
        }
        drop(spinner);
        ui.show(&rejudged, || page(ui, &rejudged));
        if !ui.json {
            rejudged.errors.iter().for_each(|error| ui.warn(error));
        }
        Ok(match rejudged {
            Rejudged { has_judge_error: true, .. } => Status::JudgeError,
            Rejudged { errors, .. } if !errors.is_empty() => Status::UserError,
            _ => Status::Done,
        })
    }
}

fn page(ui: Ui, Rejudged { submissions, errors, .. }: &Rejudged) -> String {
    if submissions.is_empty() && errors.is_empty() {
        return wrapped(&say!(ui, "rejudge-nothing"), "");
    }
    let mut table = Table::default().right_align([0, 3, 6]);
    for Change { old, new } in submissions {
        table.row([
            new.id.to_string(),
            safe_line(&new.problem),
            style::verdict(old.verdict),
            score::of_entry(ui, old),
            "→".to_owned(),
            style::verdict(new.verdict),
            score::of_entry(ui, new),
            safe_line(&new.file),
        ]);
    }
    table.to_string()
}
