//! Lines that start with `file:line:column: `, to which editors can jump. They are never wrapped.

use agon_judge::Diagnosis;

use crate::messages::safe_line;

/// `None` for a diagnosis that is about no line.
pub fn line(diagnosis: &Diagnosis, text: &str) -> Option<String> {
    let (file, line) = diagnosis.file.as_ref().zip(diagnosis.line)?;
    let column = diagnosis.column.unwrap_or(1);
    Some(safe_line(&format!("{file}:{line}:{column}: {text}")) + "\n")
}
