//! `agon lesson`.

use agon_judge::Result;
use clap::Args;
use serde_json::json;

use super::Status;
use crate::cli::render::style::{GOOD, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::{safe, safe_line, wrapped};
use crate::cli::render::{self, markdown};
use crate::messages::say;
use crate::record::{self, Record};
use crate::service::context::App;

#[derive(Args)]
pub struct Lesson {
    /// The lesson to read [default: list them]
    name: Option<String>,
}

impl Lesson {
    pub fn run(self, app: &App) -> Result<Status> {
        match self.name {
            Some(name) => read(app, name.trim_start_matches("lessons/"))?,
            None => list(app)?,
        }
        Ok(Status::Done)
    }
}

fn read(app: &App, name: &str) -> Result<()> {
    let lesson = app.library.lesson(name, app.locale)?;
    if app.json {
        render::print_json(&json!({ "name": name, "title": lesson.title, "text": lesson.text }));
    } else {
        let following = app.library.courses()?.into_iter().find_map(|course| {
            course.steps.into_iter().skip_while(|step| !step.is_lesson || step.name != name).nth(1)
        });
        let mut page = markdown::render(&lesson.text);
        if let Some(step) = following {
            page += &format!("\n{}", super::progress::next_line(app, &step.name, step.is_lesson));
        }
        render::print(&page);
    }
    render::output::check()?;
    if let Err(error) = Record::of(app).mark_read(name) {
        record::warn(app, &say!(app, "lesson-not-marked"), &error);
    }
    Ok(())
}

fn list(app: &App) -> Result<()> {
    let standing = record::standing_or_warn(app);
    let (mut table, mut listed) = (Table::default(), Vec::new());
    for name in app.library.lesson_names()? {
        match app.library.lesson(&name, app.locale) {
            Ok(lesson) => {
                let read = standing.has_read(&name);
                let mark =
                    if read { paint(GOOD, &say!(app, "lesson-read")) } else { String::new() };
                table.row([
                    paint(STRONG, &safe_line(&name)),
                    mark,
                    markdown::inline(&lesson.title),
                ]);
                listed.push(json!({ "name": name, "title": lesson.title, "read": read }));
            }
            Err(error) => render::warn(app, &safe(&error.text(app.locale))),
        }
    }
    if app.json {
        render::print_json(&listed);
    } else {
        render::print(&format!("{table}\n{}", wrapped(&say!(app, "lesson-how"), "")));
    }
    Ok(())
}
