//! What lists show of each problem, without loading them all every time.
//!
//! Loading a problem reads its `problem.toml` and the names in its folders. So its summary is kept,
//! in memory and in the cache, until the date of that file or of one of those folders changes.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{self, Path};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use agon_judge::{Folder, Locale, Problem, Result};
use serde::{Deserialize, Serialize};

use super::user_files;
use crate::record::fingerprint;

const FILE: &str = "catalogue.json";
/// A problem with more is loaded every time. This also ends the walk where links form a loop.
const MOST_FOLDERS: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    /// In the order of `Locale::ALL`.
    pub titles: [String; 2],
    pub topics: Vec<String>,
    pub difficulty: Option<usize>,
    pub max_score: f64,
    pub only_samples: bool,
}

#[derive(Default)]
pub struct Catalogue {
    /// Read from the cache when it is first needed.
    saved: Mutex<Option<Saved>>,
}

#[derive(Default, Serialize, Deserialize)]
struct Saved {
    /// Another Agon may have other bundled problems, other rules, or another format of this file.
    executable: String,
    /// By the folder's absolute path, or by the id of a bundled problem.
    entries: HashMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The files and folders, within the problem's, that it was made from.
    sources: Vec<String>,
    stamp: u64,
    summary: Arc<Summary>,
}

impl Summary {
    fn of(problem: &Problem) -> Self {
        Self {
            id: problem.id.clone(),
            titles: Locale::ALL.map(|locale| problem.title.get(locale).to_owned()),
            topics: problem.topics.clone(),
            difficulty: problem.difficulty,
            max_score: problem.max_score(),
            only_samples: problem.has_only_samples(),
        }
    }

    pub fn title(&self, locale: Locale) -> &str {
        &self.titles[locale as usize]
    }
}

impl Catalogue {
    /// One for each folder, or why that problem does not load.
    pub fn summaries(&self, cache: &Path, folders: &[Folder]) -> Vec<Result<Arc<Summary>>> {
        let mut saved = self.saved.lock().unwrap_or_else(PoisonError::into_inner);
        let saved = saved.get_or_insert_with(|| Saved::read(cache));
        let mut has_changed = false;
        let summaries = folders.iter().map(|one| saved.summary(one, &mut has_changed)).collect();
        if has_changed {
            // Without the file, the next command is only slower.
            let _ = saved.write(cache);
        }
        summaries
    }
}

impl Saved {
    fn read(cache: &Path) -> Self {
        let executable = fingerprint::executable().to_string();
        let bytes = fs::read(cache.join(FILE)).unwrap_or_default();
        match serde_json::from_slice::<Self>(&bytes) {
            Ok(saved) if saved.executable == executable => saved,
            _ => Self { executable, entries: HashMap::new() },
        }
    }

    fn write(&mut self, cache: &Path) -> io::Result<()> {
        self.entries.retain(|key, _| !key.starts_with('/') || Path::new(key).exists());
        DirBuilder::new().recursive(true).mode(0o700).create(cache)?;
        let file = cache.join(FILE);
        let mut draft = user_files::draft_of(&file)?;
        draft.write_all(&serde_json::to_vec(self)?)?;
        draft.persist(file)?;
        Ok(())
    }

    fn summary(&mut self, folder: &Folder, has_changed: &mut bool) -> Result<Arc<Summary>> {
        let key = match folder.disk_path().and_then(|place| path::absolute(place).ok()) {
            Some(place) => place.to_string_lossy().into_owned(),
            None => folder.name(),
        };
        if let Some(entry) = self.entries.get(&key)
            && stamp(folder, &entry.sources) == Some(entry.stamp)
        {
            return Ok(Arc::clone(&entry.summary));
        }
        // Before loading, so that a change made meanwhile outdates the entry.
        let stamped = sources(folder).and_then(|all| Some((stamp(folder, &all)?, all)));
        let summary = Arc::new(Summary::of(&Problem::load(folder.clone())?));
        if let Some((stamp, sources)) = stamped {
            self.entries.insert(key, Entry { sources, stamp, summary: Arc::clone(&summary) });
            *has_changed = true;
        }
        Ok(summary)
    }
}

fn sources(folder: &Folder) -> Option<Vec<String>> {
    if folder.disk_path().is_none() {
        return Some(Vec::new());
    }
    let (mut found, mut unlisted) = (vec!["problem.toml".to_owned()], vec![String::new()]);
    while let Some(path) = unlisted.pop() {
        let inner = folder.list(&path).ok()?.into_iter().filter(|entry| entry.is_folder);
        unlisted.extend(inner.map(|entry| format!("{path}{}/", entry.name)));
        found.push(path);
        if found.len() > MOST_FOLDERS {
            return None;
        }
    }
    Some(found)
}

/// Nothing if one of them changed so lately that a second change might get the same date.
fn stamp(folder: &Folder, sources: &[String]) -> Option<u64> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?;
    let mut hasher = blake3::Hasher::new();
    for source in sources {
        let file = fs::metadata(folder.disk_path()?.join(source)).ok()?;
        let changed = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
        // Some file systems count in whole seconds, or in twos.
        let tick = Duration::from_millis(if changed.subsec_nanos() == 0 { 2000 } else { 20 });
        if now.abs_diff(changed) < tick {
            return None;
        }
        let facts = [file.ino(), file.size(), changed.as_nanos() as u64, file.mtime() as u64];
        hasher.update(facts.map(u64::to_le_bytes).as_flattened());
    }
    Some(u64::from_le_bytes(*hasher.finalize().as_bytes().first_chunk()?))
}
