//! `agon editorial`.

use std::path::PathBuf;

use agon_judge::{Error, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::text::{block, wrapped};
use crate::cli::render::{Ui, markdown};
use crate::messages::{msg, safe_line, say};
use crate::service::context::Context;
use crate::service::help::{self, Reference};
use crate::service::listing::topic_name;

#[derive(Args)]
pub struct Editorial {
    /// A problem's id or folder
    problem: PathBuf,
    /// Open it before solving the problem
    #[arg(long)]
    reveal: bool,
}

impl Editorial {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let view = help::editorial(context, &problem, self.reveal)?;
        if !view.exists {
            return Err(Error::user(msg!("editorial-none", problem = problem.id)));
        }
        if !view.is_open {
            return Err(Error::user(msg!("editorial-closed", problem = self.problem.display())));
        }
        ui.show(&view, || page(ui, problem.title.get(ui.locale), &view));
        Ok(Status::Done)
    }
}

fn page(ui: Ui, title: &str, view: &help::Editorial) -> String {
    let mut page = paint(STRONG, &say!(ui, "editorial-title", title = safe_line(title))) + "\n";
    page.extend(view.editorial.as_ref().map(|text| format!("\n{}", markdown::render(text))));
    if !view.topics.is_empty() {
        let names: Vec<_> = view.topics.iter().map(|topic| topic_name(topic, ui.locale)).collect();
        let topics = say!(ui, "editorial-topics", topics = safe_line(&names.join(", ")));
        page += &format!("\n{}", wrapped(&topics, ""));
    }
    let listing = |heading: String, source: &str| {
        format!("\n{}\n\n{}", paint(STRONG, &heading), block(source, usize::MAX))
    };
    for Reference { file, source } in &view.solutions {
        page += &listing(say!(ui, "editorial-solution", file), source);
    }
    if let Some(Reference { file, source }) = &view.reference
        && view.solutions.is_empty()
    {
        page += &listing(say!(ui, "editorial-reference", file), source);
    }
    page
}
