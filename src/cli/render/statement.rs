//! A problem's page: title, limits, statement, subtasks and samples.

use agon_judge::{Problem, Subtask};

use super::style::{FAINT, STRONG, paint};
use super::table::Table;
use super::text::{block, wrapped};
use super::{Ui, markdown};
use crate::documents::bounds::Conditions;
use crate::documents::points::points;
use crate::documents::statement;
use crate::messages::{safe, safe_line, say};
use crate::service::problems::{self, ProblemView, SubtaskView};

const SAMPLE_LINES: usize = 100;

pub fn page(
    ui: Ui,
    problem: &Problem,
    view: &ProblemView<SubtaskView>,
    conditions: &Conditions,
) -> String {
    let title = paint(STRONG, &safe_line(problem.title.get(ui.locale)));
    let mut page = format!("{title} {}\n", paint(FAINT, &format!("({})", safe_line(&problem.id))));
    let mut facts = vec![safe(&statement::limits(problem).text(ui.locale))];
    facts.extend(problems::file_rule(problem, ui.locale));
    facts.extend(problem.is_interactive().then(|| say!(ui, "problem-interactive")));
    facts.extend(problem.has_graders().then(|| say!(ui, "problem-grader")));
    facts.extend(problem.rules.output_only.then(|| say!(ui, "problem-output-only")));
    page += &wrapped(&facts.join("\n"), "");
    let part =
        |text: &str| (!text.trim().is_empty()).then(|| format!("\n{}", markdown::render(text)));
    page.extend(view.parts.as_ref().and_then(|own| part(&own.before_samples)));
    if problem.subtasks().len() > 1 {
        let mut table = Table::indented().right_align([0, 2]);
        for (number, subtask) in (1..).zip(problem.subtasks()) {
            let worth = points(subtask.points).to_string();
            let facts = facts_of(ui, subtask, conditions);
            table.row([format!("{number}."), safe_line(&subtask.name), worth, facts]);
        }
        page += &format!("\n{}\n\n{table}", paint(STRONG, &say!(ui, "subtasks")));
    }
    if statement::shows_samples(problem) {
        for sample in &view.samples {
            page.push('\n');
            for (heading, text) in statement::sample_parts(sample, safe_line) {
                let heading = paint(STRONG, &safe(&heading.text(ui.locale)));
                page += &format!("{heading}\n{}", block(text, SAMPLE_LINES));
            }
        }
    }
    page.extend(view.parts.as_ref().and_then(|own| part(&own.after_samples)));
    page
}

fn facts_of(ui: Ui, subtask: &Subtask, conditions: &Conditions) -> String {
    let bounds = safe(&conditions.bounds_as_text(subtask).join(", "));
    let mut lines = vec![markdown::inline(subtask.about.get(ui.locale)), bounds];
    lines.extend(conditions.needs(subtask));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
