//! What each source was started from: one small file for each, named after its path, that holds
//! two paths with a zero byte between them.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf, absolute};
use std::{fs, io};

use agon_judge::Problem;

pub struct Started {
    /// The absolute path of the problem's folder, or the id of a bundled one.
    pub problem: PathBuf,
    /// The file that it was copied from, if the command named one.
    pub template: Option<PathBuf>,
}

pub fn remember(
    data: &Path,
    source: &Path,
    problem: &Problem,
    template: Option<&Path>,
) -> io::Result<()> {
    let note = note_of(data, source)?;
    let problem = problem.folder.disk_path().map_or(Ok(PathBuf::from(&problem.id)), absolute)?;
    let template = template.map(absolute).transpose()?.unwrap_or_default();
    fs::create_dir_all(note.parent().unwrap_or(data))?;
    fs::write(note, [problem.as_os_str().as_bytes(), template.as_os_str().as_bytes()].join(&0))
}

pub fn recall(data: &Path, source: &Path) -> Option<Started> {
    let note = note_of(data, source).and_then(fs::read).ok()?;
    let path = |bytes: &[u8]| (!bytes.is_empty()).then(|| PathBuf::from(OsStr::from_bytes(bytes)));
    let mut paths = note.split(|&byte| byte == 0).map(path);
    Some(Started { problem: paths.next()??, template: paths.next()? })
}

fn note_of(data: &Path, source: &Path) -> io::Result<PathBuf> {
    let hash = blake3::hash(source.canonicalize()?.as_os_str().as_bytes()).to_hex();
    Ok(data.join("started/v1").join(&hash[..32]))
}
