//! `agon history`.

use std::io::IsTerminal;
use std::path::PathBuf;

use agon_judge::{Report, Result, Verdict};
use anstyle::{AnsiColor, Style};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::render::style::{self, FAINT, STRONG, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{self, Ui, report, score, why};
use crate::messages::{safe, safe_line, say};
use crate::record::submissions::{Entry, PastSubmission};
use crate::service::context::Context;
use crate::service::history::{self, Comparison};

#[derive(Args)]
pub struct History {
    /// Only this problem's submissions
    problem: Option<PathBuf>,
    /// How many of the latest to list
    #[arg(short = 'n', long, value_name = "COUNT", default_value_t = 20, group = "action", value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    /// Print a submission's source and report
    #[arg(long, value_name = "N", group = "action")]
    show: Option<u32>,
    /// Print a submission's source alone
    #[arg(long, value_name = "N", group = "action")]
    source: Option<u32>,
    /// Compare two submissions, or one with the one before it
    #[arg(long, value_name = "N", num_args = 1..=2, group = "action", action = clap::ArgAction::Set)]
    diff: Vec<u32>,
    /// Write every submission to a new .json or .csv file
    #[arg(long, value_name = "FILE", group = "action")]
    export: Option<PathBuf>,
}

impl History {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let mut history = history::History::open(context, None)?;
        if let Some(problem) = &self.problem {
            history.narrow_to(problem)?;
        }
        if let Some(id) = self.show {
            if ui.json {
                render::print_json(&history.as_stored(history.entry(id)?)?);
            } else {
                render::print(&submission(ui, &history.in_full(history.entry(id)?)?));
            }
        } else if let Some(id) = self.source {
            print_source(ui, &history.source(&history.entry(id)?)?);
        } else if let [old, new] = self.diff[..] {
            print_diff(ui, &history.compare(history.entry(old)?, history.entry(new)?)?);
        } else if let [id] = self.diff[..] {
            let new = history.entry(id)?;
            print_diff(ui, &history.compare(history.previous(&new)?, new)?);
        } else if let Some(file) = &self.export {
            let count = history.export(file)?;
            ui.show_path(file);
            if !ui.json {
                render::note(&say!(ui, "history-exported", count));
            }
        } else {
            let mut entries = history.list(None, self.limit.saturating_add(1))?;
            let has_more = entries.len() > self.limit as usize;
            entries.truncate(self.limit as usize);
            ui.show(&entries, || list(ui, &entries, has_more));
        }
        Ok(Status::Done)
    }
}

fn list(ui: Ui, entries: &[Entry], has_more: bool) -> String {
    let Some(latest) = entries.first() else { return wrapped(&say!(ui, "history-empty"), "") };
    let mut table = Table::default().right_align([0, 4]);
    for entry in entries {
        table.row([
            entry.id.to_string(),
            paint(FAINT, &entry.local_time),
            safe_line(&entry.problem),
            style::verdict(entry.verdict),
            score::of_entry(ui, entry),
            if entry.counts { String::new() } else { "*".to_owned() },
            safe_line(&entry.file),
        ]);
    }
    let mut notes = Vec::new();
    if entries.iter().any(|entry| !entry.counts) {
        notes.push(format!("* {}", say!(ui, "history-uncounted")));
    }
    notes.extend(entries.iter().any(|entry| entry.outdated).then(|| score::outdated_note(ui)));
    notes.extend(has_more.then(|| say!(ui, "history-more")));
    notes.push(say!(ui, "history-next", id = latest.id));
    format!("{table}\n{}", wrapped(&notes.join("\n"), ""))
}

fn submission(ui: Ui, PastSubmission { entry, source, report }: &PastSubmission<Report>) -> String {
    let title = paint(STRONG, &say!(ui, "history-title", id = entry.id));
    let facts = [&entry.problem, &entry.file, &entry.language, &entry.local_time];
    let facts = facts.map(|fact| safe_line(fact)).join(" · ");
    let mut page = wrapped(&format!("{title} · {facts}"), "");
    page.extend(source.as_ref().map(|source| format!("\n{}", numbered(source))));
    page += &format!("\n{}", report::details(ui, report));
    if report.verdict != Verdict::Ce {
        page += &why::page(ui, report.counterexample.as_ref(), None, &report.diagnosis);
    }
    page += &format!("\n{}", report::conclusion(ui, report));
    page.extend(entry.outdated.then(|| wrapped(&say!(ui, "score-outdated"), "")));
    page.extend((!entry.counts).then(|| wrapped(&say!(ui, "history-uncounted"), "")));
    page
}

/// The report names lines by their numbers.
fn numbered(source: &str) -> String {
    let width = source.lines().count().to_string().len();
    let line = |(number, text)| {
        format!("  {} {}\n", paint(FAINT, &format!("{number:>width$} |")), safe(text))
    };
    (1..).zip(source.lines()).map(line).collect()
}

/// Byte for byte, unless it goes to a terminal.
fn print_source(ui: Ui, source: &[u8]) {
    let text = String::from_utf8_lossy(source);
    if ui.json || std::io::stdout().is_terminal() {
        ui.show(&serde_json::json!({ "source": text }), || safe(&text));
    } else {
        render::output::stdout(std::io::stdout()).send(source);
    }
}

fn print_diff(ui: Ui, comparison: &Comparison) {
    let Comparison { old, new, diff } = comparison;
    ui.show(comparison, || {
        if diff.is_empty() {
            return wrapped(&say!(ui, "history-same", old = old.id, new = new.id), "");
        }
        safe(diff).lines().map(coloured).collect()
    });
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
