//! `agon lesson`.

use agon_judge::{Error, Result};
use clap::Args;

use super::listing::show_then_check_courses;
use super::progress::next_line;
use crate::cli::exit::Status;
use crate::cli::render::style::{GOOD, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{self, Ui, markdown};
use crate::messages::{msg, safe_line, say};
use crate::service::context::Context;
use crate::service::lessons;

#[derive(Args)]
pub struct Lesson {
    /// The lesson to read [default: list them]
    name: Option<String>,
}

impl Lesson {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        match self.name {
            Some(name) => read(context, ui, name.trim_start_matches("lessons/")),
            None => show_then_check_courses(context, ui, || list(context, ui)),
        }
    }
}

fn read(context: &Context, ui: Ui, name: &str) -> Result<Status> {
    let lesson = context.app.library.lesson(name, ui.locale)?;
    let following = if ui.json { None } else { lessons::step_after(context, name) };
    let next = following.map(|step| format!("\n{}", next_line(ui, &step.name, step.is_lesson)));
    ui.show(&lesson, || markdown::render(&lesson.text) + &next.unwrap_or_default());
    render::output::check()?;
    if let Err(error) = lessons::mark_read(context, &lesson) {
        context.warn(msg!("lesson-not-marked"), Some(error));
    }
    Ok(Status::Done)
}

fn list(context: &Context, ui: Ui) -> Result<Status> {
    let warn = |error: Error| ui.warn(&error.text(ui.locale));
    let loaded = lessons::list(context)?.into_iter();
    let listed: Vec<_> = loaded.filter_map(|lesson| lesson.map_err(warn).ok()).collect();
    let mut table = Table::default();
    for lesson in &listed {
        let name = paint(STRONG, &safe_line(&lesson.name));
        let mark = if lesson.read { paint(GOOD, &say!(ui, "lesson-read")) } else { String::new() };
        table.row([name, mark, markdown::inline(&lesson.title)]);
    }
    ui.show(&listed, || format!("{table}\n{}", wrapped(&say!(ui, "lesson-how"), "")));
    Ok(Status::Done)
}
