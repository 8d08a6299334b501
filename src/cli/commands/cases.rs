//! `agon cases`.

use std::path::PathBuf;

use agon_judge::Result;
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::Ui;
use crate::cli::render::style::{FAINT, STRONG, paint};
use crate::cli::render::text::{block, wrapped};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::own_cases::{self, OwnCase};
use crate::service::subject::Subject;

const LINES: usize = 8;

#[derive(Args)]
pub struct Cases {
    /// A problem's id or folder, or your source file
    problem: PathBuf,
    /// First remove the case with this number
    #[arg(long, value_name = "N")]
    remove: Option<String>,
}

impl Cases {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let subject = Subject::of_either(context, &self.problem)?;
        if let Some(name) = &self.remove {
            own_cases::remove(context, subject.owner(), name).map_err(|refusal| refusal.error)?;
        }
        let cases = own_cases::list(context, subject.owner())?;
        ui.show(&cases, || {
            if cases.is_empty() {
                return wrapped(&say!(ui, "cases-none", problem = self.problem.display()), "");
            }
            Vec::from_iter(cases.iter().map(|case| page(ui, case))).join("\n")
        });
        Ok(Status::Done)
    }
}

fn page(ui: Ui, case: &OwnCase) -> String {
    let name = paint(STRONG, &format!("own/{}", case.name));
    let path = paint(FAINT, &safe_line(&case.path.to_string_lossy()));
    let mut page = format!("{name}  {path}\n{}", block(&case.input, LINES));
    if let Some(answer) = &case.answer {
        page += &format!("{}\n{}", say!(ui, "expected-output"), block(answer, LINES));
    }
    page
}
