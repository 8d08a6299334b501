//! Checkers and interactors. They speak testlib's protocol: the exit code is the verdict, and
//! standard error holds the reason.

use std::fs::File;
use std::io::{BufReader, ErrorKind, Write, stdin, stdout};
use std::process::exit;

use crate::Tokens;

/// The three files that a checker compares.
pub struct Checker {
    pub input: Tokens,
    pub output: Tokens,
    pub answer: Tokens,
    /// The words after the checker's name in `problem.toml`.
    pub args: Vec<String>,
}

impl Checker {
    pub fn from_env() -> Self {
        Self {
            input: open(1, false),
            output: open(2, true),
            answer: open(3, false),
            args: own_args(),
        }
    }

    /// Accepts, unless the output goes on.
    pub fn finish(mut self) -> ! {
        self.output.end();
        accept()
    }
}

/// A test's input and the conversation with the contestant's program.
pub struct Interactor {
    pub input: Tokens,
    pub contestant: Tokens,
    /// The words after the interactor's name in `problem.toml`.
    pub args: Vec<String>,
}

impl Interactor {
    pub fn from_env() -> Self {
        let contestant = Tokens::new(Box::new(stdin().lock()), true);
        Self { input: open(1, false), contestant, args: own_args() }
    }

    /// Sends one line, and flushes it. If the contestant has gone, the next read says so.
    pub fn say(&mut self, line: &str) {
        let mut out = stdout().lock();
        match writeln!(out, "{line}").and_then(|()| out.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                fail(&format!("cannot write to the contestant: {error}"))
            }
            _ => {}
        }
    }
}

fn open(position: usize, contestant: bool) -> Tokens {
    let path = std::env::args().nth(position).unwrap_or_else(|| fail("a file argument is missing"));
    let file = File::open(&path).unwrap_or_else(|error| fail(&format!("{path}: {error}")));
    Tokens::new(Box::new(BufReader::with_capacity(1 << 16, file)), contestant)
}

fn own_args() -> Vec<String> {
    std::env::args().skip(4).collect()
}

/// Picks the text in the student's language.
pub fn tr<T>(english: T, greek: T) -> T {
    if std::env::var_os("AGON_LANG").is_some_and(|lang| lang == "el") { greek } else { english }
}

pub fn accept() -> ! {
    exit(0)
}

/// A wrong answer, with the reason that the student reads.
pub fn reject(reason: &str) -> ! {
    eprintln!("{reason}");
    exit(1)
}

/// Gives `share`, from 0 to 1, of the test's worth.
pub fn partial(share: f64, reason: &str) -> ! {
    eprintln!("points {share} {reason}");
    exit(7)
}

/// A fault of the problem, never of the student.
pub fn fail(reason: &str) -> ! {
    eprintln!("{reason}");
    exit(3)
}
