//! The student's record: submissions, best scores, drafts, and the hints and lessons that were read.
//! A class has one for each of its members, all in one database.
//!
//! It is one SQLite file. Each change is one transaction that is on the disk before it returns, so
//! a kill or a full disk leaves the record as it was. Reading creates nothing.

pub mod class;
pub mod contests;
pub mod counterexamples;
pub mod database;
pub mod drafts;
pub mod fingerprint;
pub mod identity;
pub mod own_cases;
pub mod practice;
mod schema;
pub mod standing;
pub mod started;
pub mod submissions;
pub mod tickets;
