//! What follows a verdict: the search for its cause.

use std::path::PathBuf;

use agon_judge::{Fault, Judge, Problem, Report, Request, Result, Submission};

use crate::cli::render::{self, progress::Progress};
use crate::messages::say;
use crate::record::counterexamples::Saved;
use crate::service::context::App;

/// Adds the diagnosis to the report, trying saved counterexamples first. Says where a new one is saved.
pub fn diagnose(
    app: &App,
    judge: &Judge,
    (problem, submission, request): (&Problem, &Submission, Request),
    report: &mut Report,
) -> Result<Option<PathBuf>> {
    let saved = Saved::of(app, &problem.id);
    judge.diagnose(problem, submission, request, &saved.inputs(), report)?;
    Ok(report.counterexample.as_ref().and_then(|found| save(app, &saved, &found.input)))
}

/// Gives the counterexample's file, or warns that there is none.
pub fn save(app: &App, saved: &Saved, input: &str) -> Option<PathBuf> {
    let file = saved.add(input);
    if file.is_none() {
        render::warn(
            app,
            &say!(app, "counterexample-not-saved", folder = app.paths.data.display()),
        );
    }
    file
}

/// Adds the diagnosis to the report, and prints it unless the output is JSON. The verdict stands
/// whatever goes wrong here.
pub fn explain(
    app: &App,
    judge: &Judge,
    judged: (&Problem, &Submission, Request),
    report: &mut Report,
) {
    let progress = Progress::new(app);
    progress.say(say!(app, "why-searching"));
    let diagnosed = diagnose(app, judge, judged, report);
    drop(progress);
    match &diagnosed {
        Err(error) if error.fault() == Fault::Cancelled => return,
        Err(error) => render::warn(app, &say!(app, "why-failed", cause = error.text(app.locale))),
        Ok(_) => {}
    }
    let saved_as = diagnosed.ok().flatten();
    if !app.json {
        render::print(&render::why::page(
            app,
            report.counterexample.as_ref(),
            saved_as.as_deref(),
            &report.diagnosis,
        ));
    }
}
