//! Judges a class. No student's file can stop the run, and nothing is recorded.

pub mod attempt;
pub mod class;
pub mod csv;
pub mod destination;
pub mod gradebook;
pub mod html;
pub mod journal;
pub mod marking;
pub mod roster;
