//! Builds: folders of files that a program runs from.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use super::{BUILDS, Blob, Key, Store, UNFINISHED, copy_hashing, holds, replace};

#[derive(Debug)]
pub struct Build {
    pub folder: PathBuf,
    pub log: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    files: Vec<(String, Blob)>,
    log: String,
}

impl Store {
    pub fn build(&self, key: &Key) -> Option<Build> {
        let record: Record = self.recall(key)?;
        let folder = self.build_folder(&record);
        record.is_in(&folder).then_some(Build { folder, log: record.log })
    }

    /// Where [`Self::build`] is likely to find it, without the cost of hashing it.
    pub fn unchecked_build(&self, key: &Key) -> Option<PathBuf> {
        Some(self.build_folder(&self.recall(key)?)).filter(|folder| folder.is_dir())
    }

    pub fn keep_build(
        &self,
        key: &Key,
        files: Vec<(String, File)>,
        log: String,
    ) -> io::Result<Build> {
        let unfinished = tempfile::tempdir_in(self.root.join(UNFINISHED))?;
        let mut record = Record { files: Vec::new(), log };
        for (name, mut file) in files {
            let path = unfinished.path().join(&name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            file.rewind()?;
            let blob = copy_hashing(
                file,
                &mut File::options().write(true).create_new(true).mode(0o555).open(path)?,
            )?;
            self.written.fetch_add(blob.size, Relaxed);
            record.files.push((name, blob));
        }
        record.files.sort_by(|a, b| a.0.cmp(&b.0));
        let folder = self.build_folder(&record);
        if fs::rename(unfinished.path(), &folder).is_err() && !record.is_in(&folder) {
            if !folder.is_dir() {
                let _ = fs::remove_file(&folder);
            }
            // Mended file by file, because another judge may have the folder mounted.
            for (name, _) in &record.files {
                let path = folder.join(name);
                fs::create_dir_all(path.parent().unwrap_or(&path))?;
                replace(&unfinished.path().join(name), &path)?;
            }
        }
        self.remember(key, &record)?;
        Ok(Build { folder, log: record.log })
    }

    /// Named by content, so that two judges whose compilers gave different bytes never clash.
    fn build_folder(&self, record: &Record) -> PathBuf {
        self.root.join(BUILDS).join(&Key::new("build", &record.files).0[..32])
    }
}

impl Record {
    fn is_in(&self, folder: &std::path::Path) -> bool {
        let is_runnable = |path: &PathBuf| {
            fs::metadata(path)
                .is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o100 != 0)
        };
        self.files.iter().all(|(name, blob)| {
            let path = folder.join(name);
            is_runnable(&path) && holds(&path, blob)
        })
    }
}
