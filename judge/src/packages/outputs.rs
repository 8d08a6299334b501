//! Reads the files of an output-only submission into the store, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use agon_sandbox::ByteSize;

use super::archive::{Archive, ArchiveEntry, ArchiveEntryKind, ArchiveError};
use super::paths::{has_extension, last_name};
use crate::engine::Context;
use crate::model::file_name::is_litter;
use crate::model::limits::MAX_TEST_SIZE;
use crate::model::{Error, Result, Submission, SubmittedFiles, msg};

const MAX_FILES: usize = 10_000;
/// For all the outputs together. The largest answer must fit.
const MAX_SIZE: ByteSize = MAX_TEST_SIZE;

/// The outputs in a folder, a zip or one file: at most 10,000 files, and 2 GiB unpacked.
pub fn read(context: &Context, path: &Path) -> Result<Submission> {
    let mut outputs = Submission::outputs();
    if path.is_file() && has_extension(&path.to_string_lossy(), &["zip"]) {
        add_zip(context, &mut outputs, path)?;
    } else {
        add_files(context, &mut outputs, path)?;
    }
    Ok(outputs)
}

/// Stores one file of an output-only submission. It fails if they pass 2 GiB together.
pub fn add_output(
    context: &Context,
    submission: &mut Submission,
    name: &str,
    raw: impl Read,
) -> Result<()> {
    store_output(context, submission, name, raw, name.as_ref())
}

/// `shown` is the file that messages name.
fn store_output(
    context: &Context,
    submission: &mut Submission,
    name: &str,
    raw: impl Read,
    shown: &Path,
) -> Result<()> {
    let SubmittedFiles::Outputs(outputs) = &mut submission.0 else { return Ok(()) };
    if !is_output(name) {
        return Ok(());
    }
    context.stop_if_cancelled()?;
    let room = MAX_SIZE.0 - outputs.iter().map(|(_, blob)| blob.size).sum::<u64>();
    let mut reader = TrackedReader { inner: raw.take(room + 1), has_failed: false };
    match context.store().put(&mut reader) {
        Ok(blob) if blob.size > room => return Err(too_large(shown)),
        Ok(blob) => outputs.push((name.to_owned(), blob)),
        Err(error) if reader.has_failed => return Err(Error::unreadable(shown, &error)),
        Err(error) => return Err(error.into()),
    }
    Ok(())
}

fn add_zip(context: &Context, submission: &mut Submission, path: &Path) -> Result<()> {
    let file = File::open(path).map_err(|error| Error::unreadable(path, &error))?;
    let refused = |error| match error {
        ArchiveError::TooManyEntries => too_many(path),
        cause => Error::user(msg!("outputs-bad-zip", cause)).in_file(path),
    };
    let archive = Archive::open(file, MAX_FILES).map_err(refused)?;
    let is_wanted = |entry: &&ArchiveEntry| {
        entry.kind == ArchiveEntryKind::File && is_output(&entry.path) && !is_litter(&entry.path)
    };
    let wanted = archive.entries().iter().filter(is_wanted);
    check_size(path, wanted.clone().map(|entry| entry.size))?;
    for entry in wanted {
        let shown = path.join(entry.path.trim_start_matches('/'));
        let stored = archive
            .read(entry, |raw| Ok(store_output(context, submission, &entry.path, raw, &shown)));
        stored.map_err(|cause| refused(cause.into()))??;
    }
    Ok(())
}

fn add_files(context: &Context, submission: &mut Submission, path: &Path) -> Result<()> {
    let mut files = vec![path.to_owned()];
    if !path.is_file() {
        let listed =
            fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        files = listed.map_err(|error| Error::unreadable(path, &error))?;
        files.retain(|file| file.is_file() && !is_litter(last_name(&file.to_string_lossy())));
        files.sort();
    }
    if files.len() > MAX_FILES {
        return Err(too_many(path));
    }
    files.retain(|file| is_output(&file.to_string_lossy()));
    check_size(path, files.iter().flat_map(fs::metadata).map(|file| file.len()))?;
    for file in files {
        let content = File::open(&file).map_err(|error| Error::unreadable(&file, &error))?;
        add_output(context, submission, &file.to_string_lossy(), content)?;
    }
    Ok(())
}

fn is_output(name: &str) -> bool {
    has_extension(name, &["out", "ans", "txt", ""])
}

fn check_size(path: &Path, sizes: impl Iterator<Item = u64>) -> Result<()> {
    if sizes.fold(0, u64::saturating_add) > MAX_SIZE.0 {
        return Err(too_large(path));
    }
    Ok(())
}

fn too_many(path: &Path) -> Error {
    Error::user(msg!("outputs-too-many", limit = MAX_FILES)).in_file(path)
}

fn too_large(path: &Path) -> Error {
    Error::user(msg!("outputs-too-large", limit = MAX_SIZE)).in_file(path)
}

/// Tells a fault in the student's file from one in the cache that it is copied to.
struct TrackedReader<R> {
    inner: R,
    has_failed: bool,
}

impl<R: Read> Read for TrackedReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).inspect_err(|_| self.has_failed = true)
    }
}
