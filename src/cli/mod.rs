//! The command line: parses arguments, calls a use case, and shows its result in a terminal.

mod commands;
mod exit;
mod flags;
mod help;
mod log;
mod render;
mod signals;
mod translation;

use std::process::ExitCode;
use std::time::Duration;

use agon_judge::{Cancel, Result};
use clap::Parser;
use clap::error::ErrorKind;

use self::commands::{Cli, Command};
use self::exit::Status;
use self::render::Ui;
use self::signals::Signals;
use crate::service::context::{App, Context, interrupted};

/// How long an interrupted command has to end its programs and remove its unfinished files. Only
/// one that is waiting for the keyboard uses it up.
const GRACE: Duration = Duration::from_secs(1);

pub fn main() -> ExitCode {
    let status = match Cli::try_parse().or_else(welcome_if_no_command) {
        Ok(cli) => {
            let ui = cli.common.ui();
            exit::conclude(run(cli, ui), ui)
        }
        Err(ending) => help::answer(ending),
    };
    ExitCode::from(status as u8)
}

/// With `--json` it stays an error.
fn welcome_if_no_command(ending: clap::Error) -> std::result::Result<Cli, clap::Error> {
    use ErrorKind::{DisplayHelpOnMissingArgumentOrSubcommand, MissingSubcommand};
    let has_none =
        matches!(ending.kind(), DisplayHelpOnMissingArgumentOrSubcommand | MissingSubcommand);
    // `agon class` lacks a command too, and has its own help.
    let has_none = has_none && !std::env::args_os().any(|word| word == "class");
    let common = help::common_flags().filter(|common| has_none && !common.ui().json);
    common.map(|common| Cli { command: Command::Welcome, common }).ok_or(ending)
}

/// Runs the command on a thread of its own, and cancels it on a signal.
fn run(cli: Cli, ui: Ui) -> Result<Status> {
    let cancel = Cancel::new()?;
    let app = App::from_env(cli.common.engine(), render::print_warning, ui.locale);
    let context = Context::new(app, cancel.clone());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let status = runtime.block_on(async {
        let mut signals = Signals::catch()?;
        let drains = matches!(cli.command, Command::Worker(_));
        let work = move || commands::run(cli.command, &context, ui);
        let mut command = tokio::task::spawn_blocking(work);
        tokio::select! {
            ended = &mut command => return ended.unwrap_or(Ok(Status::JudgeError)),
            () = signals.wait() => {}
        }
        cancel.trigger();
        // A worker finishes its jobs, unless it is told a second time.
        if drains {
            return tokio::select! {
                ended = &mut command => ended.unwrap_or(Ok(Status::JudgeError)),
                () = signals.wait() => Err(interrupted()),
            };
        }
        let _ = tokio::time::timeout(GRACE, command).await;
        Err(interrupted())
    });
    runtime.shutdown_background();
    status
}
