//! A file for `ZipWriter`, which must never see a write fail: when it is dropped it would try to
//! finish the zip, and print that failure to standard error in its own words.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::os::unix::fs::FileExt;

/// After the first failure, it only pretends to write.
pub struct ZipFile<'a> {
    file: File,
    failure: &'a OnceCell<io::Error>,
    position: u64,
    length: u64,
}

impl<'a> ZipFile<'a> {
    /// `file` is empty. The caller must look at `failure` before it trusts the zip.
    pub fn new(file: File, failure: &'a OnceCell<io::Error>) -> Self {
        Self { file, failure, position: 0, length: 0 }
    }
}

impl Write for ZipFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.failure.get().is_none()
            && let Err(error) = self.file.write_all_at(bytes, self.position)
        {
            self.failure.get_or_init(|| error);
        }
        self.position += bytes.len() as u64;
        self.length = self.length.max(self.position);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for ZipFile<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
