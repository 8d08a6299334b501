//! Why a submission failed.

use serde::{Deserialize, Serialize};

use super::message::{Locale, Message};
use super::verdict::Verdict;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    pub kind: String,
    pub message: String,
    /// The line of the submission that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counterexample {
    pub input: String,
    /// A right output. For an interactive task, this and `output` are conversations.
    pub expected: String,
    pub output: String,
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
