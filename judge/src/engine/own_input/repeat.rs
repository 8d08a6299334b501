//! Keeps a run's input, so that another build can be run on it.

use std::fs::File;
use std::io::{self, Read, Write};

use agon_sandbox::{ByteSize, Limits};

use crate::engine::run::{self, Executable, Invocation};
use crate::engine::{Context, capture};
use crate::model::{Result, Verdict};

const MOST_KEPT: ByteSize = ByteSize::mib(256);

/// A run that has ended.
pub struct Ran {
    pub executable: Executable,
    pub limits: Limits,
    /// All that it was given, unless that was too much to keep.
    pub input: Option<File>,
    pub errors: String,
}

impl Ran {
    /// The verdict and the standard error of a run on the same input, whose output nobody sees.
    pub fn repeat(
        &self,
        context: &Context,
        executable: &Executable,
        limits: Limits,
    ) -> Result<Option<(Option<Verdict>, String)>> {
        let Some(input) = &self.input else { return Ok(None) };
        let mut stdin = input.try_clone()?;
        io::Seek::rewind(&mut stdin)?;
        let invocation = Invocation { stdin: Some(stdin), ..Invocation::new(limits) };
        let permit = context.permit()?;
        let finished = run::execute(&permit, executable, invocation)?;
        Ok(Some((finished.failure()?.map(|(verdict, _)| verdict), finished.errors()?)))
    }
}

/// A stream that leaves a copy of its start in a file.
pub struct Recorded<R> {
    pub reader: R,
    pub copy: File,
}

impl<R: Read> Read for Recorded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        if capture::length(&self.copy)? <= MOST_KEPT.0 {
            self.copy.write_all(&buffer[..length])?;
        }
        Ok(length)
    }
}

/// What has been recorded so far, in a file of its own, since more may still be typed.
pub fn recorded_input(copy: &File) -> io::Result<Option<File>> {
    let length = capture::length(copy)?;
    if length > MOST_KEPT.0 {
        return Ok(None);
    }
    let mut input = capture::memory_file()?;
    io::copy(&mut capture::from_start(copy).take(length), &mut input)?;
    Ok(Some(input))
}
