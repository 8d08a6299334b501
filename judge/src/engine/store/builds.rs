//! Builds: folders of files that a program runs from.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::stamp::{Stamp, stamp};
use super::{BUILDS, Key, Store, UNFINISHED, copy_hashing, holds, replace};
use crate::model::Blob;

/// A build, or the log of a compiler that refused.
pub type Compiled = std::result::Result<Arc<Build>, String>;

#[derive(Debug)]
pub struct Build {
    pub folder: PathBuf,
    pub log: String,
    /// The compiler's CPU time.
    pub cost: Duration,
    /// The headers that it was built from, beyond its own sources.
    pub system_files: Vec<String>,
    names: Vec<String>,
}

impl Build {
    /// Changes if any of it is removed or replaced. `None` while some of it is missing.
    pub fn state(&self) -> Option<Vec<Stamp>> {
        let paths = self.names.iter().map(|name| self.folder.join(name));
        paths.map(|path| path.metadata().ok().as_ref().map(stamp)).collect()
    }
}

/// The files outside the store that a compiler read. A build lasts only while they are unchanged.
#[derive(Default, Serialize, Deserialize)]
pub struct SystemFiles {
    paths: Vec<String>,
    state: String,
}

impl SystemFiles {
    pub fn read_since(mut paths: Vec<String>, started: SystemTime) -> Self {
        paths.sort();
        paths.dedup();
        let state = Self::state_of(&paths);
        let while_compiling = started..=SystemTime::now();
        let was_edited = paths.iter().flat_map(fs::metadata).any(|file| {
            let changed = Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32);
            while_compiling.contains(&(SystemTime::UNIX_EPOCH + changed))
        });
        // The compiler may have read either version, so this build is not used again.
        Self { paths, state: if was_edited { String::new() } else { state } }
    }

    fn are_unchanged(&self) -> bool {
        self.paths.is_empty() || Self::state_of(&self.paths) == self.state
    }

    fn state_of(paths: &[String]) -> String {
        let stamps = paths.iter().map(|path| fs::metadata(path).ok().as_ref().map(stamp));
        Key::new("system files", stamps.collect::<Vec<_>>()).0
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    files: Vec<(String, Blob)>,
    log: String,
    #[serde(default)]
    cost: Duration,
    read: SystemFiles,
}

impl Store {
    pub fn build(&self, key: &Key) -> Option<Build> {
        let record: Record = self.recall(key)?;
        if !record.read.are_unchanged() {
            self.forget(key);
            return None;
        }
        let folder = self.build_folder(&record);
        record.is_in(&folder).then(|| record.into_build(folder))
    }

    /// Where [`Self::build`] is likely to find it, without the cost of checking it.
    pub fn unchecked_build(&self, key: &Key) -> Option<PathBuf> {
        Some(self.build_folder(&self.recall(key)?)).filter(|folder| folder.is_dir())
    }

    /// Whoever is using it finds it gone, as after any damage.
    pub fn remove_build(&self, key: &Key) {
        if let Some(folder) = self.unchecked_build(key) {
            self.forget(key);
            // What stays is trimmed in time.
            let _ = fs::remove_dir_all(folder);
        }
    }

    pub fn keep_build(
        &self,
        key: &Key,
        files: Vec<(String, File)>,
        (log, cost): (String, Duration),
        read: SystemFiles,
    ) -> io::Result<Build> {
        let unfinished = tempfile::tempdir_in(self.root.join(UNFINISHED))?;
        let mut record = Record { files: Vec::new(), log, cost, read };
        for (name, mut file) in files {
            let path = unfinished.path().join(&name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            file.rewind()?;
            let mut copy = File::options().write(true).create_new(true).mode(0o555).open(path)?;
            let blob = copy_hashing(file, &mut copy)?;
            self.written.fetch_add(blob.size, Relaxed);
            record.files.push((name, blob));
        }
        record.files.sort_by(|a, b| a.0.cmp(&b.0));
        let folder = self.build_folder(&record);
        if fs::rename(unfinished.path(), &folder).is_err() && !record.is_in(&folder) {
            if !folder.is_dir() {
                let _ = fs::remove_file(&folder);
            }
            // Repaired file by file, because another judge may have the folder mounted.
            for (name, _) in &record.files {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap_or(&path))?;
                replace(&unfinished.path().join(name), &path)?;
            }
        }
        self.remember(key, &record)?;
        Ok(record.into_build(folder))
    }

    /// Named by content, so that two judges whose compilers gave different bytes never clash.
    fn build_folder(&self, record: &Record) -> PathBuf {
        self.root.join(BUILDS).join(&Key::new("build", &record.files).0[..32])
    }
}

impl Record {
    fn into_build(self, folder: PathBuf) -> Build {
        let names = self.files.into_iter().map(|(name, _)| name).collect();
        Build { folder, log: self.log, cost: self.cost, system_files: self.read.paths, names }
    }

    fn is_in(&self, folder: &std::path::Path) -> bool {
        let is_runnable =
            |path: &PathBuf| fs::metadata(path).is_ok_and(|file| file.mode() & 0o100 != 0);
        self.files.iter().all(|(name, blob)| {
            let path = folder.join(name);
            is_runnable(&path) && holds(&path, blob)
        })
    }
}
