//! `agon list`.

use agon_judge::{Problem, Result};
use serde::Serialize;

use super::Status;
use crate::app::App;
use crate::messages::say;
use crate::render::style::{STRONG, paint};
use crate::render::table::Table;
use crate::render::text::safe_line;
use crate::render::{self, points};

#[derive(Serialize)]
struct Listed {
    id: String,
    title: String,
    max_score: serde_json::Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(app: &App) -> Result<Status> {
    let mut listed = Vec::new();
    for folder in app.library.folders()? {
        let id = folder.name();
        listed.push(match Problem::load(folder) {
            Ok(problem) => Listed {
                id,
                title: problem.title.get(app.locale).to_owned(),
                max_score: points(problem.max_score()),
                error: None,
            },
            Err(error) => Listed {
                id,
                title: String::new(),
                max_score: points(0.0),
                error: Some(error.text(app.locale)),
            },
        });
    }
    if app.json {
        render::print_json(&listed);
        return Ok(Status::Done);
    }
    let mut table = Table::default();
    for problem in listed.iter().filter(|problem| problem.error.is_none()) {
        table.row([paint(STRONG, &safe_line(&problem.id)), safe_line(&problem.title)]);
    }
    render::print(&format!("{table}\n{}\n", say!(app, "list-next")));
    listed
        .iter()
        .flat_map(|problem| &problem.error)
        .for_each(|error| render::warn(app, &render::text::safe(error)));
    Ok(Status::Done)
}
