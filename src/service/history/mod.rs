//! Past submissions, from the command line and the browser alike.

pub mod export;
pub mod submissions;
