//! The command line's grammar. Each command's own arguments are in its module.

use std::time::Duration;

use agon_judge::{ByteSize, Level, Locale, Request, parse_duration, parse_size};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::cli::commands::{
    add_test, completions, editorial, export, grade, grundy, hint, history, import, judge, lesson,
    listen, new, play, progress, run, serve, show, start, stress, tests, verify,
};

/// A local practice judge for competitive programming
#[derive(Parser)]
#[command(name = "agon", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the problems, in course order
    List,
    /// Print a problem's statement, limits, subtasks and samples
    Show(show::Show),
    /// Write a starter file
    Start(start::Start),
    /// Judge a solution on the samples, and record nothing
    Test(judge::Test),
    /// Judge a solution on every test
    Submit(judge::Submit),
    /// Compile a program and run it on standard input
    Run(run::Run),
    /// Hunt for an input on which a solution fails, and shrink it
    Stress(stress::Stress),
    /// Read a lesson of the course
    Lesson(lesson::Lesson),
    /// Get the next hint for a problem
    Hint(hint::Hint),
    /// Read a problem's editorial and reference solution
    Editorial(editorial::Editorial),
    /// Play a game against a perfect opponent
    Play(play::Play),
    /// Tabulate a game's Grundy numbers, or work out a position
    Grundy(grundy::Grundy),
    /// List, show, compare and export past submissions
    History(history::History),
    /// See the course at a glance, and what to do next
    Progress(progress::Progress),
    /// Open the course and the judge in a browser
    Serve(serve::Serve),
    /// Write a new problem that already passes `verify`
    New(new::New),
    /// Prove problems sound
    Verify(verify::Verify),
    /// Write out a problem's tests, generated ones too
    Tests(tests::Tests),
    /// Make an input, or the last counterexample, a permanent test
    AddTest(add_test::AddTest),
    /// Turn ICPC, Polygon and CMS packages, or folders of tests, into problems
    Import(import::Import),
    /// Write a problem as a package for DOMjudge, Kattis or CMS
    Export(export::Export),
    /// Receive problems from the Competitive Companion browser extension
    Listen(listen::Listen),
    /// Judge a class's solutions, as a table
    Grade(grade::Grade),
    /// Try the sandbox and each toolchain
    Doctor,
    /// Print shell completions
    Completions(completions::Completions),
    /// Build the precompiled headers
    #[command(hide = true)]
    Precompile,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Global options")]
pub struct Common {
    /// Print one JSON document and nothing else
    #[arg(long, global = true)]
    pub json: bool,
    /// How many programs to run at once [default: the cores, up to 8]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=64))]
    pub jobs: Option<u16>,
    /// How to confine programs
    #[arg(long, global = true, value_name = "LEVEL", default_value = "auto")]
    pub sandbox: SandboxChoice,
    /// The language of messages [default: the locale's]
    #[arg(long, global = true)]
    lang: Option<Lang>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SandboxChoice {
    Auto,
    Namespaces,
    Landlock,
    None,
}

#[derive(Clone, Copy, ValueEnum)]
enum Lang {
    En,
    El,
}

#[derive(Args, Clone, Copy)]
pub struct LimitFlags {
    /// An exact CPU time limit, such as 500ms, with no allowance for the language
    #[arg(long, value_name = "TIME", value_parser = parse_duration)]
    time_limit: Option<Duration>,
    /// A memory limit, such as 64MiB
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory_limit: Option<ByteSize>,
}

impl LimitFlags {
    pub fn request(self) -> Request {
        let mut request = Request::default();
        (request.time_limit, request.memory_limit) = (self.time_limit, self.memory_limit);
        request
    }
}

impl SandboxChoice {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Auto => None,
            Self::Namespaces => Some(Level::Namespaces),
            Self::Landlock => Some(Level::Landlock),
            Self::None => Some(Level::None),
        }
    }
}

impl Common {
    pub fn locale(&self) -> Locale {
        let system = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .iter()
            .flat_map(std::env::var)
            .find(|value| !value.is_empty());
        match self.lang {
            Some(Lang::El) => Locale::El,
            None if system.is_some_and(|name| name.starts_with("el")) => Locale::El,
            _ => Locale::En,
        }
    }
}
