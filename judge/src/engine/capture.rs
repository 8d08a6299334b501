//! Nameless files that hold a program's streams.

use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, memfd_create};

/// Cheaper to make than a file on disk, and a full disk cannot fail a program that writes to it.
pub fn memory_file() -> io::Result<File> {
    Ok(memfd_create("agon", MemfdFlags::CLOEXEC)?.into())
}

/// A memory file that holds `bytes`, ready to be read.
pub fn holding(bytes: &[u8]) -> io::Result<File> {
    let mut file = memory_file()?;
    file.write_all(bytes)?;
    io::Seek::rewind(&mut file)?;
    Ok(file)
}

pub fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

/// Up to `limit` bytes from `offset`. A pipe reads as empty.
pub fn bytes_at(file: &File, offset: u64, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length(file)?.saturating_sub(offset).min(limit as u64) as usize];
    file.read_exact_at(&mut bytes, offset)?;
    Ok(bytes)
}

pub fn head(file: &File, limit: usize) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&bytes_at(file, 0, limit)?).into_owned())
}

/// As [`head`], but `None` where that would alter bytes that are not UTF-8.
pub fn text(file: &File, limit: usize) -> io::Result<Option<String>> {
    Ok(String::from_utf8(bytes_at(file, 0, limit)?).ok())
}

/// The start and the end of a text, `limit` bytes of each: a crash is explained at one or the other.
pub fn ends(file: &File, limit: usize) -> io::Result<String> {
    match length(file)?.checked_sub(limit as u64) {
        Some(tail) if tail > limit as u64 => {
            let end = bytes_at(file, tail, limit)?;
            Ok(format!("{}\n…\n{}", head(file, limit)?, String::from_utf8_lossy(&end)))
        }
        _ => head(file, 2 * limit),
    }
}

/// Reads a file from the start, whatever its shared offset is.
pub struct FromStart<'f>(&'f File, u64);

pub fn from_start(file: &File) -> FromStart<'_> {
    FromStart(file, 0)
}

impl io::Read for FromStart<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read_at(buffer, self.1)?;
        self.1 += length as u64;
        Ok(length)
    }
}
