//! A temporary copy of a release's fixtures, in which Agon is run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::facts::Outcome;

/// Variables of the caller's that would change what Agon reads or prints.
const CLEARED: [&str; 5] = ["AGON_PROBLEMS", "LC_ALL", "LC_MESSAGES", "LANG", "NO_COLOR"];

/// The released binary, while its facts are being recorded.
pub fn recorded_binary() -> Option<PathBuf> {
    env::var_os("AGON_RECORD").map(PathBuf::from)
}

pub fn release_folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release)
}

pub struct Workspace(TempDir);

impl Workspace {
    /// Holds the files of all these folders together.
    pub fn new(folders: &[PathBuf]) -> Self {
        let workspace = Self(TempDir::new().unwrap());
        for folder in folders {
            write_files(workspace.path(), files_below(folder));
        }
        workspace
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Reads `[NAME=VALUE]... agon [ARGUMENT]... [< FILE]`, whose words hold no spaces.
    pub fn command(&self, line: &str) -> Command {
        let binary = recorded_binary().unwrap_or(env!("CARGO_BIN_EXE_agon").into());
        let mut command = Command::new(binary);
        command.current_dir(self.path()).stdin(Stdio::null());
        command.env("AGON_HOME", self.path().join("home"));
        for name in CLEARED {
            command.env_remove(name);
        }
        let mut words = line.split_whitespace();
        for setting in words.by_ref().take_while(|word| *word != "agon") {
            let (name, value) = setting.split_once('=').expect("NAME=VALUE or agon");
            command.env(name, value.replace("$PWD", self.path().to_str().unwrap()));
        }
        command.args(words.by_ref().take_while(|word| *word != "<"));
        if let Some(input) = words.next() {
            command.stdin(fs::File::open(self.path().join(input)).unwrap());
        }
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        let output = self.command(line).output().unwrap();
        let mut outcome = Outcome::of(&output.stdout)
            .with("@exit", output.status.code())
            .with("@coloured", output.stdout.contains(&0x1b));
        outcome.log += &String::from_utf8_lossy(&output.stderr);
        outcome
    }

    /// A file's content, or the names and one checksum of a folder's files.
    pub fn read(&self, name: &str) -> Outcome {
        let path = self.path().join(name);
        if path.is_file() {
            let bytes = fs::read(path).unwrap();
            let mut outcome = Outcome::of(&bytes).with("@exists", true);
            if name.ends_with(".csv") {
                outcome.document = csv_rows(&String::from_utf8_lossy(&bytes));
            }
            return outcome;
        } else if !path.exists() {
            return Outcome::default().with("@exists", false);
        }
        let files = files_below(&path);
        let names: Vec<_> = files.keys().map(|name| name.to_str().unwrap()).collect();
        let checksums = files.values().flat_map(|content| checksum(content).to_le_bytes());
        Outcome::default()
            .with("@exists", true)
            .with("@files", names.join(" "))
            .with("@checksum", format!("{:016x}", checksum(&checksums.collect::<Vec<_>>())))
    }

    pub fn save(&self, name: &str, outcome: &Outcome) {
        let text = outcome.outside["@text"].as_str().unwrap();
        write_files(self.path(), [(name.into(), text.into())].into());
    }

    /// Replaces `written` with the files that are not in `given`, the cache aside.
    pub fn save_new_files(&self, given: &Path, written: &Path) {
        let mut files = files_below(self.path());
        files.retain(|name, _| !given.join(name).exists() && !name.starts_with("home/cache"));
        if written.exists() {
            fs::remove_dir_all(written).unwrap();
        }
        write_files(written, files);
    }
}

/// By their paths from the folder. Links are followed.
fn files_below(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let content = fs::read(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
            files.insert(path.strip_prefix(folder).unwrap().to_owned(), content);
        }
    }
    files
}

fn write_files(folder: &Path, files: BTreeMap<PathBuf, Vec<u8>>) {
    for (name, content) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
}

/// Each row as an object, so that a new column breaks no fact. No fixture needs a quoted cell.
fn csv_rows(text: &str) -> Value {
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    // A fact's path holds no space.
    let header = lines.next().unwrap_or_default().replace(' ', "_");
    lines.map(|line| Value::from_iter(header.split(',').zip(line.split(',')))).collect()
}

/// FNV-1a, so that no pin depends on the hash that Agon uses.
fn checksum(bytes: &[u8]) -> u64 {
    let add = |sum: u64, byte: &u8| (sum ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, add)
}
