//! Why a submission failed.

use serde::{Deserialize, Serialize};

use super::{Figure, Locale, Message, Verdict};

/// One reason why a submission failed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Diagnosis {
    /// A fixed word for the reason, for programs to read.
    pub kind: String,
    /// The reason, in the judge's language.
    pub message: String,
    /// The file that it is about: the source, as the user named it, or one of their headers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub file: Option<String>,
    /// The line of that file, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub line: Option<usize>,
    /// The column in that line, from 1, where it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub column: Option<usize>,
}

/// An input on which a submission fails.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Counterexample {
    /// The input's text.
    pub input: String,
    /// A right output. For an interactive task, this and `output` are conversations.
    pub expected: String,
    /// What the submission wrote.
    pub output: String,
    /// The submission's verdict on it.
    pub verdict: Verdict,
    /// The checker's reason, or how the run ended.
    pub message: String,
    /// Whether shrinking ended with no item left to drop and no number left to lower.
    #[serde(default)]
    pub smallest: bool,
    /// Whether a search with more effort might find a smaller one.
    #[serde(default)]
    pub can_shrink: bool,
    /// What matters in an input that is too large to read, in the judge's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub summary: Option<String>,
    /// Drawings of the input, if the problem says how to draw one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub figures: Vec<Figure>,
}

impl Diagnosis {
    /// The message's id is the diagnosis's kind.
    pub(crate) fn new(message: &Message, locale: Locale) -> Self {
        Self::with_text(message.id(), message.text(locale))
    }

    pub(crate) fn with_text(kind: &str, message: String) -> Self {
        Self { kind: kind.to_owned(), message, file: None, line: None, column: None }
    }
}
