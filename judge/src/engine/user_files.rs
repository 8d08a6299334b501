//! Writes files for the user whole or not at all, so that a full disk leaves nothing half done.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::model::{Error, Result};

/// Files that belong together. Dropping it before [`Self::keep`] removes them all, and the folders
/// that were made for them.
#[derive(Debug, Default)]
pub struct NewFiles {
    files: Vec<PathBuf>,
    /// The outer ones first.
    folders: Vec<PathBuf>,
}

impl NewFiles {
    /// Writes one file, with its folders. It fails if the file exists.
    pub fn write(&mut self, path: &Path, content: impl Read) -> Result<()> {
        self.create(path, content).map_err(|error| Error::unwritable(path, &error))
    }

    /// Leaves the files in place.
    pub fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }

    fn create(&mut self, path: &Path, mut content: impl Read) -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        let missing: Vec<_> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
        self.folders.extend(missing.into_iter().rev().map(Path::to_owned));
        fs::create_dir_all(folder)?;
        let mut file = File::create_new(path)?;
        self.files.push(path.to_owned());
        io::copy(&mut content, &mut file).map(drop)
    }
}

impl Drop for NewFiles {
    fn drop(&mut self) {
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

/// Writes a file that may exist. The old one stays until the new one is whole.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let write = || {
        // A link stays a link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut file = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(target.parent().unwrap_or(&target))?;
        if let Ok(old) = target.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(content)?;
        file.persist(&target)?;
        io::Result::Ok(())
    };
    write().map_err(|error| Error::unwritable(path, &error))
}
