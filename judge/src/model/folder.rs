//! A folder on disk or inside the executable, so that bundled and coaches' problems share a loader.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use agon_sandbox::ByteSize;

use super::file_name::is_litter;
use super::limits::MAX_TEST_SIZE;
use super::{Error, Result, msg, text};

/// The files of one program or one test. They reach the sandbox together, as descriptors.
const MOST_BELOW: usize = 100;

/// Files built into the executable: paths with `/`, and contents.
pub type Bundle = &'static [(&'static str, &'static [u8])];

/// A folder to read from, on disk or in a [`Bundle`].
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    bundle: Option<Bundle>,
}

/// A file or a folder within a [`Folder`].
pub struct Entry {
    /// Its name, without a path.
    pub name: String,
    /// Whether it is a folder, or a link to one.
    pub is_folder: bool,
}

impl Folder {
    /// The folder at a path.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bundle: None }
    }

    /// The top folder of a bundle.
    pub fn bundled(bundle: Bundle) -> Self {
        Self { path: PathBuf::new(), bundle: Some(bundle) }
    }

    /// The folder at a path within this one.
    pub fn join(&self, name: &str) -> Self {
        Self { path: self.path_of(name), bundle: self.bundle }
    }

    /// Where it is, unless it is bundled.
    pub fn disk_path(&self) -> Option<&Path> {
        self.bundle.is_none().then_some(&self.path)
    }

    /// The last part of its path.
    pub fn name(&self) -> String {
        let own = || self.path.file_name().map(ToOwned::to_owned);
        let resolved = || Some(self.path.canonicalize().ok()?.file_name()?.to_owned());
        own().or_else(resolved).unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The path to open, and to show in messages.
    pub fn path_of(&self, name: &str) -> PathBuf {
        let mut path = self.path.clone();
        for part in Path::new(name).components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if self.bundle.is_some() => drop(path.pop()),
                _ => path.push(part),
            }
        }
        path
    }

    /// Whether a file lies at this path within it.
    pub fn has_file(&self, name: &str) -> bool {
        match self.bundle {
            Some(_) => self.open(name).is_ok(),
            None => self.path_of(name).is_file(),
        }
    }

    /// What lies directly in a sub-folder, in natural order, without editors' and systems' litter.
    /// A missing folder is empty.
    pub fn list(&self, name: &str) -> Result<Vec<Entry>> {
        let path = self.path_of(name);
        let mut entries = match self.bundle {
            Some(bundle) => {
                // As text: comparing paths would take most of the time of listing a course.
                let prefix = path.join("").to_string_lossy().into_owned();
                bundle.iter().filter_map(|(file, _)| bundled_entry(file, &prefix)).collect()
            }
            None => disk_entries(&path).map_err(|error| Error::unreadable(&path, &error))?,
        };
        entries.retain(|entry| !is_litter(&entry.name));
        entries.sort_by(|a, b| natord::compare(&a.name, &b.name).then_with(|| a.name.cmp(&b.name)));
        entries.dedup_by(|a, b| a.name == b.name);
        Ok(entries)
    }

    pub(crate) fn files_in(&self, name: &str) -> Result<Vec<String>> {
        let files = self.list(name)?.into_iter().filter(|entry| !entry.is_folder);
        Ok(files.map(|entry| entry.name).collect())
    }

    /// The paths, from a sub-folder, of the files in it and in its folders, the nearest first.
    pub fn files_below(&self, name: &str) -> Result<Vec<String>> {
        let mut files = Vec::new();
        let mut folders = vec![String::new()];
        let mut searched = 0;
        while let Some(folder) = folders.get(searched).cloned() {
            for entry in self.join(name).list(&folder)? {
                if entry.is_folder {
                    folders.push(format!("{folder}{}/", entry.name))
                } else {
                    files.push(format!("{folder}{}", entry.name))
                }
            }
            searched += 1;
            if files.len() + folders.len() > MOST_BELOW {
                let message = msg!("folder-too-full", limit = MOST_BELOW);
                return Err(Error::user(message).in_file(&self.path_of(name)));
            }
        }
        Ok(files)
    }

    /// A file's bytes, as they are.
    pub fn open(&self, name: &str) -> Result<Box<dyn Read + Send>> {
        let path = self.path_of(name);
        let opened = || -> io::Result<Box<dyn Read + Send>> {
            if let Some(bundle) = self.bundle {
                let found = bundle.iter().find(|(file, _)| path.as_os_str() == *file);
                return Ok(Box::new(found.ok_or(io::ErrorKind::NotFound)?.1));
            }
            // Opening a FIFO would wait for ever.
            match fs::metadata(&path)?.file_type() {
                kind if kind.is_file() => Ok(Box::new(File::open(&path)?)),
                kind if kind.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
                _ => Err(io::Error::other("not a regular file")),
            }
        };
        opened().map_err(|error| Error::unreadable(&path, &error))
    }

    /// As [`Self::open`], but refuses at once a file that is too large to be a test.
    pub(crate) fn open_test(&self, name: &str) -> Result<Box<dyn Read + Send>> {
        let path = self.path_of(name);
        if self.bundle.is_none() && path.metadata().is_ok_and(|file| file.len() > MAX_TEST_SIZE.0) {
            return Err(Error::user(msg!("file-too-large", limit = MAX_TEST_SIZE)).in_file(&path));
        }
        self.open(name)
    }

    /// A whole file of at most `limit` bytes, with LF line ends and no BOM.
    pub(crate) fn read(&self, name: &str, limit: ByteSize) -> Result<Vec<u8>> {
        let path = self.path_of(name);
        let mut bytes = Vec::new();
        let mut reader = text::normalized(self.open(name)?).take(limit.0 + 1);
        reader.read_to_end(&mut bytes).map_err(|error| Error::unreadable(&path, &error))?;
        if bytes.len() as u64 > limit.0 {
            return Err(Error::user(msg!("file-too-large", limit)).in_file(&path));
        }
        Ok(bytes)
    }

    /// A text file of at most 1 MiB.
    pub fn read_text(&self, name: &str) -> Result<String> {
        String::from_utf8(self.read(name, ByteSize::mib(1))?).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
            Error::user(msg!("file-not-utf8", line)).in_file(&self.path_of(name))
        })
    }
}

fn bundled_entry(file: &str, prefix: &str) -> Option<Entry> {
    let mut parts = file.strip_prefix(prefix)?.split('/');
    Some(Entry { name: parts.next()?.to_owned(), is_folder: parts.next().is_some() })
}

fn disk_entries(path: &Path) -> io::Result<Vec<Entry>> {
    let listing = match fs::read_dir(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing?,
    };
    let entry = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let kind = entry.file_type()?;
        let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
        Ok(Entry { name: entry.file_name().to_string_lossy().into_owned(), is_folder })
    };
    listing.map(entry).collect()
}
