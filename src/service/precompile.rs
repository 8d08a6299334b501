//! Builds precompiled C++ headers in the background, so that no verdict waits for one.

use std::fs::{self, File};

use agon_judge::{Judge, Level, Result, Submission};

use super::context::Context;

/// Exists once a source that would gain from the header has been judged, and is locked while the
/// header is being built.
const MARKER: &str = "header-wanted";

pub fn build(context: &Context) -> Result<()> {
    let judge = context.judge()?;
    let marker =
        File::options().append(true).create(true).open(context.app.paths.cache.join(MARKER))?;
    // Someone who has a prologue of their own has no use for the shared headers.
    // A class has both kinds of student.
    if marker.try_lock().is_ok() && (!judge.precompile_prologues()? || context.record.is_class()) {
        for language in judge.languages().all() {
            judge.precompile(language)?;
            judge.precompile_for_diagnosis(language)?;
        }
    }
    Ok(())
}

/// Waits for a second, different source: a header costs seconds and over 100 MB, which only
/// someone who is editing wins back.
pub fn is_wanted(context: &Context, judge: &Judge, submission: &Submission) -> bool {
    if context.cancel.is_triggered()
        || judge.cache_is_temporary()
        || !judge.level().is_ok_and(|level| level != Level::None)
    {
        return false;
    }
    judge.note_prologues().unwrap_or(false) || wants_shared_header(context, judge, submission)
}

fn wants_shared_header(context: &Context, judge: &Judge, submission: &Submission) -> bool {
    let Some((language, source)) = submission.source() else { return false };
    if !judge.would_gain_from_header(language, source).unwrap_or(false) {
        return false;
    }
    let marker = context.app.paths.cache.join(MARKER);
    match fs::read(&marker) {
        Ok(first) => first != source,
        Err(_) => {
            let _ = fs::write(marker, source);
            false
        }
    }
}
