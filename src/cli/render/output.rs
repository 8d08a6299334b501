//! Standard output and standard error, and whether all that was written to them arrived.
//!
//! Printing gives no error. The first failure is remembered for the whole process, whose streams
//! they are: `main` reports it at the end, and a command calls [`check`] before it does anything
//! that takes the output as read. A reader that has gone, such as `head`, is no failure.

use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

use agon_judge::{Error, Result};

use crate::messages::msg;

static STDOUT_FAILURE: OnceLock<io::Error> = OnceLock::new();
static STDERR_FAILURE: OnceLock<io::Error> = OnceLock::new();

/// A standard stream that remembers its first failure, and takes nothing more after it.
pub struct Checked<W> {
    stream: W,
    failure: &'static OnceLock<io::Error>,
}

/// Wraps whatever writes to standard output.
pub fn stdout<W: Write>(stream: W) -> Checked<W> {
    Checked { stream, failure: &STDOUT_FAILURE }
}

/// Wraps whatever writes to standard error.
pub fn stderr<W: Write>(stream: W) -> Checked<W> {
    Checked { stream, failure: &STDERR_FAILURE }
}

/// Fails if anything printed so far could not be written.
pub fn check() -> Result<()> {
    let real = |failure: &'static OnceLock<io::Error>| {
        failure.get().filter(|error| error.kind() != ErrorKind::BrokenPipe)
    };
    match (real(&STDOUT_FAILURE), real(&STDERR_FAILURE)) {
        (Some(cause), _) => Err(Error::user(msg!("stdout-unwritable", cause))),
        (_, Some(cause)) => Err(Error::user(msg!("stderr-unwritable", cause))),
        (None, None) => Ok(()),
    }
}

/// Whether standard output took everything. Unlike [`check`], it minds a reader that has gone.
pub fn is_complete() -> bool {
    STDOUT_FAILURE.get().is_none()
}

impl<W: Write> Checked<W> {
    /// Writes and flushes.
    pub fn send(mut self, bytes: &[u8]) {
        self.attempt(|stream| stream.write_all(bytes).and_then(|()| stream.flush()));
    }

    /// For a library that prints to the stream by itself.
    pub fn attempt(&mut self, write: impl FnOnce(&mut W) -> io::Result<()>) {
        // Going on would leave a gap in the middle, which is harder to see than a missing end.
        if self.failure.get().is_none()
            && let Err(error) = write(&mut self.stream)
        {
            self.failure.get_or_init(|| error);
        }
    }
}

impl<W: Write> Write for Checked<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|stream| stream.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush);
        Ok(())
    }
}
