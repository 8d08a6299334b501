//! `agon` with no command: the next thing to type.

use agon_judge::Locale;

use super::progress::next_line;
use crate::cli::exit::Status;
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{self, Ui};
use crate::messages::{safe, say};
use crate::service::context::Context;
use crate::service::{doctor, progress};

/// To a script, a missing command is still a mistake: hence standard error, and the exit code.
pub fn run(context: &Context, ui: Ui) -> Status {
    let other_language = if ui.locale == Locale::En { Locale::El } else { Locale::En };
    let mut commands = Table::indented();
    commands.row(["agon serve --open".to_owned(), say!(ui, "welcome-serve")]);
    commands.row(["agon progress".to_owned(), say!(ui, "welcome-progress")]);
    commands.row(["agon --help".to_owned(), say!(ui, "welcome-help")]);
    commands.row([
        format!("agon --lang {}", other_language.code()),
        say!(ui, "welcome-other-language"),
    ]);
    let about = wrapped(&say!(ui, "welcome"), "");
    render::print_error(&format!("{about}\n{commands}\n{}", next_step(context, ui)));
    Status::UserError
}

fn next_step(context: &Context, ui: Ui) -> String {
    let ready = doctor::require_basics(context).and_then(|()| context.app.library.check_courses());
    match ready.and_then(|()| progress::progress(context)) {
        Ok(progress) => match progress.ready().first() {
            Some(step) => next_line(ui, &step.name, step.is_lesson()),
            None => wrapped(&say!(ui, "course-finished"), ""),
        },
        // Not wrapped, so that a command in it can be copied whole.
        Err(obstacle) => safe(&obstacle.text(ui.locale)) + "\n",
    }
}
