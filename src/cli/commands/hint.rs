//! `agon hint`.

use std::path::PathBuf;

use agon_judge::{Error, Result};
use clap::Args;
use pulldown_cmark::{Event, HeadingLevel, Tag};
use serde::Serialize;

use super::Status;
use crate::cli::render::style::{FAINT, paint};
use crate::cli::render::text::wrapped;
use crate::cli::render::{self, markdown, statement};
use crate::messages::{msg, say};
use crate::record::{self, Record};
use crate::service::context::App;

#[derive(Args)]
pub struct Hint {
    /// A problem's id or folder
    problem: PathBuf,
    /// Read the hints so far again, without getting a new one
    #[arg(long)]
    again: bool,
}

#[derive(Serialize)]
struct Hints<'a> {
    problem: &'a str,
    /// Those seen so far, as Markdown.
    hints: &'a [&'a str],
    total: usize,
}

impl Hint {
    pub fn run(self, app: &App) -> Result<Status> {
        let problem = app.library.problem(&self.problem)?;
        let text = statement::document(app, &problem, "hints")?.unwrap_or_default();
        let all = sections(&text);
        if all.is_empty() {
            return Err(Error::user(msg!("hint-none", problem = problem.id)));
        }
        let before = record::standing_or_warn(app).hints_seen(&problem.id).min(all.len());
        let advances = !self.again && before < all.len();
        let seen = &all[..before + usize::from(advances)];
        if app.json {
            render::print_json(&Hints { problem: &problem.id, hints: seen, total: all.len() });
        } else {
            render::print(&self.page(app, seen, if advances { before } else { 0 }, all.len()));
        }
        render::output::check()?;
        if advances && let Err(error) = Record::of(app).mark_hints_seen(&problem.id, seen.len()) {
            record::warn(app, &say!(app, "hint-not-marked"), &error);
        }
        Ok(Status::Done)
    }

    fn page(&self, app: &App, seen: &[&str], skipped: usize, total: usize) -> String {
        let mut page = String::new();
        for (number, hint) in (1..).zip(seen).skip(skipped) {
            let heading = say!(app, "hint-heading", number = number, total = total);
            page += &format!("{}\n{}\n", paint(FAINT, &heading), markdown::render(hint));
        }
        let problem = self.problem.display();
        let advice = match seen.len() {
            0 => say!(app, "hint-first", problem = problem),
            count if count < total => say!(app, "hint-more", problem = problem),
            _ => say!(app, "hint-last", problem = problem),
        };
        page + &wrapped(&advice, "")
    }
}
