//! All that is needed to precompile one source's prologue, later and in another process.

use serde::{Deserialize, Serialize};

use super::Blob;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeaderRecipe {
    /// The language's id.
    pub language: String,
    pub command: Vec<String>,
    /// The prologue, and then the headers that it names.
    pub files: Vec<(String, Blob)>,
}
