//! `agon completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::cli::exit::Status;
use crate::cli::render;

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Status {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "agon", &mut script);
        render::print(&String::from_utf8_lossy(&script));
        Status::Done
    }
}
