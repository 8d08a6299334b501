//! Progress, as the judge reports it while it works.

use super::{Counterexample, TestResult};

/// A step of the judge's work, for showing progress.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Tests are being generated.
    Preparing {
        /// How many are ready.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// The submission is being compiled.
    Compiling,
    /// `import` has begun on this package.
    Importing {
        /// The package's name.
        name: &'a str,
    },
    /// `verify` has finished this many checks.
    Checked {
        /// How many are finished.
        done: usize,
    },
    /// `stress` has tried this many inputs.
    Tried {
        /// How many were tried.
        done: usize,
        /// The most that it will try.
        total: usize,
    },
    /// The diagnosis has found a smaller failing input.
    Shrunk {
        /// How many numbers and words it has.
        tokens: usize,
        /// The input, if it is small enough to work through by hand.
        if_small: Option<&'a Counterexample>,
    },
    /// A test has its final result. These come in test order.
    Tested {
        /// How many tests have theirs.
        done: usize,
        /// How many tests there are.
        total: usize,
        /// This test's result.
        result: &'a TestResult,
    },
}

/// A function that is told of each [`Event`]. It is called from several threads.
pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);
