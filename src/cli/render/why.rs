//! The counterexample and the diagnosis.

use std::path::Path;

use agon_judge::{Counterexample, Diagnosis, Verdict};

use super::Ui;
use super::style::{FAINT, STRONG, WARNING, paint};
use super::text::{block, remark, wrapped};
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
        page += &part(ui, &say!(ui, "why-right-output"), expected);
        page += &remark(message);
        if let Some(path) = saved_as {
            let saved = say!(ui, "why-saved", file = safe_line(&path.to_string_lossy()));
            page += &paint(FAINT, &wrapped(&saved, "  "));
        }
    }
    for Diagnosis { kind, message, .. } in diagnosis {
        let heading = paint(WARNING, &say!(ui, "why-heading", kind));
        page += &format!("\n{heading}\n{}", wrapped(&safe(message), "  "));
    }
    page
}

fn part(ui: Ui, heading: &str, text: &str) -> String {
    let text = if text.trim().is_empty() { &say!(ui, "excerpt-empty") } else { text };
    let indented = |line| format!("  {line}").trim_end().to_owned() + "\n";
    let lines: String = block(text, LINES).lines().map(indented).collect();
    format!("  {}\n{lines}", paint(STRONG, heading))
}
