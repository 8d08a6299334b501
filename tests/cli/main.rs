//! The commands, a module for each topic. They are one binary, because Cargo links each binary and
//! runs them one after another.

mod bad_input;
mod binary;
mod build_options;
mod bundle;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod course_values;
mod debug;
mod diagnosis;
mod doctor;
mod editors;
mod failed_writes;
mod first_run;
mod full_disk;
mod games;
mod grade;
mod history;
mod judging;
mod killed_import;
mod languages;
mod large_statements;
mod lesson_checks;
mod lessons;
mod listen;
mod outputs;
mod own_cases;
mod own_files;
mod prologues;
mod rejudge;
mod samples;
mod skeletons;
#[path = "../sums/mod.rs"]
mod sums;
mod task_types;
mod tests_beside;
mod toolchains;
mod verify;
mod watch;
