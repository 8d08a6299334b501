//! Runs one confined process at a time, and reports facts about it. Needs no root, daemon or cgroup.
//!
//! A [`Sandbox`] is a supervisor process: this same executable, started again. The supervisor sets
//! up its namespaces, view of the files and system call filter once, and then forks a child for
//! each run, which inherits them. It stays small and never holds test data, because a child's peak
//! memory starts from its parent's. It watches the child's CPU time, memory and output, kills it at
//! a limit, and exits, taking the child along, as soon as its control socket closes.
//!
//! An executable that uses this crate must call [`supervise_if_asked`] first thing in `main`.

#![warn(missing_docs)]

mod cancel;
mod client;
mod protocol;
mod size;
mod supervisor;
mod types;

pub use cancel::Cancel;
pub use client::{Remote, Sandbox};
pub use size::ByteSize;
pub use supervisor::supervise_if_asked;
pub use types::{
    Activity, Command, Confinement, Ending, Error, Level, Limit, Limits, Outcome, Policy, Usage,
};
