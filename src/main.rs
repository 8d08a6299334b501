//! The `agon` command.

mod cli;
mod documents;
mod games;
mod messages;
mod record;
mod server;
mod service;

use std::process::ExitCode;
use std::time::Duration;

use agon_judge::{Cancel, Error, Fault, Locale};
use clap::Parser;

use crate::cli::commands::{self, Status};
use crate::cli::grammar::Cli;
use crate::cli::signals::Signals;
use crate::cli::{help, render};
use crate::messages::msg;
use crate::service::context::App;

/// How long an interrupted command has to end its programs and remove its unfinished files. Only
/// one that is waiting for the keyboard uses it up.
const GRACE: Duration = Duration::from_secs(1);

fn main() -> ExitCode {
    agon_judge::supervise_if_asked();
    let status = match Cli::try_parse() {
        Ok(cli) => {
            let (locale, json) = (cli.common.locale(), cli.common.json);
            conclude(run(cli), locale, json)
        }
        Err(ending) => help::answer(ending),
    };
    ExitCode::from(status as u8)
}

/// Runs the command on a thread of its own, and cancels it on a signal.
fn run(cli: Cli) -> agon_judge::Result<Status> {
    let cancel = Cancel::new()?;
    let app = App::new(cli.common, cancel.clone());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let status = runtime.block_on(async {
        let mut signals = Signals::catch()?;
        let mut command = tokio::task::spawn_blocking(move || commands::run(&app, cli.command));
        tokio::select! {
            ended = &mut command => return ended.unwrap_or(Ok(Status::JudgeError)),
            () = signals.wait() => {}
        }
        cancel.trigger();
        let _ = tokio::time::timeout(GRACE, command).await;
        Err(Error::new(Fault::Cancelled, msg!("interrupted")))
    });
    runtime.shutdown_background();
    status
}

/// Reports the command's error, or else output that could not be written.
fn conclude(ended: agon_judge::Result<Status>, locale: Locale, json: bool) -> Status {
    match (ended, render::output::check()) {
        (Err(error), _) => explain(&error, locale, json),
        // The command has printed its one JSON document.
        (Ok(status), Err(error)) => status.max(explain(&error, locale, false)),
        (Ok(status), Ok(())) => status,
    }
}

fn explain(error: &Error, locale: Locale, json: bool) -> Status {
    let status = match error.fault() {
        Fault::User => Status::UserError,
        Fault::Cancelled => Status::Interrupted,
        _ => Status::JudgeError,
    };
    if json {
        let mut document = serde_json::json!({ "error": error.text(locale) });
        if status == Status::JudgeError {
            document["verdict"] = "JE".into();
        }
        render::print_json(&document);
    }
    render::print_failure(locale, error);
    status
}
