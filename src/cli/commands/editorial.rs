//! `agon editorial`.

use std::path::{Path, PathBuf};

use agon_judge::{Error, Problem, Result};
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::Status;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::text::{block, safe_line};
use crate::cli::render::{self, markdown, statement};
use crate::messages::{msg, say};
use crate::record;
use crate::service::context::App;

#[derive(Args)]
pub struct Editorial {
    /// A problem's id or folder
    problem: PathBuf,
    /// Open it before solving the problem
    #[arg(long)]
    reveal: bool,
}

#[derive(Serialize)]
pub struct Reference {
    file: String,
    source: String,
}

impl Editorial {
    pub fn run(self, app: &App) -> Result<Status> {
        let problem = app.library.problem(&self.problem)?;
        let text = statement::document(app, &problem, "editorial")?;
        let reference = reference(&problem)?;
        if text.is_none() && reference.is_none() {
            return Err(Error::user(msg!("editorial-none", problem = problem.id)));
        }
        if !self.reveal && !record::standing_or_warn(app).has_solved(&problem) {
            return Err(Error::user(msg!("editorial-closed", problem = self.problem.display())));
        }
        if app.json {
            render::print_json(
                &json!({ "problem": problem.id, "editorial": text, "reference": reference }),
            );
            return Ok(Status::Done);
        }
        let title = say!(app, "editorial-title", title = safe_line(problem.title.get(app.locale)));
        let mut page = paint(STRONG, &title) + "\n";
        page.extend(text.map(|text| format!("\n{}", markdown::render(&text))));
        if let Some(Reference { file, source }) = reference {
            let heading = paint(STRONG, &say!(app, "editorial-reference", file = file));
            page += &format!("\n{heading}\n\n{}", block(&source, usize::MAX));
        }
        render::print(&page);
        Ok(Status::Done)
    }
}

pub fn reference(problem: &Problem) -> Result<Option<Reference>> {
    let Some(path) = problem.reference_file() else { return Ok(None) };
    let file = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Some(Reference { file, source: problem.folder.read_text(path)? }))
}
