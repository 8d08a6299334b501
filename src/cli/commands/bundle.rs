//! `agon bundle`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use agon_judge::{BuildChoices, Result};
use clap::Args;

use super::submission;
use crate::cli::exit::Status;
use crate::cli::render::{self, Ui, output};
use crate::messages::{safe, say};
use crate::service::context::Context;
use crate::service::{bundle, own_build};

#[derive(Args)]
pub struct Bundle {
    /// The source file
    file: PathBuf,
    /// Write it to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The programming language [default: from the file's extension]
    #[arg(short, long)]
    language: Option<String>,
    /// A folder with your own headers or Python modules
    #[arg(short = 'I', long, value_name = "DIR")]
    include: Vec<PathBuf>,
}

impl Bundle {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let source = submission::source(&context.judge()?, &self.file, self.language.as_deref())?;
        let mut choices = BuildChoices::default();
        choices.include = self.include;
        let source = own_build::with_settings(context, source, choices)?;
        let bundled = bundle::bundle(context, &source, &self.file, self.output.as_deref())?;
        if ui.json {
            render::print_json(&bundled);
        } else if let Some(file) = &self.output {
            render::note(&say!(
                ui,
                "bundle-written",
                file = file.display(),
                count = bundled.files.len()
            ));
        } else if io::stdout().is_terminal() {
            render::print(&safe(&String::from_utf8_lossy(&bundled.bytes)));
        } else {
            output::stdout(io::stdout()).send(&bundled.bytes);
        }
        Ok(Status::Done)
    }
}
