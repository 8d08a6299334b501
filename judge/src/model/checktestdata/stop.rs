//! Why a grammar's run ends early.

use crate::model::Message;

/// Boxed, so that the usual result is small.
pub type Step<T> = Result<T, Box<Stop>>;

#[derive(Debug)]
pub enum Stop {
    /// The input is at fault.
    Invalid(Message),
    /// The grammar is.
    Broken(Message),
}

pub fn invalid(cause: Message) -> Box<Stop> {
    Box::new(Stop::Invalid(cause))
}

pub fn broken(cause: Message) -> Box<Stop> {
    Box::new(Stop::Broken(cause))
}

impl Stop {
    pub fn into_cause(self) -> Message {
        let (Self::Invalid(cause) | Self::Broken(cause)) = self;
        cause
    }
}
