//! A problem's page: title, limits, statement, subtasks and samples.

use std::collections::HashMap;

use agon_judge::{Bound, Problem, Result, Subtask, format_duration};

use super::style::{FAINT, STRONG, paint};
use super::table::Table;
use super::text::{block, safe_line, wrapped};
use super::{markdown, points};
use crate::documents::math;
use crate::messages::say;
use crate::service::context::App;

const SAMPLE_LINES: usize = 100;

pub fn page(app: &App, problem: &Problem, statement: Option<&str>) -> Result<String> {
    let rules = &problem.rules;
    let mut page = format!(
        "{} {}\n",
        paint(STRONG, &safe_line(problem.title.get(app.locale))),
        paint(FAINT, &format!("({})", safe_line(&problem.id)))
    );
    let mut facts = vec![say!(
        app,
        "problem-limits",
        time = format_duration(rules.time_limit),
        memory = rules.memory_limit,
        points = points(problem.max_score())
    )];
    facts.extend(file_rule(app, problem));
    let forms = [
        (problem.is_interactive(), say!(app, "problem-interactive")),
        (problem.has_graders(), say!(app, "problem-grader")),
        (rules.output_only, say!(app, "problem-output-only")),
    ];
    facts.extend(forms.into_iter().filter_map(|(applies, fact)| applies.then_some(fact)));
    page += &wrapped(&facts.join("\n"), "");
    page.extend(statement.map(|text| format!("\n{}", markdown::render(text))));
    if problem.subtasks().len() > 1 {
        let mut table = Table::indented().right_align([1]);
        for subtask in problem.subtasks() {
            table.row([
                safe_line(&subtask.name),
                points(subtask.points).to_string(),
                conditions(app, problem, subtask),
            ]);
        }
        page += &format!("\n{}\n\n{table}", paint(STRONG, &say!(app, "subtasks")));
    }
    for sample in
        problem.samples()?.iter().filter(|_| !problem.is_interactive() && !problem.is_multi_pass())
    {
        let name = safe_line(sample.name.strip_prefix("sample/").unwrap_or(&sample.name));
        page += &format!(
            "\n{}\n{}",
            paint(STRONG, &say!(app, "sample-input", name = name)),
            block(&sample.input, SAMPLE_LINES)
        );
        if let Some(output) = &sample.output {
            page += &format!(
                "{}\n{}",
                paint(STRONG, &say!(app, "sample-output", name = name)),
                block(output, SAMPLE_LINES)
            );
        }
    }
    Ok(page)
}

/// Which files a submission must or may use.
pub fn file_rule(app: &App, problem: &Problem) -> Option<String> {
    let rules = &problem.rules;
    rules.input_file.as_ref().or(rules.output_file.as_ref())?;
    let input = rules.input_file.clone().unwrap_or_else(|| say!(app, "standard-input"));
    let output = rules.output_file.clone().unwrap_or_else(|| say!(app, "standard-output"));
    Some(match rules.standard_streams {
        true => say!(app, "problem-files-or-streams", input = input, output = output),
        false => say!(app, "problem-files", input = input, output = output),
    })
}

/// The bounds that a subtask narrows, as inequalities.
pub fn narrowed(problem: &Problem, subtask: &Subtask) -> Vec<String> {
    let narrowed = subtask
        .bounds
        .iter()
        .zip(&problem.bounds)
        .filter(|(bound, whole)| bound != whole && !bound.name.starts_with('_'));
    narrowed.map(|(bound, whole)| inequality(bound, whole)).collect()
}

fn conditions(app: &App, problem: &Problem, subtask: &Subtask) -> String {
    let narrowed = narrowed(problem, subtask);
    let needs: Vec<_> =
        subtask.needs.iter().filter(|name| *name != "samples").map(String::as_str).collect();
    let mut lines = vec![markdown::inline(subtask.about.get(app.locale)), narrowed.join(", ")];
    lines.extend((!needs.is_empty()).then(|| say!(app, "needs", subtask = needs.join(", "))));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

fn inequality(bound: &Bound, whole: &Bound) -> String {
    let name = bound
        .name
        .strip_prefix("sum_")
        .map_or_else(|| bound.name.clone(), |summed| format!("Σ{summed}"));
    let [min, max] = [bound.min, bound.max].map(|end| math::render(&tex_number(end)));
    let text = match (bound.min == whole.min, bound.max == whole.max) {
        _ if bound.min == bound.max => format!("{name} = {max}"),
        (true, _) => format!("{name} ≤ {max}"),
        (_, true) => format!("{name} ≥ {min}"),
        _ => format!("{min} ≤ {name} ≤ {max}"),
    };
    markdown::unbreakable(&text)
}

/// The statement, the hints or the editorial, with the bounds filled in.
pub fn document(app: &App, problem: &Problem, kind: &str) -> Result<Option<String>> {
    Ok(problem.document(kind, app.locale)?.map(|text| with_bounds(&text, &problem.bounds)))
}

