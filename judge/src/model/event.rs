//! Progress, as the judge reports it while it works.

use super::report::TestResult;

#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Tests are being generated.
    Preparing {
        done: usize,
        total: usize,
    },
    Compiling,
    /// `import` has begun on this package.
    Importing {
        name: &'a str,
    },
    /// `verify` has finished this many checks.
    Checked {
        done: usize,
    },
    /// `stress` has tried this many inputs.
    Tried {
        done: usize,
        total: usize,
    },
    /// A test has its final result. These come in test order.
    Tested {
        done: usize,
        total: usize,
        result: &'a TestResult,
    },
}

/// Called from several threads.
pub type Observer<'a> = &'a (dyn Fn(Event) + Sync);
