//! Lines that start with `file:line:column: `, to which editors can jump. They are never wrapped.

use agon_judge::{Diagnosis, Submission};

use crate::messages::{abridged, safe_line};

const MOST_ERRORS: usize = 10;
/// In characters. A template's error can fill a screen.
const LONGEST_ERROR: usize = 200;

/// `None` for a diagnosis that is about no line.
pub fn line(diagnosis: &Diagnosis, text: &str) -> Option<String> {
    let (file, line) = diagnosis.file.as_ref().zip(diagnosis.line)?;
    let column = diagnosis.column.unwrap_or(1);
    Some(safe_line(&format!("{file}:{line}:{column}: {text}")) + "\n")
}

/// The errors of a compiler's log, after an empty line. Nothing if it has none.
pub fn compile_errors(submission: &Submission, log: &str) -> String {
    let errors = submission.compile_errors(log);
    let shown = |error: &Diagnosis| line(error, &abridged(&error.message, LONGEST_ERROR));
    let lines: String = errors.iter().take(MOST_ERRORS).filter_map(shown).collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}
