//! The statement as another judge must show it: with its bounds filled in, its subtasks, and what
//! a contestant must do differently there.

use agon_judge::{
    ExportFormat, ExportRequest, ExportedStatement, Locale, Message, Problem, Result, Sample,
    Subtask, format_duration,
};

use super::images::Images;
use super::parse::{self, plain};
use super::points::points;
use super::{bounds, pdf, picture, tex};
use crate::messages::msg;

/// Adds one for each language that the problem is written in, and returns what they lack.
pub fn add_all(problem: &Problem, request: &mut ExportRequest) -> Result<Vec<Message>> {
    let mut notes = Vec::new();
    if request.format == ExportFormat::Zip {
        return Ok(notes);
    }
    let is_written =
        |locale: &Locale| problem.folder.has_file(&format!("statement.{}.md", locale.code()));
    let mut locales: Vec<_> = Locale::ALL.into_iter().filter(is_written).collect();
    if locales.is_empty() {
        locales.push(Locale::En);
    }
    let mut images = Images::default();
    for locale in locales {
        let own = bounds::document(problem, "statement", locale)?;
        if own.is_none() {
            notes.push(msg!("export-no-statement"));
        }
        let own = with_pictures_drawn(&own.unwrap_or_default());
        let own = images.take_from(&own, &problem.folder);
        let mut parts = Vec::from_iter(local_rule(problem, request).map(|rule| rule.text(locale)));
        parts.push(own.trim().to_owned());
        if problem.subtasks().len() > 1 && !request.pass_fail {
            parts.push(format!("## {}", msg!("subtasks").text(locale)));
            let lines =
                problem.subtasks().iter().map(|subtask| subtask_line(problem, subtask, locale));
            parts.push(lines.collect::<Vec<_>>().join("\n"));
        }
        let markdown = parts.join("\n\n").trim().to_owned() + "\n";
        let title = problem.title.get(locale);
        let tex = tex::statement(title, &markdown, &images);
        let whole = standing_alone(problem, &markdown, locale)?;
        if parse::is_simplified(&whole) {
            notes.push(msg!("export-statement-simplified"));
        }
        let pdf = pdf::document(&whole, &images);
        request.statements.push(ExportedStatement::new(locale, markdown, tex, pdf));
    }
    let left_out = Vec::from_iter(images.left_out).join(", ");
    if !left_out.is_empty() {
        notes.push(msg!("export-images-left-out", names = left_out));
    }
    request.images = images.all.into_iter().map(|image| (image.name, image.file)).collect();
    Ok(notes)
}

/// Other judges would show a picture's numbers, so it is drawn as a terminal has it.
fn with_pictures_drawn(markdown: &str) -> String {
    let mut pictures = 0;
    let mut draw = |block: &str| {
        let (fence, code) = block.split_once('\n').filter(|_| pictures < picture::MOST_BLOCKS)?;
        pictures += usize::from(picture::is_fence(fence));
        Some(format!("text\n{}", picture::read(fence, code)?.drawn()))
    };
    let blocks = markdown.split("\n```").map(|block| draw(block).unwrap_or(block.to_owned()));
    blocks.collect::<Vec<_>>().join("\n```")
}

/// What a contestant must do differently on the other judge.
fn local_rule(problem: &Problem, request: &ExportRequest) -> Option<Message> {
    let rules = &problem.rules;
    let names_files = rules.input_file.is_some() || rules.output_file.is_some();
    match request.format {
        ExportFormat::Cms if names_files => {
            let name =
                |file: &Option<String>, stream| format!("`{}`", file.as_deref().unwrap_or(stream));
            let input = name(&rules.input_file, "stdin");
            let output = name(&rules.output_file, "stdout");
            Some(msg!("export-rule-files", input, output))
        }
        ExportFormat::Cms => None,
        _ if names_files => Some(msg!("export-rule-streams")),
        _ => problem.has_graders().then(|| msg!("export-rule-solution-name")),
    }
}

fn subtask_line(problem: &Problem, subtask: &Subtask, locale: Locale) -> String {
    let narrowed = bounds::narrowed_as_tex(problem, subtask);
    let needs = subtask.needs.iter().filter(|name| *name != "samples");
    let needs: Vec<_> = needs.map(|name| plain(name)).collect();
    let mut facts = vec![subtask.about.get(locale).replace('\n', " "), narrowed.join(", ")];
    if !needs.is_empty() {
        facts.push(msg!("needs", subtask = needs.join(", ")).text(locale));
    }
    facts.retain(|fact| !fact.is_empty());
    let worth = msg!("export-points", points = points(subtask.points)).text(locale);
    let line = format!("- **{}** ({worth}): {}", plain(&subtask.name), facts.join(" — "));
    line.trim_end_matches([':', ' ']).to_owned()
}

/// The time, the memory and the points.
pub fn limits(problem: &Problem) -> Message {
    let time = format_duration(problem.rules.time_limit);
    let points = points(problem.max_score());
    msg!("problem-limits", time, memory = problem.rules.memory_limit, points)
}

/// A sample's input and output, each with its heading. `escape` makes its name safe to show.
pub fn sample_parts(sample: &Sample, escape: fn(&str) -> String) -> Vec<(Message, &String)> {
    let name = escape(sample.name.strip_prefix("sample/").unwrap_or(&sample.name));
    let mut parts = vec![(msg!("sample-input", name), &sample.input)];
    parts.extend(sample.output.iter().map(|output| (msg!("sample-output", name), output)));
    parts
}

/// With the title, the limits and the samples too.
fn standing_alone(problem: &Problem, markdown: &str, locale: Locale) -> Result<String> {
    let title = plain(problem.title.get(locale));
    let mut whole = format!("# {title}\n\n{}\n\n{markdown}\n", limits(problem).text(locale));
    for sample in problem.samples()?.iter().filter(|_| !problem.is_interactive()) {
        for (heading, text) in sample_parts(sample, plain) {
            whole += &format!("## {}\n\n", heading.text(locale));
            whole.extend(text.lines().map(|line| format!("    {}\n", line.replace('\r', " "))));
            whole.push('\n');
        }
    }
    Ok(whole)
}
