//! The working folder: filled before a run, measured during it, and emptied after it.
//!
//! An empty folder is dated to the epoch. Making or removing an entry updates the date, and a
//! program cannot set it back, so one `fstat` tells that a run left the folder alone.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Component, Path, PathBuf};

use super::pass::Pass;
use super::{Result, Step, removed};
use crate::{ByteSize, Policy};

pub struct Scratch {
    path: PathBuf,
    folder: File,
    max_bytes: ByteSize,
    max_files: usize,
    pass: Pass,
}

impl Scratch {
    pub fn temporary(policy: &Policy, pass: Pass) -> Result<Self> {
        let parent = std::env::temp_dir();
        let step = format!("making a working folder in {}", parent.display());
        let parent = parent.canonicalize().step(&step)?;
        let folder = tempfile::Builder::new().prefix("agon-run-").tempdir_in(parent).step(&step)?;
        pass.unlock(folder.path()).step(&step)?;
        Self::at(folder.keep(), policy, pass)
    }

    pub fn at(path: PathBuf, policy: &Policy, pass: Pass) -> Result<Self> {
        let folder = File::open(&path).step("opening the working folder")?;
        let max_files = if policy.may_fork { 10_000 } else { 1000 };
        let scratch = Self { path, folder, max_bytes: policy.scratch, max_files, pass };
        std::env::set_current_dir(&scratch.path).step("entering the working folder")?;
        pass.backdate(scratch.folder.as_fd()).step("dating the working folder")?;
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn place(&self, name: &str, mut file: File) -> Result<()> {
        let mut path = self.path.clone();
        let mut copy = || {
            for part in Path::new(name).components() {
                let Component::Normal(part) = part else {
                    return Err(io::ErrorKind::InvalidInput.into());
                };
                if path != self.path && !path.exists() {
                    self.pass.make_folder(&path)?;
                }
                path.push(part);
            }
            file.rewind()?;
            io::copy(&mut file, &mut File::create_new(&path)?)
        };
        copy().map(drop).step(format_args!("copying {name} to {}", self.path.display()))
    }

    /// Whether it holds too much, counting removed files that `holder` still keeps alive.
    pub fn is_overfull(&self, holder: Option<i32>, largest_file: ByteSize) -> bool {
        if self.is_untouched() {
            return false;
        }
        let entries = self.entries();
        let removed = holder.map(|pid| removed::sizes(pid, &self.path, largest_file));
        let sizes = entries.iter().map(|(_, file)| file.len()).chain(removed.into_iter().flatten());
        entries.len() > self.max_files || ByteSize(sizes.sum()) > self.max_bytes
    }

    /// The free room on its disk, if a program that wrote here had less than it was promised.
    pub fn scarce_room(&self) -> Option<ByteSize> {
        if self.is_untouched() {
            return None;
        }
        let disk = rustix::fs::fstatvfs(&self.folder).ok()?;
        // Out of inodes is full too. A compiler that fails gives a few back.
        let blocks = if disk.f_files > 0 && disk.f_favail < 16 { 0 } else { disk.f_bavail };
        Some(ByteSize(blocks.saturating_mul(disk.f_frsize))).filter(|&room| room < self.max_bytes)
    }

    /// Hands over the regular files that match. Every process of the run is dead by now, so nothing
    /// can swap a file for a link after the check.
    pub fn collect(
        &self,
        patterns: &[String],
        mut hand_over: impl FnMut(String, File) -> Result<()>,
    ) -> Result<()> {
        if patterns.is_empty() {
            return Ok(());
        }
        for (path, metadata) in self.entries() {
            let Some(name) = path.strip_prefix(&self.path).ok().and_then(Path::to_str) else {
                continue;
            };
            let matches = |pattern: &String| {
                pattern.strip_prefix('*').map_or(name == pattern, |end| name.ends_with(end))
            };
            if metadata.is_file() && patterns.iter().any(matches) {
                match File::options().read(true).custom_flags(libc::O_NOFOLLOW).open(&path) {
                    Ok(file) => hand_over(name.to_owned(), file)?,
                    // The program made it unreadable, which is as good as not writing it.
                    Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
                    Err(error) => return Err(error).step(format_args!("opening {name}")),
                }
            }
        }
        Ok(())
    }

    pub fn clear(&self) -> Result<()> {
        if self.is_untouched() {
            return Ok(());
        }
        let empty = || {
            for entry in fs::read_dir(&self.path)? {
                self.remove(&entry?.path())?;
            }
            self.pass.backdate(self.folder.as_fd())
        };
        empty().step("emptying the working folder")
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if !path.symlink_metadata()?.is_dir() {
            return fs::remove_file(path);
        }
        // The longest path, 4096 bytes, bounds this recursion.
        self.pass.unlock(path)?;
        for entry in fs::read_dir(path)? {
            self.remove(&entry?.path())?;
        }
        remove_folder(path)
    }

    fn is_untouched(&self) -> bool {
        self.folder.metadata().is_ok_and(|folder| folder.mtime() == 0)
    }

    /// Everything in it, stopping just past the most that it may hold.
    fn entries(&self) -> Vec<(PathBuf, Metadata)> {
        let mut entries = Vec::new();
        let mut folders = vec![self.path.clone()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let Ok(metadata) = entry.metadata() else { continue };
                if metadata.is_dir() {
                    folders.push(entry.path());
                }
                entries.push((entry.path(), metadata));
                if entries.len() > self.max_files {
                    return entries;
                }
            }
        }
        entries
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // A mounted folder stays, and goes with its namespace.
        let _ = self.clear();
        let _ = remove_folder(&self.path);
    }
}

/// The filter allows `unlinkat`, but not always `rmdir`.
fn remove_folder(path: &Path) -> io::Result<()> {
    Ok(rustix::fs::unlinkat(rustix::fs::CWD, path, rustix::fs::AtFlags::REMOVEDIR)?)
}
