//! Why a request was refused, for a caller that must tell the reasons apart.

use agon_judge::{Error, Fault, Locale, Message};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::messages::msg;

pub type Refusable<T> = Result<T, Refusal>;

pub struct Refusal {
    pub reason: Reason,
    pub error: Error,
}

#[derive(Clone, Copy)]
pub enum Reason {
    /// The error's own fault says whose it is.
    Failed,
    Missing,
    NotSignedIn,
    Forbidden,
    /// Not in the state that the thing is in.
    Conflict,
    Busy,
}

/// An error, as JSON.
#[derive(Serialize)]
pub struct ErrorView {
    error: String,
    /// `JE`, if it is the judge's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
}

impl Reason {
    pub fn because(self, message: Message) -> Refusal {
        Refusal { reason: self, error: Error::user(message) }
    }
}

impl Refusal {
    pub fn of_judge(message: Message) -> Self {
        Error::new(Fault::Judge, message).into()
    }
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self { reason: Reason::Failed, error: error.into() }
    }
}

impl ErrorView {
    pub fn of(error: &Error, locale: Locale) -> Self {
        Self { error: error.text(locale), verdict: is_judge_error(error).then_some("JE") }
    }
}

pub fn is_judge_error(error: &Error) -> bool {
    !matches!(error.fault(), Fault::User | Fault::Cancelled)
}

pub fn parse_json<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| malformed(&error))
}

pub fn malformed(cause: &dyn std::fmt::Display) -> Error {
    // A parser's message may quote the whole of a huge value.
    let cause: String = cause.to_string().chars().take(200).collect();
    Error::user(msg!("serve-malformed", cause))
}
