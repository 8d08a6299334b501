//! Problems on paper: each with its limits, statement, subtasks and samples.

use agon_judge::{Locale, Message, Problem, Result, format_duration};

use super::bounds::Conditions;
use super::images::Images;
use super::parse::plain;
use super::pdf::flow::Flow;
use super::pdf::pages::{self, Chapter, Pdf};
use super::points::points;
use super::statement::{self, Statement};
use crate::messages::msg;

/// The space above the title on the cover.
const COVER_SPACE: f32 = 170.0;

/// A problem whose statement is ready to be laid out.
pub struct Entry<'a> {
    pub problem: &'a Problem,
    pub statement: &'a Statement,
    pub images: &'a Images,
    /// What a contestant must know beyond the statement.
    pub rules: Vec<String>,
    pub has_subtasks: bool,
}

/// There is a cover if there is a title, or more than one problem. Also gives the letters that no
/// font has.
pub fn pdf(entries: &[Entry], title: Option<&str>, locale: Locale) -> Result<(Pdf, String)> {
    let is_one = entries.len() == 1;
    let shown_title = match title {
        Some(title) => title.to_owned(),
        None if is_one => entries[0].problem.title.get(locale).to_owned(),
        None => msg!("print-problems").text(locale),
    };
    let mut chapters = Vec::new();
    if title.is_some() || !is_one {
        chapters.push(Chapter {
            header: Default::default(),
            flow: cover(entries, &shown_title, locale),
        });
    }
    for (number, entry) in (1..).zip(entries) {
        let own = entry.problem.title.get(locale);
        let heading = if is_one {
            own.to_owned()
        } else {
            msg!("print-problem", number, title = own).text(locale)
        };
        let header = [title.unwrap_or_default().to_owned(), entry.problem.id.clone()];
        chapters.push(Chapter { header, flow: chapter(entry, &heading, locale)? });
    }
    let missing = chapters.iter().flat_map(|chapter| chapter.flow.missing_letters());
    let missing = missing.collect::<std::collections::BTreeSet<_>>().into_iter().take(40).collect();
    Ok((pages::write(&shown_title, chapters), missing))
}

fn cover(entries: &[Entry], title: &str, locale: Locale) -> Flow {
    let headings = [
        msg!("print-name"),
        msg!("print-id"),
        msg!("print-time"),
        msg!("print-memory"),
        msg!("print-points"),
    ];
    let mut rows = vec![[vec![String::new()], texts(&headings, locale)].concat()];
    for (number, Entry { problem, .. }) in (1..).zip(entries) {
        rows.push(vec![
            format!("{number}"),
            plain(problem.title.get(locale)),
            plain(&problem.id),
            format_duration(problem.rules.time_limit),
            problem.rules.memory_limit.to_string(),
            points(problem.max_score()).to_string(),
        ]);
    }
    let mut flow = Flow::default();
    flow.skip(COVER_SPACE);
    flow.title(title);
    flow.skip(20.0);
    flow.table(&rows, 1);
    flow
}

fn chapter(entry: &Entry, heading: &str, locale: Locale) -> Result<Flow> {
    let Entry { problem, statement, images, .. } = *entry;
    let mut flow = Flow::default();
    flow.title(heading);
    flow.subtitle(&statement::limits(problem).text(locale));
    entry.rules.iter().for_each(|rule| flow.subtitle(rule));
    flow.skip(2.0);
    flow.markdown(&statement.before_samples, images);
    if entry.has_subtasks {
        flow.heading(&msg!("subtasks").text(locale));
        flow.table(&subtasks(problem, locale)?, 2);
    }
    let samples = if statement::shows_samples(problem) { problem.samples()? } else { Vec::new() };
    if !samples.is_empty() {
        flow.heading(&msg!("print-samples", count = samples.len()).text(locale));
    }
    for (number, sample) in (1..).zip(&samples) {
        let mut listings = vec![(msg!("print-input", number).text(locale), sample.input.as_str())];
        let output = sample.output.as_deref();
        listings.extend(output.map(|text| (msg!("print-output", number).text(locale), text)));
        flow.listings(&listings);
    }
    flow.markdown(&statement.after_samples, images);
    Ok(flow)
}

fn subtasks(problem: &Problem, locale: Locale) -> Result<Vec<Vec<String>>> {
    let conditions = Conditions::of(problem, locale)?;
    let headings = [msg!("print-subtask"), msg!("print-points"), msg!("print-conditions")];
    let mut rows = vec![texts(&headings, locale)];
    for (number, subtask) in (1..).zip(problem.subtasks()) {
        let facts = conditions.as_markdown(subtask).join("<br>");
        rows.push(vec![format!("{number}"), points(subtask.points).to_string(), facts]);
    }
    Ok(rows)
}

fn texts(messages: &[Message], locale: Locale) -> Vec<String> {
    messages.iter().map(|message| message.text(locale)).collect()
}
