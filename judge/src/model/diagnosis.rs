//! Why a submission failed.

use serde::{Deserialize, Serialize};

use super::{Locale, Message, Verdict};

/// One reason why a submission failed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Diagnosis {
    /// A fixed word for the reason, for programs to read.
    pub kind: String,
    /// The reason, in the judge's language.
    pub message: String,
    /// The line of the submission that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub line: Option<usize>,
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
}

impl Diagnosis {
    /// The message's id is the diagnosis's kind.
    pub(crate) fn new(message: &Message, locale: Locale) -> Self {
        Self { kind: message.id().to_owned(), message: message.text(locale), line: None }
    }
}
