//! `agon history`.

pub mod diff;
mod export;
mod show;

use std::path::{Path, PathBuf};

use agon_judge::{Error, Result};
use clap::Args;
use serde::Serialize;

use super::Status;
use crate::cli::render;
use crate::cli::render::style::{self, FAINT, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::{safe_line, wrapped};
use crate::messages::{msg, say};
use crate::record::{Entry, Reader, Record, SourceAndReport};
use crate::service::context::App;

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

/// A submission with its source and report, as JSON.
#[derive(Serialize)]
struct Whole {
    #[serde(flatten)]
    entry: Entry,
    source: Option<String>,
    report: serde_json::Value,
}

impl History {
    pub fn run(self, app: &App) -> Result<Status> {
        let reader = Record::of(app).reader()?;
        let problem = self.problem.map(|given| problem_id(app, &reader, &given)).transpose()?;
        let problem = problem.as_deref();
        let entry = |id: u32| match reader.entry(id)? {
            entry if problem.is_none_or(|problem| problem == entry.problem) => Ok(entry),
            entry => Err(Error::user(msg!("history-other", id = id, problem = entry.problem))),
        };
        if let Some(id) = self.show {
            show::whole(app, &reader, entry(id)?)?;
        } else if let Some(id) = self.source {
            show::source(app, &reader, &entry(id)?)?;
        } else if let [old, new] = self.diff[..] {
            diff::print(app, &reader, &entry(old)?, &entry(new)?)?;
        } else if let [id] = self.diff[..] {
            let new = entry(id)?;
            let old = reader.previous(&new)?;
            let old = old.ok_or_else(|| Error::user(msg!("history-first", id = id)))?;
            diff::print(app, &reader, &old, &new)?;
        } else if let Some(file) = &self.export {
            export::write(app, &reader, problem, file)?;
        } else {
            list(app, &reader, problem, self.limit)?;
        }
        Ok(Status::Done)
    }
}

fn list(app: &App, reader: &Reader, problem: Option<&str>, limit: u32) -> Result<()> {
    let mut entries = reader.latest(problem, limit.saturating_add(1))?;
    let has_more = entries.len() > limit as usize;
    entries.truncate(limit as usize);
    if app.json {
        render::print_json(&entries);
        return Ok(());
    }
    if entries.is_empty() {
        render::print(&wrapped(&say!(app, "history-empty"), ""));
        return Ok(());
    }
    let mut table = Table::default().right_align([0, 4]);
    for entry in &entries {
        table.row([
            entry.id.to_string(),
            paint(FAINT, &entry.local_time),
            safe_line(&entry.problem),
            style::verdict(entry.verdict),
            format!("{}/{}", entry.score, entry.max_score),
            if entry.counts { String::new() } else { "*".to_owned() },
            safe_line(&entry.file),
        ]);
    }
    let mut notes = Vec::new();
    if entries.iter().any(|entry| !entry.counts) {
        notes.push(format!("* {}", say!(app, "history-uncounted")));
    }
    notes.extend(has_more.then(|| say!(app, "history-more")));
    notes.push(say!(app, "history-next", id = entries[0].id));
    render::print(&format!("{table}\n{}", wrapped(&notes.join("\n"), "")));
    Ok(())
}

fn source_of(reader: &Reader, entry: &Entry) -> Result<Vec<u8>> {
    let source = reader.content::<serde::de::IgnoredAny>(entry)?.source;
    source.ok_or_else(|| Error::user(msg!("history-no-source", id = entry.id)))
}

impl Whole {
    fn read(reader: &Reader, entry: Entry) -> Result<Self> {
        let SourceAndReport { source, report } = reader.content(&entry)?;
        let source = source.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Self { entry, source, report })
    }
}
