//! A class: its folder, its members, and what its coach sees of their work.

pub mod accounts;
pub mod folder;
pub mod grid;
pub mod openings;
mod passwords;
pub mod rejudging;
pub mod similar;
pub mod status;
pub mod stuck;
pub mod submissions;
pub mod workers;
