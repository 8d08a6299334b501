//! Says which tests do not run, and why.

use std::io::{self, Write};
use std::{env, thread};

/// Whether a slow test must return early, as it does unless `AGON_EXHAUSTIVE` is 1.
pub fn is_quick_run() -> bool {
    let is_quick = env::var_os("AGON_EXHAUSTIVE").is_none_or(|value| value != "1");
    if is_quick {
        say_skipped("it is slow; set AGON_EXHAUSTIVE=1");
    }
    is_quick
}

/// Whether a test must return early for want of a program. With `AGON_NO_SKIP` set it fails.
pub fn lacks(programs: &[&str]) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    for program in programs {
        if !env::split_paths(&path).any(|folder| folder.join(program).is_file()) {
            assert!(env::var_os("AGON_NO_SKIP").is_none(), "cannot skip: {program} is missing");
            say_skipped(&format!("{program} is missing"));
            return true;
        }
    }
    false
}

/// Writes past the harness, which hides what a passing test prints.
fn say_skipped(reason: &str) {
    let name = thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(io::stderr(), "skipped {name}: {reason}");
}
