//! `agon export`.

use std::path::PathBuf;

use agon_judge::{ExportFormat, ExportRequest, Result};
use clap::{Args, ValueEnum};

use crate::cli::exit::Status;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::{Ui, text};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::packages;

#[derive(Args)]
pub struct Export {
    /// A problem's id or folder
    problem: PathBuf,
    /// The package to write: a new folder, or a file whose name ends in .zip
    dest: PathBuf,
    /// The package's format; icpc is the legacy version, which DOMjudge reads, and student has no secrets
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
    Student,
}

impl Export {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = context.app.library.problem(&self.problem)?;
        let mut request = ExportRequest::new(match self.format {
            Format::Icpc => ExportFormat::IcpcLegacy,
            Format::Icpc2025 => ExportFormat::Icpc2025,
            Format::Cms => ExportFormat::Cms,
            Format::Zip => ExportFormat::Zip,
            Format::Student => ExportFormat::Student,
        });
        request.pass_fail = self.pass_fail;
        let export = Spinner::during(ui, |observer| {
            packages::export(context, &problem, &self.dest, request, observer)
        })?;
        let counts = say!(ui, "verify-counts", tests = export.tests, solutions = export.solutions);
        let path = paint(STRONG, &safe_line(&export.path));
        let notes = text::bullets(&export.notes);
        ui.show(&export, || format!("{path}: {} · {counts}\n{notes}", export.format));
        Ok(Status::Done)
    }
}
