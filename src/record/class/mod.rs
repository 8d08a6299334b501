//! What only a class's database has. Unless a method says that it is about the record's user, it
//! is about the whole class.

pub mod accounts;
pub mod activity;
mod backup;
pub mod inputs;
pub mod notices;
mod personal_data;
pub mod rejudges;
mod sessions;
pub mod settings;
