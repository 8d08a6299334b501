//! The game theory behind `play` and `grundy`.
