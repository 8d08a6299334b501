//! `agon list`.

use agon_judge::Result;

use super::listing::show_then_check_courses;
use crate::cli::exit::Status;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, score};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::problems;

pub fn run(context: &Context, ui: Ui) -> Result<Status> {
    show_then_check_courses(context, ui, show)
}

fn show(context: &Context, ui: Ui) -> Result<Status> {
    let listed = problems::list(context)?;
    let mut table = Table::default().right_align([1]);
    for problem in listed.iter().filter(|problem| problem.error.is_none()) {
        let score = score::best(ui, &problem.score, &problem.max_score).unwrap_or_default();
        table.row([paint(STRONG, &safe_line(&problem.id)), score, safe_line(&problem.title)]);
    }
    let has_outdated = listed.iter().any(|problem| problem.score.outdated);
    let note = if has_outdated { wrapped(&score::outdated_note(ui), "") } else { String::new() };
    ui.show(&listed, || format!("{table}\n{note}{}\n", say!(ui, "list-next")));
    if !ui.json {
        listed.iter().flat_map(|problem| &problem.error).for_each(|error| ui.warn(error));
    }
    Ok(Status::Done)
}
