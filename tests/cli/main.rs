//! The commands, a module for each topic. They are one binary, because Cargo links each binary and
//! runs them one after another.

mod bad_input;
mod binary;
mod build_options;
mod bundle;
mod bundled;
mod causes;
#[path = "../common/mod.rs"]
mod common;
mod counterexamples;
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
mod generators;
mod grade;
mod history;
mod homework;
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
mod print;
mod prologues;
mod rejudge;
mod road;
mod samples;
mod skeletons;
mod slowness;
#[path = "../sums/mod.rs"]
mod sums;
mod task_types;
mod testlib;
mod tests_beside;
mod toolchains;
mod verify;
mod watch;
