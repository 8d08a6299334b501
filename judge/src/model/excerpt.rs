//! A few lines of a file that may be huge, for a person to read.

use serde::{Deserialize, Serialize};

/// A few lines of a file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Excerpt {
    /// The lines, whose text may hold control characters.
    pub lines: Vec<ExcerptLine>,
    /// Whether the file goes on after them.
    pub continues: bool,
    /// The size of the whole file.
    pub bytes: u64,
}

/// One line of an [`Excerpt`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ExcerptLine {
    /// Its number in the file, from 1.
    pub number: u64,
    /// Its text, with `…` where it is cut.
    pub text: String,
    /// The first differing token, as a range of characters in `text`. Empty where one is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub mark: Option<(usize, usize)>,
}
