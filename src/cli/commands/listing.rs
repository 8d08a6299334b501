//! What `list`, `progress` and `lesson` do about a `course.toml` that does not load.

use agon_judge::Result;

use crate::cli::exit::Status;
use crate::cli::render::Ui;
use crate::service::context::Context;

/// Shows all that does load, and then fails with the course's fault. There can be only one JSON
/// document, so under `--json` the fault is all that is shown.
pub fn show_then_check_courses(
    context: &Context,
    ui: Ui,
    show: impl FnOnce() -> Result<Status>,
) -> Result<Status> {
    match context.app.library.check_courses() {
        Ok(()) => show(),
        Err(fault) if ui.json => Err(fault),
        Err(fault) => show().and(Err(fault)),
    }
}
