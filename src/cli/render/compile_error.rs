//! Why a source did not compile: the student's own lines first, and then the compiler's log.

use agon_judge::{Diagnosis, Submission};

use super::text::{block, wrapped};
use super::{Ui, located};
use crate::messages::{abridged, safe};

const LOG_LINES: usize = 40;
const MOST_ERRORS: usize = 10;
/// In characters. A template's error can fill a screen.
const LONGEST_ERROR: usize = 200;

pub fn page(ui: Ui, submission: &Submission, log: &str) -> String {
    let mut errors = submission.compile_errors(log);
    let mut page = String::new();
    if let Some(cause) = submission.compile_cause(log, ui.locale) {
        let (first, advice) = cause.message.split_once('\n').unwrap_or((&cause.message, ""));
        page += &located::line(&cause, first).unwrap_or_else(|| wrapped(&safe(first), ""));
        page += &wrapped(&safe(advice), "  ");
        errors.retain(|error| (&error.file, error.line) != (&cause.file, cause.line));
    }
    let shown = |error: &Diagnosis| located::line(error, &abridged(&error.message, LONGEST_ERROR));
    page.extend(errors.iter().take(MOST_ERRORS).filter_map(shown));
    if page.is_empty() {
        return whole_log(log);
    }
    format!("{page}\n{}", block(&without_library(log), LOG_LINES))
}

pub fn whole_log(log: &str) -> String {
    block(log, LOG_LINES)
}

/// Of what the log says about the library's headers, only the first error is kept. Nor does a
/// student need GCC's request for a bug report.
fn without_library(log: &str) -> String {
    let mut kept = String::new();
    let mut has_error = false;
    let mut is_left_out = false;
    for line in log.lines() {
        // An indented line quotes the code of the one before.
        if !line.starts_with(' ') {
            let is_librarys = line.split(':').next().is_some_and(|file| file.contains("/include/"))
                && (line.starts_with('/') || line.starts_with("In file included from /"));
            let is_first_error =
                line.contains("error: ") && !std::mem::replace(&mut has_error, true);
            if is_librarys && is_first_error {
                kept += &format!("{line}\n");
            }
            is_left_out =
                is_librarys || line.starts_with("Please submit") || line.starts_with("See <");
        }
        if !is_left_out && line != "…" {
            kept += &format!("{line}\n");
        } else if !kept.ends_with("…\n") {
            kept += "…\n";
        }
    }
    kept
}
