//! A few lines of a file that may be huge, for a person to read.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Excerpt {
    /// Raw text, which may hold control characters.
    pub lines: Vec<ExcerptLine>,
    /// Whether the file goes on after them.
    pub continues: bool,
    pub bytes: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ExcerptLine {
    pub number: u64,
    /// With `…` where it is cut.
    pub text: String,
    /// The first differing token, as a range of characters in `text`. Empty where one is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<(usize, usize)>,
}
