//! The game theory behind `play` and `grundy`, and its notation. Nothing here prints.

pub mod counts;
pub mod grundy;
pub mod notation;
pub mod octal;
pub mod period;
pub mod position;
pub mod solved;
pub mod start;
pub mod state;
