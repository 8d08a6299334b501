//! Reads the files that people write into the model. It runs no program.
//!
//! Every error names the file, and where it can the line.

mod beside;
pub mod bounds;
pub mod build_options;
pub mod calls;
pub mod course;
mod formula;
pub mod grammar;
mod improvised;
pub mod languages;
pub mod overrides;
pub mod own_files;
pub mod own_tools;
pub mod pins;
mod problem;
pub mod settings;
pub mod solutions;
mod subtasks;
mod task_type;
mod test_files;
mod test_names;
mod tests_digest;
pub mod value;

pub use self::value::Value;
