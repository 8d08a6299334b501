//! Which servers are running on this record. Each keeps a file of its own locked, and the kernel
//! unlocks it however the server ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::service::token::token;

pub struct Presence {
    pub name: String,
    folder: PathBuf,
    /// Without it, another server may judge this one's submissions too, which only wastes time.
    _lock: Option<File>,
}

impl Presence {
    pub fn announce(data: &Path) -> io::Result<Self> {
        let name = token()?;
        let folder = data.join("servers");
        let files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        for left_by_a_kill in files.filter(|file| !is_locked(file)) {
            let _ = fs::remove_file(left_by_a_kill);
        }
        let lock = || {
            fs::create_dir_all(&folder)?;
            let file = File::create_new(folder.join(&name))?;
            file.lock().map(|()| file)
        };
        Ok(Self { _lock: lock().ok(), name, folder })
    }

    pub fn is_running(&self, server: &str) -> bool {
        is_locked(&self.folder.join(server))
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.folder.join(&self.name));
    }
}

/// The lock is a shared one, so that two who ask do not take each other for the server.
fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
