//! The command line: parses arguments, calls a use case, and shows its result in a terminal.

pub mod commands;
pub mod grammar;
pub mod help;
pub mod render;
pub mod signals;
