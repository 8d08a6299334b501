//! Other judges' packages, in both directions, and the archives that students hand in.

mod destination;
pub mod export;
pub mod import;
pub mod outputs;
