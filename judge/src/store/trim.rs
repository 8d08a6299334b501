//! Keeps the cache within its capacity. The last judge to close it does the work.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::{BUILDS, FILES, MEMOS, Store, UNFINISHED};

impl Drop for Store {
    fn drop(&mut self) {
        // A cache that cannot be tidied still works.
        let _ = self.tidy();
    }
}

impl Store {
    fn tidy(&mut self) -> io::Result<()> {
        // The lock file's length counts, in units of 64 KiB, what was written since the last trim.
        let units = self.written.get_mut().div_ceil(64 << 10);
        let _ = self.lock.write_all(&vec![0; units as usize]);
        self.lock.unlock()?;
        if self.lock.try_lock().is_err() {
            return Ok(());
        }
        // With no other judge alive, these are the leavings of one that was killed.
        entries(&self.root.join(UNFINISHED)).try_for_each(|path| remove(&path))?;
        if self.lock.metadata()?.len() << 16 > self.capacity.0 / 8 {
            self.evict_least_used()?;
            self.lock.set_len(0)?;
        }
        Ok(())
    }

    fn evict_least_used(&self) -> io::Result<()> {
        let all =
            [FILES, MEMOS, BUILDS].into_iter().flat_map(|part| entries(&self.root.join(part)));
        let mut measured: Vec<_> = all.map(|path| (last_use_and_size(&path), path)).collect();
        measured.sort_unstable_by(|a, b| b.cmp(a));
        let mut kept = 0;
        for ((_, size), path) in measured {
            kept += size;
            if kept > self.capacity.0 / 8 * 7 {
                remove(&path)?;
            }
        }
        Ok(())
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn last_use_and_size(path: &Path) -> (i64, u64) {
    let Ok(file) = path.symlink_metadata() else { return (0, 0) };
    if !file.is_dir() {
        return (file.atime().max(file.ctime()), file.blocks() * 512);
    }
    let inner = entries(path).map(|path| last_use_and_size(&path));
    inner.fold((0, 0), |(latest, total), (used, size)| (latest.max(used), total + size))
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|_| fs::remove_dir_all(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ByteSize;

    #[test]
    fn only_the_last_judge_trims() {
        let cache = tempfile::tempdir().unwrap();
        let open = || Store::open(cache.path(), ByteSize::mib(1)).unwrap();
        let (writer, reader) = (open(), open());
        let blobs: Vec<_> =
            (0..20).map(|byte| writer.put_bytes(&vec![byte; 200 << 10]).unwrap()).collect();
        drop(writer);
        assert!(blobs.iter().all(|blob| reader.has(blob)));
        drop(reader);
        let reopened = open();
        assert_eq!(blobs.iter().filter(|blob| reopened.has(blob)).count(), 4);
    }
}
