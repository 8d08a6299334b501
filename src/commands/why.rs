//! What follows a verdict: the search for its cause.

use agon_judge::{Fault, Judge, Problem, Report, Request, Submission};

use crate::app::App;
use crate::counterexamples::Saved;
use crate::messages::say;
use crate::render::{self, progress::Progress};

/// Adds the diagnosis to the report, and prints it unless the output is JSON. The verdict stands
/// whatever goes wrong here, and is still recorded after an interruption.
pub fn explain(
    app: &App,
    judge: &Judge,
    (problem, submission, request): (&Problem, &Submission, Request),
    report: &mut Report,
) {
    let saved = Saved::of(app, &problem.id);
    let progress = Progress::new(app);
    progress.say(say!(app, "why-searching"));
    let diagnosed = judge.diagnose(problem, submission, request, &saved.inputs(), report);
    drop(progress);
    match diagnosed {
        Err(error) if error.fault() == Fault::Cancelled => return,
        Err(error) => render::warn(app, &say!(app, "why-failed", cause = error.text(app.locale))),
        Ok(()) => {}
    }
    let saved_as = report.counterexample.as_ref().and_then(|found| saved.add(&found.input));
    if !app.json {
        render::print(&render::why::page(
            app,
            report.counterexample.as_ref(),
            saved_as.as_deref(),
            &report.diagnosis,
        ));
    }
}
