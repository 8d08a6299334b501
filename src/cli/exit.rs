//! How a command ends: its error, if it has one, and its exit code.

use agon_judge::{Error, Fault, Result};

use super::render::{self, Ui};
use crate::service::refusal::ErrorView;

/// The exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    NotAccepted = 1,
    UserError = 2,
    JudgeError = 3,
    Interrupted = 130,
}

impl Status {
    pub fn of(good: bool) -> Self {
        if good { Self::Done } else { Self::NotAccepted }
    }
}

/// Reports the command's error, or else output that could not be written.
pub fn conclude(ended: Result<Status>, ui: Ui) -> Status {
    match (ended, render::output::check()) {
        (Err(error), _) => explain(&error, ui),
        // The command has printed its one JSON document.
        (Ok(status), Err(error)) => status.max(explain(&error, Ui { json: false, ..ui })),
        (Ok(status), Ok(())) => status,
    }
}

fn explain(error: &Error, ui: Ui) -> Status {
    if ui.json {
        render::print_json(&ErrorView::of(error, ui.locale));
    }
    ui.show_failure(error);
    match error.fault() {
        Fault::User => Status::UserError,
        Fault::Cancelled => Status::Interrupted,
        _ => Status::JudgeError,
    }
}
