//! Writes a report where the user asked for it.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use agon_judge::{Error, Result};
use tempfile::NamedTempFile;

use crate::messages::msg;

/// A mistyped path should not come to light after an hour of judging. None of the files may be
/// another of them, or the `source` from which they are made.
pub fn check_writable<'a>(source: &Path, files: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let mut taken = vec![resolved(source)];
    for file in files {
        if taken.contains(&resolved(file)) {
            return Err(Error::user(msg!("grade-same-file")).in_file(file));
        }
        taken.push(resolved(file));
        let tried = if file.is_file() || file.is_dir() {
            File::options().append(true).open(file).map(drop)
        } else if file.exists() {
            Ok(())
        } else {
            tempfile::tempfile_in(folder_of(file)).map(drop)
        };
        tried.map_err(|error| Error::unwritable(file, &error))?;
    }
    Ok(())
}

/// If it fails, what a plain file held before is still there.
pub fn write(file: &Path, content: &[u8]) -> Result<()> {
    let is_plain = fs::symlink_metadata(file).map_or(true, |found| found.is_file());
    // A link, a device or a pipe is written in place, as is a file that cannot be replaced.
    let mut written = if is_plain { replace(file, content) } else { fs::write(file, content) };
    if is_plain && written.as_ref().is_err_and(forbids_replacing) {
        written = fs::write(file, content);
    }
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Error::unwritable(file, &error)),
        _ => Ok(()),
    }
}

/// A temporary file that can take the place of `file`, with its permissions.
pub fn draft_of(file: &Path) -> io::Result<NamedTempFile> {
    let earlier = fs::metadata(file).map(|found| found.permissions());
    let permissions = earlier.unwrap_or(Permissions::from_mode(0o666));
    tempfile::Builder::new().permissions(permissions).tempfile_in(folder_of(file))
}

fn replace(file: &Path, content: &[u8]) -> io::Result<()> {
    let mut draft = draft_of(file)?;
    draft.as_file_mut().write_all(content)?;
    // A network folder may report a full disk no sooner than this.
    draft.as_file().sync_all()?;
    draft.persist(file)?;
    Ok(())
}

/// The last two are for a file that is mounted by itself, as in a container.
fn forbids_replacing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ResourceBusy | ErrorKind::ReadOnlyFilesystem
    )
}

pub fn folder_of(file: &Path) -> PathBuf {
    Path::new(".").join(file.parent().unwrap_or(file))
}

pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}
