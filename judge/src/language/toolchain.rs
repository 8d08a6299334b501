//! Finds a language's real programs, and the folders that they need to see.

use std::collections::BTreeMap;
use std::io::{Read, Seek};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use serde::Serialize;
use wait_timeout::ChildExt;
use wildmatch::WildMatch;

use super::Language;
use crate::message::msg;
use crate::store::{Key, Store};
use crate::{Error, Result};

const PROBE_TIMEOUT: Duration = Duration::from_secs(30);
/// What makes a version manager's shim choose another toolchain.
const SHIM_VARIABLES: [&str; 5] =
    ["RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "PYENV_ROOT", "PYENV_VERSION", "PATH"];
const SHIM_FILES: [&str; 3] = [".rustup/settings.toml", ".pyenv/version", ".tool-versions"];

/// Serialises to something that changes whenever one of its programs does.
#[derive(Debug, Default, Serialize)]
pub struct Toolchain {
    programs: BTreeMap<String, (String, Stamp)>,
    #[serde(skip)]
    pub readable: Vec<PathBuf>,
}

/// A file's size, inode and dates.
pub type Stamp = (u64, u64, i64, i64, i64, i64);

pub fn stamp(file: &fs::Metadata) -> Stamp {
    (file.len(), file.ino(), file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec())
}

impl Toolchain {
    pub fn find(language: &Language, store: &Store) -> Result<Self> {
        let commands = [&language.compile, &language.run];
        let names = commands
            .into_iter()
            .filter_map(|command| command.first())
            .filter(|name| !name.contains('{'));
        let mut toolchain = Self::default();
        for name in names.chain(&language.also_needs) {
            let missing = || {
                let error =
                    Error::user(msg!("compiler-missing", language = language.name, program = name));
                if language.install.is_empty() {
                    error
                } else {
                    error.note(msg!("install-with", command = language.install))
                }
            };
            let mut found = on_path(name).ok_or_else(missing)?;
            if let Some(probe) = language.locate.get(name) {
                found = locate(name, probe, store).ok_or_else(missing)?;
            }
            let real = resolve(&found).ok_or_else(missing)?;
            toolchain
                .readable
                .extend([&found, &real].into_iter().flat_map(|program| installation(program)));
            let identity = fs::metadata(&real).map_err(|_| missing())?;
            toolchain
                .programs
                .insert(name.clone(), (real.to_string_lossy().into_owned(), stamp(&identity)));
        }
        toolchain.readable.extend(language.readable.iter().flat_map(|pattern| matching(pattern)));
        toolchain.readable.dedup();
        Ok(toolchain)
    }

    /// The real path of a program that the language names, or else the word itself.
    pub fn program<'a>(&'a self, word: &'a str) -> &'a str {
        self.programs.get(word).map_or(word, |(path, _)| path)
    }

    /// The `PATH` in which a compiler looks for its assembler and linker.
    pub fn search_path(&self) -> String {
        let folders =
            self.programs.values().filter_map(|(path, _)| Path::new(path).parent()?.to_str());
        folders.chain(["/usr/local/bin", "/usr/bin", "/bin"]).collect::<Vec<_>>().join(":")
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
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

/// Follows links, but keeps a name such as `clang++` that tells the program how to behave.
fn resolve(program: &Path) -> Option<PathBuf> {
    let real = program.canonicalize().ok()?;
    let namesake = real.with_file_name(program.file_name()?);
    Some(if namesake.canonicalize().is_ok_and(|target| target == real) { namesake } else { real })
}

/// Asks a shim, such as rustup's or pyenv's, where the real program is. Shims fork and are slow.
fn locate(name: &str, probe: &[String], store: &Store) -> Option<PathBuf> {
    let shim = on_path(probe.first()?)?;
    let home = env::home_dir().unwrap_or_default();
    let files = SHIM_FILES.iter().map(|file| home.join(file)).chain([shim.clone()]);
    let stamps: Vec<_> = files.map(|file| fs::metadata(file).ok().as_ref().map(stamp)).collect();
    // The date covers version managers whose settings we do not know.
    let day = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs() / 86_400;
    let key = Key::new("locate", (probe, stamps, SHIM_VARIABLES.map(env::var_os), day));
    if let Some(known) = store.recall::<PathBuf>(&key).filter(|known| known.is_file()) {
        return Some(known);
    }
    let printed = PathBuf::from(output_of(&shim, &probe[1..])?.lines().last()?);
    let real = if printed.is_dir() { printed.join("bin").join(name) } else { printed };
    let _ = store.remember(&key, &real);
    Some(real)
}

/// Runs one of the user's own tools, on no input of anyone else's, so it needs no sandbox.
fn output_of(program: &Path, args: &[String]) -> Option<String> {
    let mut output = crate::capture::memory_file().ok()?;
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

/// The folders of the installation that a program belongs to. Never the user's own.
fn installation(program: &Path) -> Vec<PathBuf> {
    let Some(folder) = program.parent().and_then(|folder| folder.canonicalize().ok()) else {
        return Vec::new();
    };
    let prefix = if folder.ends_with("bin") { folder.parent().unwrap_or(&folder) } else { &folder };
    let home = env::home_dir().and_then(|home| home.canonicalize().ok()).unwrap_or_default();
    let is_shared = home.starts_with(prefix)
        || prefix.components().count() <= 2
        || [".local", ".cargo"].iter().any(|name| prefix.ends_with(name));
    match program.file_name() {
        _ if prefix.starts_with("/usr") => Vec::new(),
        Some(name) if is_shared => ["lib", "lib64", "libexec", "include"]
            .map(|part| prefix.join(part))
            .into_iter()
            .chain([folder.join(name)])
            .collect(),
        _ => vec![prefix.to_owned()],
    }
}

/// The paths that match a pattern with wildcards in its last name.
fn matching(pattern: &str) -> Vec<PathBuf> {
    let Some((folder, name)) = pattern.trim_end_matches('/').rsplit_once('/') else {
        return Vec::new();
    };
    let Ok(folder) = Path::new(&format!("{folder}/")).canonicalize() else { return Vec::new() };
    let name = WildMatch::new(name);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = entries
        .filter(|entry| name.matches(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path());
    found.flat_map(|path| path.canonicalize().into_iter().chain([path])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_in_the_home_folder_does_not_open_it() {
        let home = env::home_dir().unwrap().canonicalize().unwrap();
        let granted = installation(&home.join("compiler"));
        assert!(
            granted.contains(&home.join("compiler"))
                && !granted.iter().any(|path| home.starts_with(path))
        );
    }
}
