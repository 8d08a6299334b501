//! `agon list`.

use agon_judge::{Problem, Result};
use serde::Serialize;

use super::Status;
use crate::cli::render::style::{GOOD, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::safe_line;
use crate::cli::render::{self, points};
use crate::messages::say;
use crate::record;
use crate::service::context::App;

#[derive(Serialize)]
struct Listed {
    id: String,
    title: String,
    /// Null before the first submission.
    best_score: Option<serde_json::Number>,
    max_score: serde_json::Number,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(app: &App) -> Result<Status> {
    let standing = record::standing_or_warn(app);
    let mut listed = Vec::new();
    for folder in app.library.folders()? {
        let id = folder.name();
        listed.push(match Problem::load(folder) {
            Ok(problem) => Listed {
                id,
                title: problem.title.get(app.locale).to_owned(),
                best_score: standing.best_score(&problem).map(points),
                max_score: points(problem.max_score()),
                solved: standing.has_solved(&problem),
                error: None,
            },
            Err(error) => Listed {
                id,
                title: String::new(),
                best_score: None,
                max_score: points(0.0),
                solved: false,
                error: Some(error.text(app.locale)),
            },
        });
    }
    if app.json {
        render::print_json(&listed);
        return Ok(Status::Done);
    }
    let mut table = Table::default().right_align([1]);
    for problem in listed.iter().filter(|problem| problem.error.is_none()) {
        let score = match &problem.best_score {
            Some(best) if problem.solved => paint(GOOD, &format!("{best}/{}", problem.max_score)),
            Some(best) => format!("{best}/{}", problem.max_score),
            None => String::new(),
        };
        table.row([paint(STRONG, &safe_line(&problem.id)), score, safe_line(&problem.title)]);
    }
    render::print(&format!("{table}\n{}\n", say!(app, "list-next")));
    listed
        .iter()
        .flat_map(|problem| &problem.error)
        .for_each(|error| render::warn(app, &render::text::safe(error)));
    Ok(Status::Done)
}
