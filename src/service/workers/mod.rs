//! Judging on other machines, through a NATS server. docs/architecture.md shows how a job travels.
//!
//! NATS only carries messages, and may lose or repeat any. The sender of a job, a class's server or
//! `grade`, keeps it until it has a report, and sends it again as often as it must.

pub mod comparison;
pub mod dispatch;
pub mod machine;
pub mod nats;
pub mod protocol;
pub mod status;
pub mod survey;
pub mod worker;
