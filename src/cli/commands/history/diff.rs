//! What changed between two submissions, as a unified diff.

use std::time::Duration;

use agon_judge::Result;
use anstyle::{AnsiColor, Style};
use similar::TextDiff;

use super::source_of;
use crate::cli::render;
use crate::cli::render::style::{FAINT, paint};
use crate::cli::render::text::{safe, safe_line, wrapped};
use crate::messages::say;
use crate::record::{Entry, Reader};
use crate::service::context::App;

/// After this the diff is still right, but no longer the shortest.
const PATIENCE: Duration = Duration::from_secs(1);

/// Empty if the sources are the same.
pub fn unified(reader: &Reader, old: &Entry, new: &Entry) -> Result<String> {
    let (before, after) = (source_of(reader, old)?, source_of(reader, new)?);
    let (before, after) = (String::from_utf8_lossy(&before), String::from_utf8_lossy(&after));
    Ok(TextDiff::configure()
        .timeout(PATIENCE)
        .diff_lines(&*before, &*after)
        .unified_diff()
        .header(&label(old), &label(new))
        .to_string())
}

pub fn print(app: &App, reader: &Reader, old: &Entry, new: &Entry) -> Result<()> {
    let diff = unified(reader, old, new)?;
    if app.json {
        render::print_json(&serde_json::json!({ "old": old, "new": new, "diff": diff }));
    } else if diff.is_empty() {
        render::print(&wrapped(&say!(app, "history-same", old = old.id, new = new.id), ""));
    } else {
        render::print(&safe(&diff).lines().map(coloured).collect::<String>());
    }
    Ok(())
}

fn coloured(line: &str) -> String {
    let style = match line.chars().next() {
        Some('+') => AnsiColor::Green.on_default(),
        Some('-') => AnsiColor::Red.on_default(),
        Some('@') => FAINT,
        _ => Style::new(),
    };
    paint(style, line) + "\n"
}
