//! Finds the formulas of a document that would not be shown as their author meant.

use agon_judge::Message;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::math::{self, Unreadable, latex};
use super::parse;
use super::pdf::formula;
use crate::messages::{abridged, msg};

/// More would only bury the other findings.
const MOST: usize = 20;

pub fn of_formulas(markdown: &str) -> Vec<Message> {
    let mut faults = Vec::new();
    let mut is_code = false;
    let mut unmarked_line = None;
    let (mut line, mut counted) = (1, 0);
    for (event, range) in parse::events_with_ranges(markdown) {
        if let Some(passed) = markdown.get(counted..range.start) {
            line += passed.matches('\n').count();
            counted = range.start;
        }
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::InlineMath(tex) | Event::DisplayMath(tex) => {
                faults.extend(of_formula(&tex, line))
            }
            Event::Text(text) if !is_code && unmarked_line != Some(line) => {
                if let Some(fault) = of_text(&text, line) {
                    faults.push(fault);
                    unmarked_line = Some(line);
                }
            }
            _ => {}
        }
        if faults.len() == MOST {
            break;
        }
    }
    faults
}

fn of_formula(tex: &str, line: usize) -> Option<Message> {
    let formula = abridged(&tex.replace('\n', " "), 80);
    match math::as_lines(tex) {
        Err(Unreadable { at }) if !at.is_empty() => {
            Some(msg!("formula-unknown", formula, line, at))
        }
        Ok(_) if formula::is_printable(tex) => None,
        _ => Some(msg!("formula-not-typeset", formula, line)),
    }
}

/// `$ a \le b $` and `\(a \le b\)` are plain text to Markdown.
fn of_text(text: &str, line: usize) -> Option<Message> {
    let names = text.split('\\').skip(1);
    let mut names = names.filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphabetic()).next());
    let name = names.find(|name| name.len() > 1 && latex::is_command(name))?;
    Some(msg!("formula-unmarked", command = format!("\\{name}"), line))
}

#[cfg(test)]
mod tests {
    use super::of_formulas;

    fn kinds(markdown: &str) -> Vec<&'static str> {
        of_formulas(markdown).iter().map(|fault| fault.id()).collect()
    }

    #[test]
    fn each_formula_that_is_not_shown_is_named() {
        assert!(
            kinds("$\\binom{n}{2} \\text{ναι}$, \\$5, `\\le`, C:\\users\n\n    \\le").is_empty()
        );
        assert_eq!(
            kinds(r"$\lee$ $\text{数}$ $ a \le b $"),
            ["formula-unknown", "formula-not-typeset", "formula-unmarked"]
        );
    }
}
