//! `agon list`.

use agon_judge::Result;
use clap::Args;

use super::listing::show_then_check_courses;
use crate::cli::exit::Status;
use crate::cli::render::style::{FAINT, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, score};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::listing::{self, ListedProblem, Search};

#[derive(Args)]
pub struct List {
    /// Only the problems with these words in their id, title or topics
    words: Vec<String>,
    /// Only the problems on this topic, such as greedy
    #[arg(long)]
    topic: Option<String>,
    /// Only the problems of this difficulty, from 1 to 5
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    difficulty: Option<u8>,
}

impl List {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let Self { words, topic, difficulty } = self;
        let search = Search { words, topic, difficulty: difficulty.map(usize::from) };
        show_then_check_courses(context, ui, || show(context, ui, &search))
    }
}

fn show(context: &Context, ui: Ui, search: &Search) -> Result<Status> {
    let listed = listing::list(context, search)?;
    ui.show(&listed, || page(ui, &listed, search));
    if !ui.json {
        listed.iter().flat_map(|problem| &problem.error).for_each(|error| ui.warn(error));
    }
    Ok(Status::Done)
}

fn page(ui: Ui, listed: &[ListedProblem], search: &Search) -> String {
    if listed.is_empty() {
        return wrapped(&say!(ui, "list-none"), "");
    }
    let mut table = Table::default().right_align([1]);
    for problem in listed.iter().filter(|problem| problem.error.is_none()) {
        let mut title = safe_line(&problem.title);
        // Only on request, since a topic is half of the solution.
        if !search.is_empty() && !problem.topics.is_empty() {
            let name = |topic: &String| listing::topic_name(topic, ui.locale);
            let topics: Vec<_> = problem.topics.iter().map(name).collect();
            title += &format!(" ({})", safe_line(&topics.join(", ")));
        }
        table.row([
            paint(STRONG, &safe_line(&problem.id)),
            score::best(ui, &problem.score, &problem.max_score).unwrap_or_default(),
            problem.difficulty.map(|level| paint(FAINT, &"★".repeat(level))).unwrap_or_default(),
            title,
        ]);
    }
    let has_outdated = listed.iter().any(|problem| problem.score.outdated);
    let note = if has_outdated { wrapped(&score::outdated_note(ui), "") } else { String::new() };
    let advice =
        if search.is_empty() { wrapped(&say!(ui, "list-search"), "") } else { String::new() };
    format!("{table}\n{note}{advice}{}\n", say!(ui, "list-next"))
}
