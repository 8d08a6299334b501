//! Asks a shim, such as rustup's, pyenv's or jenv's, where the real program is. Shims fork and are
//! slow, so the answer is kept for the day.

use std::io::{Read, Seek};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use serde::{Deserialize, Serialize};
use wait_timeout::ChildExt;

use crate::engine::capture;
use crate::engine::store::stamp::stamp;
use crate::engine::store::{Key, Store};

const PROBE_TIMEOUT: Duration = Duration::from_secs(30);
const PYTHON_LOCATOR: &str = include_str!("../../../languages/python_locator.py");
/// What makes a version manager's shim choose another toolchain.
#[rustfmt::skip]
const SHIM_VARIABLES: [&str; 9] = [
    "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "PYENV_ROOT", "PYENV_VERSION", "PYTHONUSERBASE",
    "JENV_VERSION", "JAVA_HOME", "HOME", "PATH",
];
const SHIM_FILES: [&str; 4] =
    [".rustup/settings.toml", ".pyenv/version", ".jenv/version", ".tool-versions"];

#[derive(Serialize, Deserialize)]
pub struct Location {
    /// The program, or the folder above its `bin`.
    path: PathBuf,
    libraries: Vec<PathBuf>,
}

impl Location {
    pub fn program(&self, name: &str) -> PathBuf {
        if self.path.is_dir() { self.path.join("bin").join(name) } else { self.path.clone() }
    }

    /// Those that exist today, without links, which the sandbox would not follow.
    pub fn real_libraries(&self) -> Vec<String> {
        let real = self.libraries.iter().flat_map(fs::canonicalize);
        real.flat_map(|folder| folder.into_os_string().into_string()).collect()
    }
}

pub fn locate(name: &str, probe: &[String], store: &Store) -> Option<Location> {
    let probe: Vec<_> =
        probe.iter().map(|word| word.replace("{python_locator}", PYTHON_LOCATOR)).collect();
    let asked = on_path(probe.first()?)?;
    let home = env::home_dir().unwrap_or_default();
    let files = SHIM_FILES.iter().map(|file| home.join(file)).chain(on_path(name));
    let stamps: Vec<_> = files.map(|file| fs::metadata(file).ok().as_ref().map(stamp)).collect();
    // The date covers version managers whose settings we do not know.
    let day = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs() / 86_400;
    let key = Key::new("locate", (&probe, stamps, SHIM_VARIABLES.map(env::var_os), day));
    let is_there = |known: &Location| known.program(name).is_file();
    if let Some(known) = store.recall(&key).filter(is_there) {
        return Some(known);
    }
    let printed = output_of(&asked, &probe[1..])?;
    let libraries = printed.lines().filter_map(|line| line.strip_prefix("library "));
    let location = Location {
        path: printed.lines().last()?.into(),
        libraries: libraries.map(PathBuf::from).collect(),
    };
    let _ = store.remember(&key, &location);
    Some(location)
}

/// Runs one of the user's own tools, on no input of anyone else's, so it needs no sandbox.
pub fn output_of(program: &Path, args: &[String]) -> Option<String> {
    let mut output = capture::memory_file().ok()?;
    let mut command = Command::new(program);
    // Away from the current folder, whose files could steer a shim.
    command.args(args).current_dir("/").stdin(Stdio::null()).stderr(Stdio::null());
    let mut child = command.stdout(output.try_clone().ok()?).spawn().ok()?;
    let Ok(Some(status)) = child.wait_timeout(PROBE_TIMEOUT) else {
        let _ = child.kill().and_then(|()| child.wait());
        return None;
    };
    let mut text = String::new();
    output.rewind().and_then(|()| output.read_to_string(&mut text)).ok()?;
    status.success().then_some(text)
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let is_program = |path: &PathBuf| {
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
    };
    // These stand in for the compiler, and want a cache or a network of their own.
    let is_wrapper = |path: &PathBuf| {
        path.canonicalize().is_ok_and(|real| {
            ["ccache", "sccache", "distcc"].iter().any(|name| real.ends_with(name))
        })
    };
    let path = env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
    env::split_paths(&path)
        .map(|folder| folder.join(name))
        .find(|path| path.is_absolute() && is_program(path) && !is_wrapper(path))
}
