//! `agon test --watch`.
//!
//! The file itself is compared with what it was. The kernel's notices only make that prompt, since
//! on WSL's `/mnt/c` and on network folders none ever comes.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use agon_judge::{Error, Fault, Result};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::cli::exit::Status;
use crate::cli::render::style::{FAINT, paint};
use crate::cli::render::{self, Ui};
use crate::messages::{msg, say};
use crate::service::context::Context;

const POLL: Duration = Duration::from_millis(250);
/// An editor may save in several steps. The file must stay the same for this long.
const QUIET: Duration = Duration::from_millis(50);
const LARGEST_READ: u64 = 1 << 20;

#[derive(PartialEq)]
enum State {
    Missing,
    Empty,
    Saved { fingerprint: u64 },
}

/// Judges at once, and again after each save, until the command is cancelled. `own_files` gives
/// the headers or modules that the file uses, whose saves count too.
pub fn on_each_save(
    context: &Context,
    ui: Ui,
    file: &Path,
    own_files: impl Fn() -> Vec<PathBuf>,
    judge: impl Fn() -> Result<Status>,
) -> Result<Status> {
    if ui.json {
        return Err(Error::user(msg!("watch-json")));
    }
    let _watcher = wake_on_change(file);
    let mut judged = None;
    let mut used: Vec<(State, PathBuf)> = Vec::new();
    while !context.cancel.is_triggered() {
        let state = State::of(file);
        let is_unchanged = |(seen, path): &(State, PathBuf)| State::of(path) == *seen;
        if judged.as_ref() == Some(&state) && used.iter().all(is_unchanged) {
            thread::park_timeout(POLL);
            continue;
        }
        thread::sleep(QUIET);
        if State::of(file) != state {
            continue;
        }
        used = own_files().into_iter().map(|path| (State::of(&path), path)).collect();
        if judged.is_some() {
            render::print(&format!("\n{}\n", paint(FAINT, &"─".repeat(render::text::width()))));
        }
        let name = file.display();
        render::note(&match state {
            State::Missing => say!(ui, "watch-missing", file = name),
            State::Empty => say!(ui, "watch-empty", file = name),
            State::Saved { .. } => {
                match judge() {
                    Err(error) if error.fault() == Fault::Cancelled => return Err(error),
                    Err(error) => ui.show_failure(&error),
                    Ok(_) => {}
                }
                render::output::check()?;
                say!(ui, "watch-waiting", file = name)
            }
        });
        judged = Some(state);
    }
    Ok(Status::Interrupted)
}

/// Watches the folder, since an editor that replaces the file would end a watch on the file.
fn wake_on_change(file: &Path) -> Option<RecommendedWatcher> {
    let file = file.canonicalize().or_else(|_| std::path::absolute(file)).ok()?;
    let folder = if file.is_dir() { &file } else { file.parent()? };
    let sleeper = thread::current();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Looking at the file is an event too.
        if event.is_ok_and(|event| !event.kind.is_access()) {
            sleeper.unpark();
        }
    })
    .ok()?;
    watcher.watch(folder, RecursiveMode::NonRecursive).ok()?;
    Some(watcher)
}

impl State {
    /// Of a file, or of a folder of outputs.
    fn of(path: &Path) -> Self {
        let Ok(metadata) = fs::metadata(path) else { return Self::Missing };
        let files = match fs::read_dir(path) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(_) if metadata.len() == 0 => return Self::Empty,
            Err(_) => vec![path.to_owned()],
        };
        let mut hasher = DefaultHasher::new();
        for file in files {
            let Ok(found) = fs::metadata(&file) else { continue };
            (file, found.ino(), found.len(), found.modified().ok()).hash(&mut hasher);
        }
        // Some file systems keep times too coarsely to tell two saves apart.
        if metadata.is_file() && metadata.len() <= LARGEST_READ {
            fs::read(path).ok().hash(&mut hasher);
        }
        Self::Saved { fingerprint: hasher.finish() }
    }
}
