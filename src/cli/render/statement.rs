//! A problem's page: title, limits, statement, subtasks and samples.

use agon_judge::{Problem, Subtask};

use super::style::{FAINT, STRONG, paint};
use super::table::Table;
use super::text::{block, wrapped};
use super::{Ui, markdown};
use crate::documents::points::points;
use crate::documents::{bounds, statement};
use crate::messages::{safe, safe_line, say};
use crate::service::problems::{self, ProblemView, SubtaskView};

const SAMPLE_LINES: usize = 100;

pub fn page(ui: Ui, problem: &Problem, view: &ProblemView<SubtaskView>) -> String {
    let title = paint(STRONG, &safe_line(problem.title.get(ui.locale)));
    let mut page = format!("{title} {}\n", paint(FAINT, &format!("({})", safe_line(&problem.id))));
    let mut facts = vec![safe(&statement::limits(problem).text(ui.locale))];
    facts.extend(problems::file_rule(problem, ui.locale));
    facts.extend(problem.is_interactive().then(|| say!(ui, "problem-interactive")));
    facts.extend(problem.has_graders().then(|| say!(ui, "problem-grader")));
    facts.extend(problem.rules.output_only.then(|| say!(ui, "problem-output-only")));
    page += &wrapped(&facts.join("\n"), "");
    page.extend(view.statement.as_ref().map(|text| format!("\n{}", markdown::render(text))));
    if problem.subtasks().len() > 1 {
        let mut table = Table::indented().right_align([1]);
        for subtask in problem.subtasks() {
            let worth = points(subtask.points).to_string();
            table.row([safe_line(&subtask.name), worth, conditions(ui, problem, subtask)]);
        }
        page += &format!("\n{}\n\n{table}", paint(STRONG, &say!(ui, "subtasks")));
    }
    if !problem.is_interactive() && !problem.is_multi_pass() {
        for sample in &view.samples {
            page.push('\n');
            for (heading, text) in statement::sample_parts(sample, safe_line) {
                let heading = paint(STRONG, &safe(&heading.text(ui.locale)));
                page += &format!("{heading}\n{}", block(text, SAMPLE_LINES));
            }
        }
    }
    page
}

fn conditions(ui: Ui, problem: &Problem, subtask: &Subtask) -> String {
    let narrowed = bounds::narrowed_as_text(problem, subtask);
    let needs: Vec<_> =
        subtask.needs.iter().filter(|name| *name != "samples").map(String::as_str).collect();
    let mut lines = vec![markdown::inline(subtask.about.get(ui.locale)), narrowed.join(", ")];
    lines.extend((!needs.is_empty()).then(|| say!(ui, "needs", subtask = needs.join(", "))));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
