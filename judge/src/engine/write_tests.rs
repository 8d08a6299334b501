//! Writes a problem's tests into a folder of the user's.

use std::path::Path;

use super::Context;
use super::prepare::{self, ProblemPrograms};
use super::user_files::NewFiles;
use crate::model::file_name::flat_name;
use crate::model::{Error, Observer, Problem, Result, msg};

/// Returns how many tests there are. It overwrites nothing.
pub fn write_tests(
    context: &Context,
    problem: &Problem,
    folder: &Path,
    answers: bool,
    observer: Observer,
) -> Result<usize> {
    let prepare =
        || prepare::pinned_suite(&ProblemPrograms::new(context, problem), false, observer);
    let suite = context.retry_if_cache_damaged(prepare)?;
    let mut files = Vec::new();
    for test in &suite.tests {
        let name = flat_name(&test.name);
        files.push((folder.join(format!("{name}.in")), &test.input));
        if answers {
            files.push((folder.join(format!("{name}.out")), &test.answer));
        }
    }
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.exists()) {
        return Err(Error::user(msg!("file-exists")).in_file(taken));
    }
    let mut written = NewFiles::default();
    for (path, blob) in files {
        context.stop_if_cancelled()?;
        context.store().audit(blob)?;
        written.write(&path, context.store().open_file(blob)?)?;
    }
    written.keep();
    Ok(suite.tests.len())
}
