//! The counterexample and the diagnosis.

use std::path::Path;

use agon_judge::{Counterexample, Diagnosis, Verdict};

use super::style::{FAINT, STRONG, WARNING, paint};
use super::text::{block, safe, safe_line, wrapped};
use crate::messages::say;
use crate::service::context::App;

const LINES: usize = 14;

pub fn page(
    app: &App,
    counterexample: Option<&Counterexample>,
    saved_as: Option<&Path>,
    diagnosis: &[Diagnosis],
) -> String {
    let mut page = String::new();
    if let Some(Counterexample { input, expected, output, verdict, message, .. }) = counterexample {
        page += &format!("\n{}\n", paint(WARNING, &say!(app, "why-counterexample")));
        let has_output = matches!(verdict, Verdict::Wa | Verdict::Partial) || !output.is_empty();
        let parts = [
            (say!(app, "input"), input, true),
            (say!(app, "your-output"), output, has_output),
            (say!(app, "why-right-output"), expected, true),
        ];
        for (heading, text, _) in parts.iter().filter(|(.., shown)| *shown) {
            let text =
                if text.trim().is_empty() { say!(app, "excerpt-empty") } else { (*text).clone() };
            page += &format!("  {}\n", paint(STRONG, heading));
            block(&text, LINES)
                .lines()
                .for_each(|line| page += &format!("{}\n", format!("  {line}").trim_end()));
        }
        if !message.is_empty() {
            page += &wrapped(&safe(message), "  ");
        }
        page.extend(saved_as.map(|path| {
            paint(
                FAINT,
                &wrapped(&say!(app, "why-saved", file = safe_line(&path.to_string_lossy())), "  "),
            )
        }));
    }
    for Diagnosis { kind, message, .. } in diagnosis {
        page += &format!(
            "\n{}\n{}",
            paint(WARNING, &say!(app, "why-heading", kind = kind)),
            wrapped(&safe(message), "  ")
        );
    }
    page
}
