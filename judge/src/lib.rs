//! Agon's judge: loads problems, builds and runs programs in the sandbox, and gives verdicts.
//!
//! ```text
//! Folder --Problem::load--> Problem --prepare--> Suite
//! Suite + Submission = Job --evaluate--> Events, then a Report
//! ```
//!
//! A student's failure is a [`Verdict`]; the user's or the judge's own is an [`Error`].
//!
//! This program writes a problem with one test, and judges a Python solution to it:
//!
//! ```standalone_crate
//! use std::fs;
//!
//! use agon_judge::{Cancel, Folder, Judge, Options, Problem, Request, Settings, Submission};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     // The sandbox starts this executable again, so this call must come first.
//!     agon_judge::supervise_if_asked();
//!
//!     let home = tempfile::tempdir()?;
//!     let folder = home.path().join("double");
//!     fs::create_dir_all(folder.join("tests"))?;
//!     let manifest = "title = 'Double'\ntime_limit = '1s'\nmemory_limit = '256MiB'";
//!     fs::write(folder.join("problem.toml"), manifest)?;
//!     fs::write(folder.join("tests/1.in"), "21\n")?;
//!     fs::write(folder.join("tests/1.out"), "42\n")?;
//!     let problem = Problem::load(Folder::on_disk(folder))?;
//!
//!     let settings = Settings::load(&home.path().join("settings.toml"))?;
//!     let judge = Judge::new(Options::new(settings, home.path().join("cache"), Cancel::new()?))?;
//!     let python = judge.languages().named("python")?;
//!     let source = "print(2 * int(input()))".as_bytes();
//!     let submission = Submission::from_reader(python, "double.py", source)?;
//!
//!     let report = judge.judge(&problem, &submission, Request::default(), &|_event| ())?;
//!     assert_eq!(report.verdict.code(), "AC");
//!     assert_eq!(report.score, 100.0);
//!     Ok(())
//! }
//! ```

#![warn(missing_docs)]

// The layers. Each imports only from those before it.
mod model;

mod load;

mod engine;

mod diagnose;

mod verify;

mod packages;

mod judge;

#[cfg(fuzzing)]
pub mod fuzzing;

pub use agon_sandbox::{ByteSize, Cancel, Level};

pub use self::diagnose::stress::{StressPlan, StressReport};
pub use self::engine::gate::Gate;
pub use self::engine::health::LanguageHealth;
pub use self::engine::options::Options;
pub use self::engine::own_input::{RunReport, practice::Practice};
pub use self::engine::protections::{Protection, supervise_if_asked};
pub use self::engine::user_files::NewFiles;
pub use self::judge::Judge;
pub use self::load::course::{Course, Step, TimedSet};
pub use self::load::own_tools::OwnTools;
pub use self::load::settings::Settings;
pub use self::model::file_name::is_litter;
pub use self::model::units::{format_duration, parse_duration, parse_size};
pub use self::model::{
    AppliedLimits, Bound, BuildChoices, Bundle, Catalogue, Counterexample, Diagnosis, Entry, Error,
    Event, Excerpt, ExcerptLine, Failure, Fault, Figure, FigureCell, FigureEdge, FigureGraph,
    Finding, Folder, Job, Language, Languages, Locale, Localized, Message, Observer, OwnFlags,
    Problem, Report, Request, Result, Rules, Sample, Submission, Subtask, SubtaskResult,
    TestResult, Verdict, Written,
    text::{decode_file_name, decode_text},
};
pub use self::packages::archive::{Archive, ArchiveEntry, ArchiveEntryKind, ArchiveError};
pub use self::packages::export::{Export, ExportFormat, ExportRequest, ExportedStatement};
pub use self::packages::import::{Import, ImportRequest, ImportedProblem, companion::Posted};
pub use self::verify::{SolutionResult, Verification};
