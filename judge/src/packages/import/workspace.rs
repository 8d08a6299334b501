//! The hidden folder in which an import or an export is written.
//!
//! Its owner holds a lock on a file in it. The kernel releases that however the owner ends, so a
//! folder whose lock is free was left by a killed process, and can be removed.

use std::fs::{self, DirEntry, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

const PREFIX: &str = ".agon-import-";
const RANDOM_CHARS: usize = 6;
const LOCK: &str = "lock";
/// A folder without a lock may be an older Agon's, or on a disk that has no locks.
const UNLOCKED_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Workspace {
    /// Closed first: a network disk cannot remove the folder of an open file.
    _lock: File,
    folder: TempDir,
}

impl Workspace {
    pub fn create_in(parent: &Path) -> io::Result<Self> {
        let folder =
            tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_CHARS).tempdir_in(parent)?;
        // It gets its name once it is held, so that nobody finds it free in between.
        let unnamed = folder.path().join("new-lock");
        let lock = File::create_new(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub fn is_workspace(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let random = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    random.is_some_and(|random| random.len() == RANDOM_CHARS)
        && entry.file_type().is_ok_and(|kind| kind.is_dir())
}

/// Removes this user's abandoned workspaces from `parent`. One that resists is left for next time.
pub fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if is_workspace(&entry) && is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn is_abandoned(workspace: &DirEntry) -> io::Result<bool> {
    let metadata = workspace.metadata()?;
    if metadata.uid() != rustix::process::geteuid().as_raw() {
        return Ok(false);
    }
    // NFS locks only a file that is open for writing.
    match File::options().read(true).write(true).open(workspace.path().join(LOCK)) {
        Ok(lock) => Ok(lock.try_lock().is_ok()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Ok(metadata.modified()?.elapsed().is_ok_and(|age| age > UNLOCKED_LIFETIME))
        }
        Err(error) => Err(error),
    }
}
