//! Which problem each source was started for: one small file for each, named after its path.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use agon_judge::Problem;

/// Notes the absolute path of the problem's folder, or the id of a bundled one.
pub fn remember(data: &Path, source: &Path, problem: &Problem) -> io::Result<()> {
    let note = note_of(data, source)?;
    let place = match problem.folder.disk_path() {
        Some(folder) => std::path::absolute(folder)?,
        None => PathBuf::from(&problem.id),
    };
    fs::create_dir_all(note.parent().unwrap_or(data))?;
    fs::write(note, place.as_os_str().as_bytes())
}

pub fn recall(data: &Path, source: &Path) -> Option<PathBuf> {
    let place = note_of(data, source).and_then(fs::read).ok()?;
    (!place.is_empty()).then(|| OsString::from_vec(place).into())
}

fn note_of(data: &Path, source: &Path) -> io::Result<PathBuf> {
    let hash = blake3::hash(source.canonicalize()?.as_os_str().as_bytes()).to_hex();
    Ok(data.join("started/v1").join(&hash[..32]))
}
