//! The counterexample and the diagnosis.

use std::path::Path;

use agon_judge::{Counterexample, Diagnosis, Verdict};

use super::style::{FAINT, STRONG, WARNING, paint};
use super::text::{block, remark, wrapped};
use super::{Ui, located};
use crate::messages::{safe, safe_line, say};

const LINES: usize = 14;

pub fn page(
    ui: Ui,
    counterexample: Option<&Counterexample>,
    saved_as: Option<&Path>,
    diagnosis: &[Diagnosis],
) -> String {
    let mut page = String::new();
    if let Some(Counterexample { input, expected, output, verdict, message, .. }) = counterexample {
        page += &format!("\n{}\n", paint(WARNING, &say!(ui, "why-counterexample")));
        page += &part(ui, &say!(ui, "input"), input);
        if matches!(verdict, Verdict::Wa | Verdict::Partial) || !output.is_empty() {
            page += &part(ui, &say!(ui, "your-output"), output);
        }
        // A conversation that never ended has no right output to show.
        if !expected.is_empty() || *verdict != Verdict::Tle {
            page += &part(ui, &say!(ui, "why-right-output"), expected);
        }
        page += &remark(message);
        if let Some(path) = saved_as {
            let saved = say!(ui, "why-saved", file = safe_line(&path.to_string_lossy()));
            page += &paint(FAINT, &wrapped(&saved, "  "));
        }
    }
    for one in diagnosis {
        let heading = paint(WARNING, &say!(ui, "why-heading", kind = one.kind));
        page += &format!("\n{heading}\n{}", reason(one));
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
        Some(located::line(diagnosis, cause)? + &wrapped(&safe(code), "  "))
    };
    for_editors().unwrap_or_else(|| wrapped(&safe(message), "  "))
}

fn part(ui: Ui, heading: &str, text: &str) -> String {
    let text = if text.trim().is_empty() { &say!(ui, "excerpt-empty") } else { text };
    let indented = |line| format!("  {line}").trim_end().to_owned() + "\n";
    let lines: String = block(text, LINES).lines().map(indented).collect();
    format!("  {}\n{lines}", paint(STRONG, heading))
}
