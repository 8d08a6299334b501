//! Where an import goes. It is written in a hidden folder on the same disk, and appears by renames
//! that replace nothing. Dropping it unpublished leaves no trace.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rustix::fs::{CWD, RenameFlags, renameat_with};
use rustix::io::Errno;

use super::import::workspace::{self, Workspace};
use crate::model::{Error, Result, msg};

pub struct Destination {
    folder: PathBuf,
    hidden: Workspace,
}

impl Destination {
    /// `names` are a contest's problems, which may join others in `folder`. One problem by itself
    /// has no name, and needs the folder to itself.
    pub fn new(folder: &Path, names: &[String]) -> Result<Self> {
        // An earlier try may have worked further up, before these folders were there.
        for above in folder.ancestors() {
            workspace::remove_abandoned(&Path::new(".").join(above));
        }
        let is_empty = || {
            let is_ours =
                |entry: io::Result<_>| entry.is_ok_and(|entry| workspace::is_workspace(&entry));
            folder.read_dir().is_ok_and(|mut entries| entries.all(is_ours))
        };
        for name in names {
            if name.is_empty() && exists(folder) && !is_empty() {
                return Err(Error::user(msg!("import-folder-taken")).in_file(folder));
            } else if !name.is_empty() && exists(&folder.join(name)) {
                return Err(Error::user(msg!("file-exists")).in_file(&folder.join(name)));
            }
        }
        let nearest = folder.ancestors().find(|path| exists(path)).unwrap_or(".".as_ref());
        let hidden =
            Workspace::create_in(nearest).map_err(|error| Error::unwritable(folder, &error))?;
        Ok(Self { folder: folder.to_owned(), hidden })
    }

    /// Where a problem is written until it is published.
    pub fn staged(&self, name: &str) -> PathBuf {
        self.hidden.path().join("staged").join(name).components().collect()
    }

    /// For files that are not to be published.
    pub fn workspace(&self) -> &Path {
        self.hidden.path()
    }

    pub fn publish(self) -> Result<()> {
        let published =
            if exists(&self.folder) { self.join_folder() } else { self.become_folder() };
        published.map_err(|error| Error::unwritable(&self.folder, &error))
    }

    fn become_folder(&self) -> io::Result<()> {
        let missing: Vec<_> =
            self.folder.ancestors().skip(1).take_while(|path| !exists(path)).collect();
        let parent = self.folder.parent().map_or(Ok(()), fs::create_dir_all);
        parent
            .and_then(|()| rename_new(&self.staged(""), &self.folder))
            .inspect_err(|_| missing.iter().for_each(|path| drop(fs::remove_dir(path))))
    }

    /// The folder itself stays, since a shell may be in it.
    fn join_folder(&self) -> io::Result<()> {
        let staged = self.staged("");
        let names = fs::read_dir(&staged)?.map(|entry| Ok(entry?.file_name()));
        let mut names = names.collect::<io::Result<Vec<_>>>()?;
        // Until this is there, it is not a problem.
        names.sort_by_key(|name| name == "problem.toml");
        for (moved, name) in names.iter().enumerate() {
            rename_new(&staged.join(name), &self.folder.join(name)).inspect_err(|_| {
                for name in &names[..moved] {
                    let _ = fs::rename(self.folder.join(name), staged.join(name));
                }
            })?;
        }
        Ok(())
    }
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn rename_new(from: &Path, to: &Path) -> io::Result<()> {
    match renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE) {
        // Network disks, and Windows disks under WSL, do not know the flag.
        Err(Errno::INVAL | Errno::NOSYS) if !exists(to) => fs::rename(from, to),
        renamed => Ok(renamed?),
    }
}
