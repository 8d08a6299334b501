//! Other judges' packages, in both directions, and the archives that students hand in.
//!
//! `import` and `export` know nothing of each other. What both need lies beside them.

pub mod archive;
mod destination;
pub mod export;
mod extras;
pub mod import;
pub mod outputs;
mod paths;
mod testlib;
mod workspace;
mod yaml;
