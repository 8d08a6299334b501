//! The error for anything that goes wrong in NATS.

use agon_judge::{Error, Fault};

use crate::messages::msg;

/// It may pass, and is nobody's fault.
pub fn failure(cause: impl ToString) -> Error {
    Error::new(Fault::Judge, msg!("nats-failed", cause))
}
