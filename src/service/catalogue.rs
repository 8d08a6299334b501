//! What lists show of each problem, without loading them all every time.
//!
//! Loading a problem reads its `problem.toml` and the names in its folders. So its summary is kept,
//! in memory and in the cache, until the date of that file or of one of those folders changes.
//! A score also rests on the tests, so the summary of a problem that has one follows every file.

use std::collections::HashMap;
use std::env;
use std::fs::{self, DirBuilder};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use agon_judge::{Folder, Locale, Problem, Result};
use serde::{Deserialize, Serialize};

use super::user_files;
use crate::record::fingerprint;
use crate::record::identity::{Identity, Known, subtask_points};
use crate::record::standing::Standing;

const FILE: &str = "catalogue.json";
const MANIFEST: &str = "problem.toml";
/// A problem with more is loaded every time. This also ends the walk where links form a loop.
const MOST_SOURCES: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    /// In the order of `Locale::ALL`.
    pub titles: [String; 2],
    pub topics: Vec<String>,
    pub difficulty: Option<usize>,
    pub max_score: f64,
    pub only_samples: bool,
    /// What it takes to find a score in the record. It is there once anybody has worked on it.
    pub scoring: Option<(Identity, Vec<(String, f64)>)>,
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
    #[serde(skip)]
    has_changed: bool,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The files and folders, within the problem's, that it was made from.
    sources: Vec<String>,
    stamp: u64,
    summary: Arc<Summary>,
}

impl Summary {
    fn of(problem: &Problem, record: Option<&Known>) -> Self {
        Self {
            id: problem.id.clone(),
            titles: Locale::ALL.map(|locale| problem.title.get(locale).to_owned()),
            topics: problem.topics.clone(),
            difficulty: problem.difficulty,
            max_score: problem.max_score(),
            only_samples: problem.has_only_samples(),
            scoring: record.map(|record| (record.identify(problem), subtask_points(problem))),
        }
    }

    pub fn title(&self, locale: Locale) -> &str {
        &self.titles[locale as usize]
    }
}

impl Catalogue {
    /// One for each folder, or why that problem does not load.
    pub fn summaries(
        &self,
        cache: &Path,
        folders: &[Folder],
        standing: &Standing,
    ) -> Vec<Result<Arc<Summary>>> {
        let mut saved = self.saved.lock().unwrap_or_else(PoisonError::into_inner);
        let saved = saved.get_or_insert_with(|| Saved::read(cache));
        let (touched, here) = (standing.touched_ids(), env::current_dir().unwrap_or_default());
        let summary = |folder: &Folder| {
            let id = folder.name();
            let record = touched.contains(id.as_str()).then_some(&standing.known);
            let place = folder.disk_path().map(|place| here.join(place));
            saved.summary(place.map_or(id, |it| it.to_string_lossy().into_owned()), folder, record)
        };
        let summaries = folders.iter().map(summary).collect();
        if std::mem::take(&mut saved.has_changed) {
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
            _ => Self { executable, ..Self::default() },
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

    /// With its `scoring`, if the record is given.
    fn summary(
        &mut self,
        key: String,
        folder: &Folder,
        record: Option<&Known>,
    ) -> Result<Arc<Summary>> {
        if let Some(entry) = self.entries.get(&key)
            && (record.is_none() || entry.summary.scoring.is_some())
            && stamp(folder, &entry.sources) == Some(entry.stamp)
        {
            return Ok(Arc::clone(&entry.summary));
        }
        // Before loading, so that a change made meanwhile outdates the entry.
        let sources = sources(folder, record.is_some());
        let stamped = sources.and_then(|all| Some((stamp(folder, &all)?, all)));
        let summary = Arc::new(Summary::of(&Problem::load(folder.clone())?, record));
        if let Some((stamp, sources)) = stamped {
            self.entries.insert(key, Entry { sources, stamp, summary: Arc::clone(&summary) });
            self.has_changed = true;
        }
        Ok(summary)
    }
}

/// Nothing if there are too many, or if it may borrow a file from a neighbour.
fn sources(folder: &Folder, with_every_file: bool) -> Option<Vec<String>> {
    if folder.disk_path().is_none() {
        return Some(Vec::new());
    } else if folder.read_text(MANIFEST).ok()?.contains("../") {
        return None;
    }
    let (mut found, mut unlisted) = (vec![MANIFEST.to_owned()], vec![String::new()]);
    while let Some(path) = unlisted.pop() {
        for entry in folder.list(&path).ok()? {
            if entry.is_folder {
                unlisted.push(format!("{path}{}/", entry.name));
            } else if with_every_file {
                found.push(format!("{path}{}", entry.name));
            }
        }
        found.push(path);
        if found.len() > MOST_SOURCES {
            return None;
        }
    }
    Some(found)
}

/// Nothing if one of them changed so lately that a second change might get the same date.
fn stamp(folder: &Folder, sources: &[String]) -> Option<u64> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?;
    let mut hasher = DefaultHasher::new();
    for source in sources {
        let file = fs::metadata(folder.disk_path()?.join(source)).ok()?;
        let changed = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
        // Some file systems count in whole seconds, or in twos.
        let tick = Duration::from_millis(if changed.subsec_nanos() == 0 { 2000 } else { 20 });
        if now.abs_diff(changed) < tick {
            return None;
        }
        (file.ino(), file.size(), changed, file.mtime()).hash(&mut hasher);
    }
    Some(hasher.finish())
}
