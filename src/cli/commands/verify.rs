//! `agon verify`.

use std::path::PathBuf;

use agon_judge::{Fault, Problem, Result};
use clap::Args;
use serde_json::json;

use super::Status;
use crate::cli::render::{self, progress::Progress};
use crate::service::context::App;

#[derive(Args)]
pub struct Verify {
    /// Problems' ids or folders [default: every problem in reach]
    problems: Vec<PathBuf>,
    /// Write hashes.toml, which pins the generated tests as they are now
    #[arg(long)]
    pin: bool,
}

impl Verify {
    pub fn run(self, app: &App) -> Result<Status> {
        let problems: Vec<_> = match (self.problems.is_empty(), app.library.find(".".as_ref())) {
            (true, Some(here)) => vec![Problem::load(here)],
            (true, None) => app.library.folders()?.into_iter().map(Problem::load).collect(),
            (false, _) => self.problems.iter().map(|given| app.library.problem(given)).collect(),
        };
        let (judge, is_alone) = (app.judge()?, problems.len() == 1);
        let (mut status, mut verifications, mut errors) = (Status::Done, Vec::new(), Vec::new());
        for problem in problems {
            let progress = Progress::new(app);
            let verified = problem.and_then(|problem| {
                progress.prefix(&problem.id);
                judge.verify(&problem, self.pin, &|event| progress.observe(event))
            });
            drop(progress);
            match verified {
                Ok(verification) => {
                    status = status.max(Status::of(verification.sound));
                    if !app.json {
                        render::print(&render::verification::page(app, &verification));
                    }
                    verifications.push(verification);
                }
                // One problem that cannot be loaded should not hide what is wrong with the others.
                Err(error) if error.fault() == Fault::User && !is_alone => {
                    status = Status::UserError;
                    render::print_failure(app.locale, &error);
                    errors.push(error.text(app.locale));
                }
                Err(error) => return Err(error),
            }
        }
        if app.json {
            render::print_json(
                &json!({ "sound": status == Status::Done, "problems": verifications, "errors": errors }),
            );
        }
        Ok(status)
    }
}
