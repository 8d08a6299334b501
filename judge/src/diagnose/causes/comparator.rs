//! A comparator that returns `a <= b`. The library needs false for equal items, and may otherwise
//! run out of the array.

use super::experiment::{self, Fix, note_at};
use super::tokens::{self, Token, closing, text_at};
use crate::diagnose::explainer::Explainer;
use crate::model::{Result, msg};

const SORTS: [&str; 4] = ["sort", "stable_sort", "partial_sort", "nth_element"];

pub fn fix(explainer: &Explainer) -> Result<Option<Fix>> {
    let source = experiment::source_text(explainer)?;
    let loose = loose_comparisons(&tokens::of_code(&source));
    let Some(&Token { line, .. }) = loose.first() else { return Ok(None) };
    let strict = |token: &Token| (token.start..token.end(), token.text.replace('=', ""));
    let note = note_at(explainer, line, |file, code| msg!("loose-comparator", file, line, code));
    let program = experiment::build(explainer, &Vec::from_iter(loose.iter().map(strict)), &[])?;
    Ok(program.map(|program| Fix { program, note, may_be_meant: true }))
}

/// Each `<=` and `>=` in what a comparator returns.
fn loose_comparisons<'t>(code: &[Token<'t>]) -> Vec<Token<'t>> {
    let mut loose = Vec::new();
    for open in comparator_bodies(code) {
        let mut is_returned = false;
        for token in &code[open..=closing(code, open)] {
            match token.text {
                "return" | ";" => is_returned = token.text == "return",
                "<=" | ">=" if is_returned => loose.push(*token),
                _ => {}
            }
        }
    }
    loose
}

/// The opening brace of each `operator<`, and of each function or lambda that a sort is given.
fn comparator_bodies(code: &[Token]) -> Vec<usize> {
    let text = |at: usize| text_at(code, at);
    let mut starts = Vec::new();
    for at in 0..code.len() {
        if [text(at), text(at + 1), text(at + 2)] == ["operator", "<", "("] {
            starts.push(at);
        } else if SORTS.contains(&text(at)) && text(at + 1) == "(" {
            let end = closing(code, at + 1);
            if text(end - 1) == "}" {
                starts.push(at);
            } else if code[end - 1].is_name() {
                // A name is declared before it is used.
                starts.extend(code.iter().position(|token| token.text == text(end - 1)));
            }
        }
    }
    let body = |start: usize| {
        (start..code.len()).find(|at| matches!(text(*at), "{" | ";")).filter(|at| text(*at) == "{")
    };
    starts.into_iter().filter_map(body).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_comparator_returns_is_suspected() {
        for (source, count) in [
            ("bool less(int a, int b) { return a <= b; } sort(a, a + n, less);", 1),
            ("auto less = [](int a, int b) { return a >= b; }; sort(a, a + n, less);", 1),
            ("sort(a, a + n, [](int a, int b) { if (a <= 0) return false; return a <= b; });", 1),
            ("bool operator<(const T &o) const { return x < o.x || x == o.x && y <= o.y; }", 1),
            ("bool fits(int a) { return a <= 5; } int n; sort(a, a + n);", 0),
            ("bool operator<=(T o) { return x <= o.x; } sort(", 0),
        ] {
            let found = loose_comparisons(&tokens::of_code(source.as_bytes()));
            assert_eq!(found.len(), count, "{source}");
        }
    }
}
