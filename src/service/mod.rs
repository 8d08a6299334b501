//! The use cases, which the terminal and the server share.
//!
//! Each takes a [`context::Context`], and returns a view: plain data that serialises as the JSON
//! of a command or a route. None of them parses arguments, speaks HTTP or prints.

mod access;
pub mod bundle;
mod cache;
mod catalogue;
pub mod class;
pub mod contests;
pub mod context;
pub mod counterexamples;
pub mod doctor;
pub mod drafts;
pub mod engine;
pub mod games;
pub mod grading;
pub mod help;
pub mod history;
pub mod jobs;
pub mod judging;
pub mod lessons;
pub mod library;
pub mod listing;
mod mistakes;
pub mod own_build;
pub mod own_cases;
pub mod packages;
pub mod paths;
pub mod precompile;
pub mod printing;
pub mod problems;
pub mod progress;
pub mod refusal;
pub mod rejudge;
pub mod repeating;
pub mod roster;
mod schedule;
pub mod scores;
mod similarity;
mod spelling;
mod spreadsheet;
pub mod subject;
pub mod templates;
pub mod token;
mod user_files;
pub mod verifying;
pub mod workers;
