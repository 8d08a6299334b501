//! Tells whether files are still as they were, from their sizes and dates, without reading them.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use agon_judge::{Folder, Problem};
use blake3::{Hash, Hasher};

/// Ends the walk of a problem whose links form a loop.
const MAX_DEPTH: usize = 8;

/// Changes with any file of the problem, or of a neighbour that it borrows from. A bundled problem
/// has no files: it changes with the [`executable`].
pub fn problem(problem: &Problem) -> Hash {
    let mut hasher = Hasher::new();
    hasher.update(problem.id.as_bytes());
    if let Some(folder) = problem.folder.disk_path() {
        stamp(folder, MAX_DEPTH, &mut hasher);
        let manifest = problem.folder.read_text("problem.toml").unwrap_or_default();
        // Listing a thousand neighbours for each problem would be slow.
        let neighbours = manifest.contains("../").then(|| problem.folder.list("..").ok());
        for neighbour in neighbours.flatten().unwrap_or_default() {
            let path = format!("../{}", neighbour.name);
            if manifest.contains(&path) {
                stamp(&folder.join(path), MAX_DEPTH, &mut hasher);
            }
        }
    }
    hasher.finalize()
}

/// Of Agon itself.
pub fn executable() -> Hash {
    let mut hasher = Hasher::new();
    stamp(Path::new("/proc/self/exe"), 0, &mut hasher);
    hasher.finalize()
}

fn stamp(path: &Path, depth: usize, hasher: &mut Hasher) {
    let Ok(file) = fs::metadata(path) else { return };
    if !file.is_dir() {
        let facts = (file.ino(), file.len(), file.modified().ok(), file.ctime(), file.ctime_nsec());
        hasher.update(format!("{facts:?}").as_bytes());
    } else if depth > 0 {
        for entry in Folder::on_disk(path).list("").unwrap_or_default() {
            hasher.update(entry.name.as_bytes());
            stamp(&path.join(entry.name), depth - 1, hasher);
        }
    }
}
