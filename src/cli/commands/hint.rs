//! `agon hint`.

use std::path::PathBuf;

use agon_judge::{Error, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::style::{FAINT, paint};
use crate::cli::render::text::wrapped;
use crate::cli::render::{self, Ui, markdown};
use crate::messages::{msg, say};
use crate::service::context::Context;
use crate::service::help::{self, Hints};

#[derive(Args)]
pub struct Hint {
    /// A problem's id or folder
    problem: PathBuf,
    /// Read the hints so far again, without getting a new one
    #[arg(long)]
    again: bool,
}

impl Hint {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let hints = help::hints(context, &problem, !self.again)?;
        if hints.total == 0 {
            return Err(Error::user(msg!("hint-none", problem = problem.id)));
        }
        ui.show(&hints, || self.page(ui, &hints));
        render::output::check()?;
        if let Err(error) = hints.mark_seen(context, &problem) {
            context.warn(msg!("hint-not-marked"), Some(error));
        }
        Ok(Status::Done)
    }

    /// The new hint alone, if there is one.
    fn page(&self, ui: Ui, Hints { hints, total, has_new, .. }: &Hints) -> String {
        let skipped = if *has_new { hints.len() - 1 } else { 0 };
        let mut page = String::new();
        for (number, hint) in (1..).zip(hints).skip(skipped) {
            let heading = say!(ui, "hint-heading", number, total);
            page += &format!("{}\n{}\n", paint(FAINT, &heading), markdown::render(hint));
        }
        let problem = self.problem.display();
        let advice = match hints.len() {
            0 => say!(ui, "hint-first", problem),
            count if count < *total => say!(ui, "hint-more", problem),
            _ => say!(ui, "hint-last", problem),
        };
        page + &wrapped(&advice, "")
    }
}
