//! Finds a language's real programs, and the folders that they need to see.

pub mod exposed;
mod locate;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Serialize;

use self::locate::on_path;
use super::store::stamp::{Stamp, stamp};
use super::store::{Key, Store};
use crate::model::{Error, Language, Result, msg};

/// Serialises to something that changes whenever one of its programs does.
#[derive(Debug, Default, Serialize)]
pub struct Toolchain {
    programs: BTreeMap<String, (String, Stamp)>,
    #[serde(skip)]
    pub readable: Vec<PathBuf>,
    /// The folders of installed packages, in the order in which they are searched.
    #[serde(skip)]
    pub libraries: Vec<String>,
}

impl Toolchain {
    pub fn find(language: &Language, store: &Store) -> Result<Self> {
        let mut toolchain = Self::default();
        for name in language.programs().chain(&language.also_needs) {
            if toolchain.programs.contains_key(name) {
                continue;
            }
            let message = msg!("compiler-missing", language = language.name, program = name);
            let missing = || language.with_install_note(Error::user(message.clone()));
            let mut found = on_path(name).ok_or_else(missing)?;
            if let Some(probe) = language.locate.get(name) {
                let location = locate::locate(name, probe, store).ok_or_else(missing)?;
                found = location.program(name);
                toolchain.libraries.extend(location.real_libraries());
            }
            let real = resolve(&found).ok_or_else(missing)?;
            toolchain.readable.extend(installation(&found));
            toolchain.readable.extend(installation(&real));
            let identity = stamp(&fs::metadata(&real).map_err(|_| missing())?);
            let path = real.to_string_lossy().into_owned();
            toolchain.programs.insert(name.clone(), (path, identity));
        }
        toolchain.readable.extend(exposed::paths(language));
        toolchain.readable.extend(toolchain.libraries.iter().map(PathBuf::from));
        toolchain.readable.dedup();
        Ok(toolchain)
    }

    /// The real path of a program that the language names, or else the word itself.
    pub fn program<'a>(&'a self, word: &'a str) -> &'a str {
        self.programs.get(word).map_or(word, |(path, _)| path)
    }

    /// The first number with a dot in what the language's first program says to `--version`.
    pub fn version(&self, language: &Language, store: &Store) -> Option<String> {
        let key = Key::new("version", self);
        store.recall(&key).or_else(|| {
            let program = self.program(language.programs().next()?);
            let printed = locate::output_of(program.as_ref(), &["--version".to_owned()])?;
            let numbers = printed.split(|c: char| !c.is_ascii_digit() && c != '.');
            let version = numbers.map(|one| one.trim_matches('.')).find(|one| one.contains('.'))?;
            let _ = store.remember(&key, &version);
            Some(version.to_owned())
        })
    }

    /// The `PATH` in which a compiler looks for its assembler and linker.
    pub fn search_path(&self) -> String {
        let folders =
            self.programs.values().filter_map(|(path, _)| Path::new(path).parent()?.to_str());
        folders.chain(["/usr/local/bin", "/usr/bin", "/bin"]).collect::<Vec<_>>().join(":")
    }
}

/// Follows links, but keeps a name such as `clang++` that tells the program how to behave.
fn resolve(program: &Path) -> Option<PathBuf> {
    let real = program.canonicalize().ok()?;
    let namesake = real.with_file_name(program.file_name()?);
    Some(if namesake.canonicalize().is_ok_and(|target| target == real) { namesake } else { real })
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
        Some(name) if is_shared => {
            let parts = ["lib", "lib64", "libexec", "include"].map(|part| prefix.join(part));
            [&parts[..], &[folder.join(name)]].concat()
        }
        _ => vec![prefix.to_owned()],
    }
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
