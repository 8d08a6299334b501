//! `agon add-test`.

use std::path::{Path, PathBuf};

use agon_judge::{Error, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::{self, Ui};
use crate::messages::{msg, say};
use crate::service::context::Context;
use crate::service::subject::Subject;
use crate::service::{counterexamples, own_cases};

#[derive(Args)]
pub struct AddTest {
    /// A problem's id or folder, or your source file
    problem: PathBuf,
    /// The input [default: the last counterexample found for the problem]
    file: Option<PathBuf>,
    /// Keep it as a case of your own, with this answer
    #[arg(long, value_name = "FILE", requires = "file", conflicts_with_all = ["subtask", "name"])]
    answer: Option<PathBuf>,
    /// Keep it as a case of your own, even with no answer
    #[arg(long, requires = "file", conflicts_with_all = ["subtask", "name"])]
    own: bool,
    /// The subtask to add it to [default: the first whose bounds it keeps]
    #[arg(long)]
    subtask: Option<String>,
    /// The test's name [default: found-1, found-2 and so on]
    #[arg(long)]
    name: Option<String>,
}

impl AddTest {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let subject = Subject::of_either(context, &self.problem)?;
        let file = self.file.as_deref();
        let path = if self.own || self.answer.is_some() || subject.is_stand_in() {
            let input = file.ok_or_else(|| Error::user(msg!("case-needs-input")))?;
            self.add_own_case(context, ui, &subject, input)?
        } else {
            let (subtask, name) = (self.subtask.as_deref(), self.name.as_deref());
            let path = counterexamples::add_test(context, &subject.problem, file, subtask, name)?;
            render::note(&say!(ui, "why-test-added"));
            path
        };
        ui.show_path(&path);
        Ok(Status::Done)
    }

    fn add_own_case(
        &self,
        context: &Context,
        ui: Ui,
        subject: &Subject,
        input: &Path,
    ) -> Result<PathBuf> {
        let case = own_cases::add_files(context, subject.owner(), input, self.answer.as_deref())?;
        render::note(&say!(ui, "case-added", name = case.name));
        Ok(case.path)
    }
}
