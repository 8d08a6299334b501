//! `agon show`.

use std::path::PathBuf;

use agon_judge::{Problem, Result};
use clap::Args;
use serde_json::{Value, json};

use super::Status;
use crate::cli::render::{self, points, statement};
use crate::service::context::App;

#[derive(Args)]
pub struct Show {
    /// A problem's id or folder
    problem: PathBuf,
}

impl Show {
    pub fn run(self, app: &App) -> Result<Status> {
        let problem = app.library.problem(&self.problem)?;
        let text = statement::document(app, &problem, "statement")?;
        if app.json {
            render::print_json(&as_json(app, &problem, text.as_deref())?);
        } else {
            render::print(&statement::page(app, &problem, text.as_deref())?);
        }
        Ok(Status::Done)
    }
}

pub fn as_json(app: &App, problem: &Problem, statement: Option<&str>) -> Result<Value> {
    let subtasks = problem.subtasks().iter().map(|subtask| {
        json!({
            "name": subtask.name,
            "max_score": points(subtask.points),
            "about": subtask.about.get(app.locale),
            "bounds": subtask.bounds,
            "needs": subtask.needs,
        })
    });
    Ok(json!({
        "id": problem.id,
        "title": problem.title.get(app.locale),
        "time_limit_ms": problem.rules.time_limit.as_millis() as u64,
        "memory_limit_kib": problem.rules.memory_limit.0 >> 10,
        "max_score": points(problem.max_score()),
        "statement": statement,
        "bounds": problem.bounds,
        "subtasks": subtasks.collect::<Vec<_>>(),
        "samples": problem.samples()?,
    }))
}
