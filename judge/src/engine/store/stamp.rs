//! Tells whether a file has changed, without reading it.

use std::fs;
use std::os::unix::fs::MetadataExt;

/// A file's size, inode and dates.
pub type Stamp = (u64, u64, i64, i64, i64, i64);

pub fn stamp(file: &fs::Metadata) -> Stamp {
    (file.len(), file.ino(), file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec())
}
