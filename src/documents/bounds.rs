//! A problem's bounds in its documents: filled into the text, and as a subtask's conditions.

use std::collections::HashMap;

use agon_judge::{Bound, Locale, Problem, Result, Subtask};

use super::math;

/// The statement, the hints or the editorial, with the bounds filled in.
pub fn document(problem: &Problem, kind: &str, locale: Locale) -> Result<Option<String>> {
    Ok(problem.document(kind, locale)?.map(|text| with_bounds(&text, &problem.bounds)))
}

/// The bounds that a subtask narrows, as inequalities in plain text.
pub fn narrowed_as_text(problem: &Problem, subtask: &Subtask) -> Vec<String> {
    let text = |(bound, whole): (&Bound, &Bound)| {
        let name = match bound.name.strip_prefix("sum_") {
            Some(summed) => format!("Σ{summed}"),
            None => bound.name.clone(),
        };
        let number = |value| math::render(&tex_number(value));
        math::unbreakable(&inequality(bound, whole, &name, ["≤", "≥"], number))
    };
    narrowed(problem, subtask).map(text).collect()
}

/// The same, as formulas for Markdown.
pub fn narrowed_as_tex(problem: &Problem, subtask: &Subtask) -> Vec<String> {
    let symbol = |name: &str| match name.chars().count() {
        1 => name.to_owned(),
        _ => format!("\\text{{{}}}", name.replace('_', " ")),
    };
    let formula = |(bound, whole): (&Bound, &Bound)| {
        let name = match bound.name.strip_prefix("sum_") {
            Some(summed) => format!("\\sum {}", symbol(summed)),
            None => symbol(&bound.name),
        };
        format!("${}$", inequality(bound, whole, &name, ["\\le", "\\ge"], tex_number))
    };
    narrowed(problem, subtask).map(formula).collect()
}

/// Each with the whole problem's bound. A name that starts with `_` is not shown to students.
fn narrowed<'a>(
    problem: &'a Problem,
    subtask: &'a Subtask,
) -> impl Iterator<Item = (&'a Bound, &'a Bound)> {
    let pairs = subtask.bounds.iter().zip(&problem.bounds);
    pairs.filter(|(bound, whole)| bound != whole && !bound.name.starts_with('_'))
}

/// Leaves out an end that is the whole problem's.
fn inequality(
    bound: &Bound,
    whole: &Bound,
    name: &str,
    [at_most, at_least]: [&str; 2],
    number: fn(i64) -> String,
) -> String {
    let [min, max] = [bound.min, bound.max].map(number);
    if bound.min == bound.max {
        format!("{name} = {max}")
    } else if bound.min == whole.min {
        format!("{name} {at_most} {max}")
    } else if bound.max == whole.max {
        format!("{name} {at_least} {min}")
    } else {
        format!("{min} {at_most} {name} {at_most} {max}")
    }
}

/// Replaces `{{k.min}}` and `{{k.max}}` with TeX, between `$` signs if they stand outside maths.
fn with_bounds(markdown: &str, bounds: &[Bound]) -> String {
    let by_name: HashMap<_, _> = bounds.iter().map(|bound| (bound.name.as_str(), bound)).collect();
    let filled = |piece: &str, is_maths: bool| {
        let (before, key) = piece.strip_suffix("}}")?.rsplit_once("{{")?;
        let tex = tex_number(match key.split_once('.')? {
            (name, "min") => by_name.get(name)?.min,
            (name, "max") => by_name.get(name)?.max,
            _ => return None,
        });
        let sign = if is_maths || tex.parse::<i64>().is_ok() { "" } else { "$" };
        Some(format!("{before}{sign}{tex}{sign}"))
    };
    let fill = |(position, part): (usize, &str)| {
        part.split_inclusive("}}")
            .map(|piece| filled(piece, position % 2 == 1).unwrap_or_else(|| piece.to_owned()))
            .collect::<String>()
    };
    let displays = markdown.split("$$").enumerate().map(|(position, part)| match position % 2 {
        1 => fill((1, part)),
        _ => part.split('$').enumerate().map(fill).collect::<Vec<_>>().join("$"),
    });
    displays.collect::<Vec<_>>().join("$$")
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
