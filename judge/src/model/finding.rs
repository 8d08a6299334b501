//! What `verify` has against a problem.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub kind: &'static str,
    pub file: String,
    /// The cause, and on a line of its own the fix.
    pub message: String,
}
