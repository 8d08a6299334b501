//! Builds the precompiled C++ header behind the student's back, so that no verdict waits for it.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use agon_judge::{Judge, Level, Result, Submission};

use super::Status;
use crate::service::context::App;

/// Exists once a source that would gain from the header has been judged, and is locked while the
/// header is being built.
const MARKER: &str = "header-wanted";

pub fn run(app: &App) -> Result<Status> {
    let marker = File::open(app.paths.cache.join(MARKER))?;
    if marker.try_lock().is_ok() {
        let judge = app.judge()?;
        for language in judge.languages().all() {
            judge.precompile(language)?;
            judge.precompile_for_diagnosis(language)?;
        }
    }
    Ok(Status::Done)
}

pub fn in_background_if_wanted(app: &App, judge: &Judge, submission: &Submission) {
    let Ok(level) = judge.level() else { return };
    if !is_wanted(app, judge, submission) {
        return;
    }
    let mut builder = Command::new("/proc/self/exe");
    builder.arg0("agon").args(["precompile", "--sandbox", &level.to_string()]).process_group(0);
    // If it fails, builds are as slow as they were.
    if let Ok(mut child) =
        builder.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    {
        std::thread::spawn(move || child.wait());
    }
}

/// Waits for a second, different source: the header costs seconds and 250 MB, which only someone
/// who is editing wins back.
pub fn is_wanted(app: &App, judge: &Judge, submission: &Submission) -> bool {
    let Some((language, source)) = submission.source() else { return false };
    if app.cancel.is_triggered()
        || judge.cache_is_temporary()
        || !judge.level().is_ok_and(|level| level != Level::None)
        || !judge.would_gain_from_header(language, source).unwrap_or(false)
    {
        return false;
    }
    let marker = app.paths.cache.join(MARKER);
    match fs::read(&marker) {
        Ok(first) => first != source,
        Err(_) => {
            let _ = fs::write(marker, source);
            false
        }
    }
}
