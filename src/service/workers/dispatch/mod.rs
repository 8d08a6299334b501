//! The side that sends jobs: a class's server, or `grade`.

mod attempt;
mod demands;
mod dispatcher;
mod remote;
mod schedule;
#[cfg(test)]
mod tests;

pub use self::dispatcher::{Dispatcher, WorkersStatus};
pub use self::remote::Remote;
