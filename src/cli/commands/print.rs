//! `agon print`.

use std::path::PathBuf;

use agon_judge::{Error, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::{Ui, text};
use crate::messages::{msg, safe_line, say};
use crate::service::context::Context;
use crate::service::printing;

#[derive(Args)]
pub struct Print {
    /// Problems' ids or folders, in the booklet's order
    #[arg(required = true)]
    problems: Vec<PathBuf>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The contest's name, for the cover and the top of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Print {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        // A slip such as `-o statement.el.md` must not cost the coach a file.
        if self.output.is_file()
            && !self.output.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf"))
        {
            return Err(Error::user(msg!("print-not-pdf")).in_file(&self.output));
        }
        let problems = self.problems.iter().map(|name| context.app.library.problem(name));
        let problems = problems.collect::<Result<Vec<_>>>()?;
        let printed = printing::print(context, &problems, self.title.as_deref(), &self.output)?;
        let counts = say!(ui, "print-counts", problems = problems.len(), pages = printed.pages);
        let path = paint(STRONG, &safe_line(&printed.path));
        ui.show(&printed, || format!("{path}: {counts}\n{}", text::bullets(&printed.notes)));
        Ok(Status::Done)
    }
}
