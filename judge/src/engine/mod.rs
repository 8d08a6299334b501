//! Builds, runs and checks programs: all that a worker needs to turn a job into a report.
//!
//! Every function takes the request's [`context::Context`], and whatever starts a program takes a
//! [`context::Permit`].

pub mod add_test;
pub mod build;
pub mod capture;
pub mod check;
pub mod context;
pub mod evaluate;
pub mod gate;
pub mod health;
mod machine;
pub mod options;
pub mod own_input;
pub mod parallel;
mod pool;
mod prebuilt;
pub mod prepare;
pub mod protections;
pub mod run;
pub mod sources;
pub mod store;
pub mod submit;
pub mod test_runner;
mod toolchain;
pub mod user_files;
pub mod validate;
pub mod write_tests;

pub use self::context::{Context, Permit};
