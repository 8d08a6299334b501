//! `agon list`.

use agon_judge::Result;

use super::listing::show_then_check_courses;
use crate::cli::exit::Status;
use crate::cli::render::Ui;
use crate::cli::render::style::{GOOD, STRONG, paint};
use crate::cli::render::table::Table;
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
        let score = match &problem.best_score {
            Some(best) if problem.solved => paint(GOOD, &format!("{best}/{}", problem.max_score)),
            Some(best) => format!("{best}/{}", problem.max_score),
            None => String::new(),
        };
        table.row([paint(STRONG, &safe_line(&problem.id)), score, safe_line(&problem.title)]);
    }
    ui.show(&listed, || format!("{table}\n{}\n", say!(ui, "list-next")));
    if !ui.json {
        listed.iter().flat_map(|problem| &problem.error).for_each(|error| ui.warn(error));
    }
    Ok(Status::Done)
}
