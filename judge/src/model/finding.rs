//! What `verify` has against a problem.

use serde::Serialize;

/// One fault or weakness of a problem.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// A fixed word for it, for programs to read.
    pub kind: &'static str,
    /// The file that it is about.
    pub file: String,
    /// The cause, and on a line of its own the fix.
    pub message: String,
}
