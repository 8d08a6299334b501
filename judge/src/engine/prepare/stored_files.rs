//! Copies a problem's stored tests into the store, without reading those that have not changed.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::SystemTime;

use crate::engine::parallel::lock;
use crate::engine::store::stamp::{Stamp, stamp};
use crate::engine::store::{Key, Store};
use crate::model::{Blob, Problem, Result};

/// What each stored file was when it was last copied.
type Index = HashMap<String, (Stamp, Blob)>;

pub struct StoredFiles<'a> {
    store: &'a Store,
    problem: &'a Problem,
    key: Key,
    known: Index,
    copied: Mutex<Index>,
}

impl<'a> StoredFiles<'a> {
    pub fn new(store: &'a Store, problem: &'a Problem, samples_only: bool) -> Self {
        let place = problem.folder.disk_path().and_then(|folder| folder.canonicalize().ok());
        let place = place.map(PathBuf::into_os_string);
        let key = Key::new("stored tests", (place, problem.binary, samples_only));
        let known = store.recall(&key).unwrap_or_default();
        Self { store, problem, key, known, copied: Mutex::default() }
    }

    pub fn copy(&self, file: &str) -> Result<Blob> {
        let Self { store, problem, .. } = *self;
        let path = problem.folder.path_of(file);
        let metadata = problem.folder.disk_path().and_then(|_| path.metadata().ok());
        if let Some((known, blob)) = self.known.get(file)
            && Some(*known) == metadata.as_ref().map(stamp)
            && store.has(blob)
        {
            return Ok(blob.clone());
        }
        let raw = problem.folder.open_test(file)?;
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
        let blob = store.put(problem.test_content(raw))?;
        // A file changed this recently could change again within one tick of its disk's clock.
        if let Some(metadata) = metadata.filter(|metadata| metadata.ctime() + 2 < started) {
            lock(&self.copied).insert(file.to_owned(), (stamp(&metadata), blob.clone()));
        }
        Ok(blob)
    }

    /// Saves the index for the next time.
    pub fn remember(mut self) -> Result<()> {
        let mut copied = lock(&self.copied);
        if !copied.is_empty() {
            self.known.extend(copied.drain());
            self.store.remember(&self.key, &self.known)?;
        }
        Ok(())
    }
}
