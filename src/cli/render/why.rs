//! The counterexample and the diagnosis.

use std::path::Path;

use agon_judge::{Counterexample, Diagnosis, Verdict};
use textwrap::core::display_width;

use super::style::{FAINT, STRONG, WARNING, paint};
use super::text::{block, remark, width, wrapped};
use super::{Ui, located};
use crate::documents::figures;
use crate::messages::{safe, safe_line, say};

/// Of the text under a heading.
const INDENT: usize = 4;
const LINES: usize = 30;
const LINES_SO_FAR: usize = 12;
/// Of an input that is too large to read, whose summary says more than its lines would.
const LINES_OF_LARGE: usize = 3;

pub fn page(
    ui: Ui,
    counterexample: Option<&Counterexample>,
    saved_as: Option<&Path>,
    diagnosis: &[Diagnosis],
) -> String {
    let mut page = counterexample.map(|found| example(ui, found, saved_as)).unwrap_or_default();
    for one in diagnosis {
        let heading = paint(WARNING, &say!(ui, "why-heading", kind = one.kind));
        page += &format!("\n{heading}\n{}", reason(one));
    }
    page
}

/// The best input of a search that is still going on.
pub fn so_far(ui: Ui, found: &Counterexample) -> String {
    input_and_outputs(ui, found, LINES_SO_FAR)
}

fn example(ui: Ui, found: &Counterexample, saved_as: Option<&Path>) -> String {
    let Counterexample { message, summary, .. } = found;
    let heading =
        if found.smallest { say!(ui, "why-counterexample") } else { say!(ui, "why-failing-input") };
    let mut page = format!("\n{}\n", paint(WARNING, &heading));
    page.extend(summary.iter().map(|summary| wrapped(&safe(summary), "  ")));
    let lines = if summary.is_some() { LINES_OF_LARGE } else { LINES };
    page += &input_and_outputs(ui, found, lines);
    page += &remark(message);
    if let Some(path) = saved_as {
        let saved = say!(ui, "why-saved", file = safe_line(&path.to_string_lossy()));
        page += &paint(FAINT, &wrapped(&saved, "  "));
        if found.can_shrink {
            page += &paint(FAINT, &wrapped(&say!(ui, "why-more-effort"), "  "));
        }
    }
    page
}

fn input_and_outputs(ui: Ui, found: &Counterexample, lines: usize) -> String {
    let Counterexample { input, expected, output, verdict, .. } = found;
    let mut page = part(ui, &say!(ui, "input"), input, lines);
    for drawing in found.figures.iter().map(figures::drawn) {
        // A drawing whose lines are wrapped shows nothing.
        if drawing.lines().all(|line| display_width(line) + INDENT <= width()) {
            page += &format!("\n{}\n", indented(&drawing, usize::MAX));
        }
    }
    if matches!(verdict, Verdict::Wa | Verdict::Partial) || !output.is_empty() {
        page += &part(ui, &say!(ui, "your-output"), output, lines);
    }
    // A conversation that never ended has no right output to show.
    if !expected.is_empty() || *verdict != Verdict::Tle {
        page += &part(ui, &say!(ui, "why-right-output"), expected, lines);
    }
    page
}

fn reason(diagnosis: &Diagnosis) -> String {
    let message = &diagnosis.message;
    if let Some((advice, command)) =
        message.rsplit_once('\n').filter(|_| diagnosis.kind == "debugger")
    {
        // It must survive being copied.
        return wrapped(&safe(advice), "  ") + &format!("  {}\n", safe_line(command));
    }
    // Its first line names the place in words, which editors cannot read.
    let for_editors = || {
        let (first, code) = message.split_once('\n')?;
        let (_, cause) = first.rsplit_once(&format!(" {}: ", diagnosis.line?))?;
        Some(located::line(diagnosis, cause)? + &prose_and_quotations(code))
    };
    for_editors().unwrap_or_else(|| prose_and_quotations(message))
}

/// An indented line is code or a table's row, which wrapping would make hard to read.
fn prose_and_quotations(message: &str) -> String {
    let shown = |line: &str| {
        if line.starts_with("  ") { format!("  {line}\n") } else { wrapped(line, "  ") }
    };
    safe(message).lines().map(shown).collect()
}

fn part(ui: Ui, heading: &str, text: &str, lines: usize) -> String {
    let text = if text.trim().is_empty() { &say!(ui, "excerpt-empty") } else { text };
    format!("  {}\n{}", paint(STRONG, heading), indented(text, lines))
}

fn indented(text: &str, lines: usize) -> String {
    block(text, lines)
        .lines()
        .map(|line| format!("  {line}").trim_end().to_owned() + "\n")
        .collect()
}
