//! `agon export`.

use std::path::PathBuf;

use agon_judge::{ExportFormat, ExportRequest, Result};
use clap::{Args, ValueEnum};

use super::Status;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::text::{hanging, safe, safe_line};
use crate::cli::render::{self, progress::Progress};
use crate::documents::statement;
use crate::messages::say;
use crate::service::context::App;

#[derive(Args)]
pub struct Export {
    /// A problem's id or folder
    problem: PathBuf,
    /// The package to write: a new folder, or a file whose name ends in .zip
    dest: PathBuf,
    /// The package's format; icpc is the legacy version, which DOMjudge reads
    #[arg(short, long, value_name = "F")]
    format: Format,
    /// For icpc: leave the subtasks out, so that only a full solution counts
    #[arg(long)]
    pass_fail: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(aliases = ["icpc-legacy", "legacy"])]
    Icpc,
    #[value(name = "icpc-2025-09", alias = "2025-09")]
    Icpc2025,
    Cms,
    Zip,
}

impl Export {
    pub fn run(self, app: &App) -> Result<Status> {
        let problem = app.library.problem(&self.problem)?;
        let mut request = ExportRequest::new(match self.format {
            Format::Icpc => ExportFormat::IcpcLegacy,
            Format::Icpc2025 => ExportFormat::Icpc2025,
            Format::Cms => ExportFormat::Cms,
            Format::Zip => ExportFormat::Zip,
        });
        request.pass_fail = self.pass_fail;
        let statement_notes = statement::add_all(&problem, &mut request)?;
        let progress = Progress::new(app);
        let observer = |event: agon_judge::Event| progress.observe(event);
        let mut export = app.judge()?.export(&problem, &self.dest, &request, &observer)?;
        drop(progress);
        export.notes.extend(statement_notes.iter().map(|note| note.text(app.locale)));
        export.notes.dedup();
        if app.json {
            render::print_json(&export);
            return Ok(Status::Done);
        }
        let counts = say!(app, "verify-counts", tests = export.tests, solutions = export.solutions);
        let path = paint(STRONG, &safe_line(&export.path));
        render::print(&format!("{path}: {} · {counts}\n", export.format));
        export.notes.iter().for_each(|note| render::print(&hanging(&safe(note), "  - ", "    ")));
        Ok(Status::Done)
    }
}
