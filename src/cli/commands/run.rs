//! `agon run`.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use agon_judge::{Result, RunReport};
use clap::Args;
use serde::Serialize;

use super::{precompile, submission};
use crate::cli::exit::Status;
use crate::cli::flags::{BuildFlags, LimitFlags};
use crate::cli::render::text::SafeWriter;
use crate::cli::render::{self, Ui, output};
use crate::service::context::Context;
use crate::service::own_build;

#[derive(Args)]
pub struct Run {
    /// The source file
    file: PathBuf,
    /// The programming language [default: from the file's extension]
    #[arg(short, long)]
    language: Option<String>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    /// Build with run-time checks, and define LOCAL
    #[arg(long)]
    debug: bool,
}

#[derive(Serialize)]
struct Captured<'a> {
    #[serde(flatten)]
    report: &'a RunReport,
    stdout: &'a str,
    stderr: &'a str,
}

impl Run {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let judge = context.judge()?;
        let source = submission::source(&judge, &self.file, self.language.as_deref())?;
        let mut source = own_build::complete(context, source, self.build.choices(), false)?;
        if self.debug {
            source.add_checks();
        }
        let run = |outputs: [&mut (dyn Write + Send); 2]| {
            let request = self.limits.request();
            let input = io::stdin();
            if fs::metadata("/proc/self/fd/0").is_ok_and(|input| input.is_file()) {
                return judge.run_on_file(&source, request, input, outputs);
            }
            let is_typed = input.is_terminal();
            judge.run(&source, request, (input, is_typed), outputs)
        };
        let report = if ui.json {
            let mut stdout = Vec::new();
            let mut stderr = Vec::new();
            let report = run([&mut stdout, &mut stderr])?;
            let [stdout, stderr] = [&stdout, &stderr].map(|bytes| String::from_utf8_lossy(bytes));
            render::print_json(&Captured { report: &report, stdout: &stdout, stderr: &stderr });
            report
        } else {
            let mut stdout = output::stdout(guarded(io::stdout()));
            let mut stderr = output::stderr(guarded(io::stderr()));
            let report = run([&mut stdout, &mut stderr])?;
            render::print_error(&render::report::run_summary(ui, &source, &report));
            report
        };
        precompile::in_background_if_wanted(context, &judge, &source);
        Ok(Status::of(report.verdict.is_none()))
    }
}

/// A terminal gets the program's control characters made harmless; a file or pipe gets its bytes.
fn guarded(stream: impl Write + IsTerminal + Send + 'static) -> Box<dyn Write + Send> {
    if stream.is_terminal() { Box::new(SafeWriter::new(stream)) } else { Box::new(stream) }
}
