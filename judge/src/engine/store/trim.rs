//! Keeps the cache within its capacity. The last request to finish with it does the work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{BUILDS, FILES, MEMOS, Store, UNFINISHED, open_lock};

/// Held while a request uses the cache, so that no other, in any process, trims it.
pub struct CacheLock {
    store: Arc<Store>,
    file: File,
}

impl Store {
    /// Whether twice as much has been written as makes the last request trim it.
    pub fn is_overdue(&self) -> bool {
        let counted = open_lock(&self.root).and_then(|file| file.metadata());
        counted.is_ok_and(|file| file.len() << 16 > self.capacity.0 / 4)
    }
}

impl Drop for CacheLock {
    fn drop(&mut self) {
        // A cache that cannot be tidied still works.
        let _ = self.tidy();
    }
}

impl CacheLock {
    pub fn take(store: &Arc<Store>) -> io::Result<Self> {
        store.restore_folders()?;
        let file = open_lock(&store.root)?;
        file.lock_shared()?;
        Ok(Self { store: Arc::clone(store), file })
    }

    fn tidy(&mut self) -> io::Result<()> {
        // The lock file's length counts, in units of 64 KiB, what was written since the last trim.
        let units = self.store.written.swap(0, Relaxed).div_ceil(64 << 10);
        let _ = self.file.write_all(&vec![0; units as usize]);
        self.file.unlock()?;
        if self.file.try_lock().is_err() {
            return Ok(());
        }
        // With no other judge at work, these are the leavings of one that was killed.
        entries(&self.store.root.join(UNFINISHED)).try_for_each(|path| remove(&path))?;
        if self.file.metadata()?.len() << 16 > self.store.capacity.0 / 8 {
            self.evict_least_used()?;
            self.file.set_len(0)?;
        }
        Ok(())
    }

    fn evict_least_used(&self) -> io::Result<()> {
        let parts = [FILES, MEMOS, BUILDS].map(|part| self.store.root.join(part));
        let all = parts.iter().flat_map(|part| entries(part));
        let mut measured: Vec<_> = all.map(|path| (last_use_and_size(&path), path)).collect();
        measured.sort_unstable_by(|a, b| b.cmp(a));
        let mut kept = 0;
        for ((_, size), path) in measured {
            kept += size;
            if kept > self.store.capacity.0 / 8 * 7 {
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
    use agon_sandbox::ByteSize;

    use super::*;

    #[test]
    fn only_the_last_request_trims() {
        let cache = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(cache.path(), ByteSize::mib(1)).unwrap());
        let [writer, reader] = [(); 2].map(|()| CacheLock::take(&store).unwrap());
        let blobs: Vec<_> =
            (0..20).map(|byte| store.put_bytes(&vec![byte; 200 << 10]).unwrap()).collect();
        drop(writer);
        assert!(blobs.iter().all(|blob| store.has(blob)) && store.is_overdue());
        drop(reader);
        assert!(!store.is_overdue());
        assert_eq!(blobs.iter().filter(|blob| store.has(blob)).count(), 4);
    }
}
