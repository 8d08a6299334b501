//! Keeps a run's input, so that another build can be run on it.

use std::fs::File;
use std::io::{self, Read, Seek, Write};

use agon_sandbox::{ByteSize, Limits};

use crate::engine::run::{self, Executable, Finished, Invocation};
use crate::engine::{Permit, capture};
use crate::model::Result;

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
    /// Runs a build on the same input. Nobody sees its output.
    pub fn repeat<'j>(
        &self,
        permit: &'j Permit,
        executable: &'j Executable,
        limits: Limits,
    ) -> Result<Option<Finished<'j>>> {
        let Some(stdin) = self.input_again()? else { return Ok(None) };
        let invocation = Invocation { stdin: Some(stdin), ..Invocation::new(limits) };
        run::execute(permit, executable, invocation).map(Some)
    }

    pub fn input_again(&self) -> io::Result<Option<File>> {
        let Some(mut input) = self.input.as_ref().map(File::try_clone).transpose()? else {
            return Ok(None);
        };
        input.rewind()?;
        Ok(Some(input))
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
