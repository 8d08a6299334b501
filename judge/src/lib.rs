//! Agon's judge: loads problems, builds and runs programs in the sandbox, and gives verdicts.
//!
//! ```text
//! Folder --Problem::load--> Problem --prepare--> Suite
//! Suite + Submission = Job --evaluate--> Events, then a Report
//! ```
//!
//! A student's failure is a [`Verdict`]; the user's or the judge's own is an [`Error`]. An executable
//! that uses this crate must call [`supervise_if_asked`] first thing in `main`.

mod add_test;
mod capture;
mod check;
mod compile;
mod config;
mod course;
mod diagnose;
mod doctor;
mod error;
mod evaluate;
mod execute;
mod export;
mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod gate;
mod import;
mod judge;
mod language;
mod machine;
mod message;
mod parallel;
mod pool;
mod practise;
mod prepare;
mod problem;
mod program;
mod report;
mod run;
mod score;
mod settings;
mod source_text;
mod sources;
mod store;
mod submission;
mod text;
mod units;
mod user_files;
mod validate;
mod verify;

pub use agon_sandbox::{ByteSize, Cancel, Level};

pub use self::check::excerpt::{Excerpt, ExcerptLine};
pub use self::course::{Course, Step};
pub use self::diagnose::{Counterexample, Diagnosis, StressPlan, StressReport};
pub use self::doctor::{LanguageHealth, Protection, supervise_if_asked};
pub use self::error::{Error, Fault, Result};
pub use self::evaluate::{Event, Observer, Request};
pub use self::export::{Export, ExportFormat, ExportRequest, ExportedStatement};
pub use self::folder::{Bundle, Entry, Folder};
pub use self::import::{Import, ImportRequest, ImportedProblem, Posted};
pub use self::judge::{Judge, Options};
pub use self::language::{Language, Languages};
pub use self::message::{Catalogue, Locale, Localized, Message};
pub use self::practise::Practice;
pub use self::problem::{Bound, Problem, Rules, Sample, Subtask};
pub use self::report::{AppliedLimits, Failure, Report, SubtaskResult, TestResult, Verdict};
pub use self::run::RunReport;
pub use self::settings::Settings;
pub use self::submission::Submission;
pub use self::text::decode_file_name;
pub use self::units::{format_duration, parse_duration, parse_size};
pub use self::user_files::NewFiles;
pub use self::verify::{Finding, SolutionResult, Verification};
