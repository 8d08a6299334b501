//! A problem's bounds in its documents: filled into the text, and as a subtask's conditions.

use std::collections::HashMap;

use agon_judge::{Bound, Locale, Problem, Result, Subtask};
use pulldown_cmark::{Event, Tag};

use super::letters::Letters;
use super::{math, parse};
use crate::messages::msg;

/// The statement, the hints or the editorial, with the bounds filled in.
pub fn document(problem: &Problem, kind: &str, locale: Locale) -> Result<Option<String>> {
    Ok(problem.document(kind, locale)?.map(|text| with_bounds(&text, &problem.bounds)))
}

/// Says what sets each subtask apart, with the statement's own letters.
pub struct Conditions<'a> {
    problem: &'a Problem,
    locale: Locale,
    letters: Letters,
}

impl<'a> Conditions<'a> {
    pub fn of(problem: &'a Problem, locale: Locale) -> Result<Self> {
        let letters = Letters::of(&problem.document("statement", locale)?.unwrap_or_default());
        Ok(Self { problem, locale, letters })
    }

    /// The bounds that it narrows, as inequalities in plain text.
    pub fn bounds_as_text(&self, subtask: &Subtask) -> Vec<String> {
        self.inequalities(subtask).map(|tex| math::unbreakable(&math::render(&tex))).collect()
    }

    /// Its description, its bounds and what it needs, each if there is any.
    pub fn as_markdown(&self, subtask: &Subtask) -> Vec<String> {
        let bounds: Vec<_> = self.inequalities(subtask).map(|tex| format!("${tex}$")).collect();
        let mut facts = vec![subtask.about.get(self.locale).replace('\n', " "), bounds.join(", ")];
        facts.retain(|fact| !fact.is_empty());
        // An imported subtask may have conditions that only the statement gives.
        if facts.is_empty()
            && !self.problem.bounds.is_empty()
            && subtask.bounds == self.problem.bounds
        {
            facts.push(msg!("subtask-unconstrained").text(self.locale));
        } else if facts.is_empty() {
            facts.push(parse::plain(&subtask.name));
        }
        facts.extend(self.needs(subtask));
        facts
    }

    /// The earlier subtasks that it needs, by their numbers.
    pub fn needs(&self, subtask: &Subtask) -> Option<String> {
        let numbered = (1..).zip(self.problem.subtasks());
        let needed = numbered.filter(|(_, other)| subtask.needs.contains(&other.name));
        let numbers: Vec<_> = needed.map(|(number, _)| format!("{number}")).collect();
        let message = msg!("subtask-needs", count = numbers.len(), numbers = numbers.join(", "));
        (!numbers.is_empty()).then(|| message.text(self.locale))
    }

    /// A name that starts with `_` is not shown to students.
    fn inequalities(&self, subtask: &Subtask) -> impl Iterator<Item = String> {
        let pairs = subtask.bounds.iter().zip(&self.problem.bounds);
        let narrowed =
            pairs.filter(|(bound, whole)| bound != whole && !bound.name.starts_with('_'));
        narrowed.map(|(bound, whole)| inequality(bound, whole, &self.letters.of_bound(&bound.name)))
    }
}

/// Leaves out an end that is the whole problem's.
fn inequality(bound: &Bound, whole: &Bound, name: &str) -> String {
    let [min, max] = [bound.min, bound.max].map(tex_number);
    if bound.min == bound.max {
        format!("{name} = {max}")
    } else if bound.min == whole.min {
        format!("{name} \\le {max}")
    } else if bound.max == whole.max {
        format!("{name} \\ge {min}")
    } else {
        format!("{min} \\le {name} \\le {max}")
    }
}

/// Replaces `{{k.min}}` and `{{k.max}}`: with TeX in a formula, with digits in code, and elsewhere
/// with a formula of their own.
pub fn with_bounds(markdown: &str, bounds: &[Bound]) -> String {
    let by_name: HashMap<_, _> = bounds.iter().map(|bound| (bound.name.as_str(), bound)).collect();
    let filled = |piece: &str, write: fn(i64) -> String| {
        let (before, key) = piece.strip_suffix("}}")?.rsplit_once("{{")?;
        let value = match key.split_once('.')? {
            (name, "min") => by_name.get(name)?.min,
            (name, "max") => by_name.get(name)?.max,
            _ => return None,
        };
        Some(before.to_owned() + &write(value))
    };
    let fill = |part: &str, write| {
        let pieces = part.split_inclusive("}}");
        pieces
            .map(|piece| filled(piece, write).unwrap_or_else(|| piece.to_owned()))
            .collect::<String>()
    };
    let mut whole = String::new();
    let mut done = 0;
    for (event, range) in parse::events_with_ranges(markdown) {
        let write = match event {
            Event::InlineMath(_) | Event::DisplayMath(_) => tex_number,
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => |value: i64| value.to_string(),
            _ => continue,
        };
        let Some(before) = markdown.get(done..range.start) else { continue };
        whole = whole + &fill(before, in_text) + &fill(&markdown[range.clone()], write);
        done = range.end;
    }
    whole + &fill(&markdown[done..], in_text)
}

fn in_text(value: i64) -> String {
    let tex = tex_number(value);
    if tex.parse::<i64>().is_ok() { tex } else { format!("${tex}$") }
}

fn tex_number(value: i64) -> String {
    let sign = if value < 0 { "-" } else { "" };
    let size = value.unsigned_abs();
    let digits = size.to_string();
    let lead = digits.trim_end_matches('0');
    match digits.len() - lead.len() {
        zeros @ 4.. if lead == "1" => format!("{sign}10^{{{zeros}}}"),
        zeros @ 5.. if lead.len() == 1 => format!("{sign}{lead} \\cdot 10^{{{zeros}}}"),
        _ if size > 1 << 20 && size.is_power_of_two() => format!("{sign}2^{{{}}}", size.ilog2()),
        _ if value > 1 << 20 && (size + 1).is_power_of_two() => {
            format!("2^{{{}}} - 1", size.ilog2() + 1)
        }
        _ => value.to_string(),
    }
}
