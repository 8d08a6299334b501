//! `agon verify`.

use std::path::PathBuf;

use agon_judge::{Fault, Result};
use clap::Args;
use serde_json::json;

use crate::cli::exit::Status;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui};
use crate::service::context::Context;
use crate::service::verifying;

#[derive(Args)]
pub struct Verify {
    /// Problems' ids or folders [default: every problem in reach]
    problems: Vec<PathBuf>,
    /// Write hashes.toml, which pins the generated tests as they are now
    #[arg(long)]
    pin: bool,
}

impl Verify {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problems = context.app.library.select(&self.problems)?;
        let judge = context.judge()?;
        let is_alone = problems.len() == 1;
        let mut status = Status::Done;
        let mut verifications = Vec::new();
        let mut errors = Vec::new();
        for problem in problems {
            let spinner = Spinner::new(ui);
            let verified = problem.and_then(|problem| {
                spinner.prefix(&problem.id);
                verifying::verify(context, &judge, &problem, self.pin, &|event| {
                    spinner.observe(event)
                })
            });
            drop(spinner);
            match verified {
                Ok(verification) => {
                    status = status.max(Status::of(verification.sound));
                    if !ui.json {
                        render::print(&render::verification::page(ui, &verification));
                    }
                    verifications.push(verification);
                }
                // One problem that cannot be loaded should not hide what is wrong with the others.
                Err(error) if error.fault() == Fault::User && !is_alone => {
                    status = Status::UserError;
                    ui.show_failure(&error);
                    errors.push(error.text(ui.locale));
                }
                Err(error) => return Err(error),
            }
        }
        if ui.json {
            let sound = status == Status::Done;
            let document = json!({ "sound": sound, "problems": verifications, "errors": errors });
            render::print_json(&document);
        }
        Ok(status)
    }
}
