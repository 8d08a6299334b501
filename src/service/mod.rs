//! The use cases, which the terminal and the server share.

pub mod context;
pub mod fingerprint;
pub mod grading;
pub mod library;
pub mod paths;
