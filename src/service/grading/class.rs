//! The files that a class handed in, from a folder or a zip. A zip among them counts as a folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_judge::{
    Archive, ArchiveEntry, ArchiveEntryKind, ArchiveError, Error, Message, Result,
    decode_file_name, is_litter,
};
use tempfile::{NamedTempFile, TempPath};

use crate::messages::msg;

const MAX_FILES: usize = 100_000;
const MAX_DEPTH: usize = 16;
/// In characters.
const MAX_NAME: usize = 255;
/// The class's own zip is not counted.
const MAX_ZIP_DEPTH: usize = 2;
/// In bytes, together.
const MAX_INNER_ZIPS: u64 = 2 << 30;

pub struct Class {
    /// In natural order.
    pub items: Vec<Item>,
    /// Whether the zip hides some entries behind later ones of the same name.
    pub repeats_names: bool,
    archive: Option<Archive<File>>,
    /// Copies of the zips that lie inside other zips, and their size together.
    copies: (Vec<TempPath>, u64),
}

pub struct Item {
    /// From the top of the class, with `/`.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    Folder,
    File(PathBuf),
    /// In the class's own zip, or else in the zip at this path.
    Zipped(ArchiveEntry, Option<Arc<Path>>),
    /// Left by an operating system or an editor.
    Litter,
    /// Not part of the class.
    Foreign(Message),
    UnreadableFile(Message),
    UnreadableFolder(Message),
}

impl Class {
    /// The folders of problems, which may lie among the students', are not entered.
    pub fn open(path: &Path, roots: impl Iterator<Item = PathBuf>) -> Result<Self> {
        let unreadable = |error| Error::unreadable(path, &error);
        let kind = fs::metadata(path).map_err(unreadable)?;
        let mut class = Self {
            items: Vec::new(),
            repeats_names: false,
            archive: None,
            copies: Default::default(),
        };
        if kind.is_dir() {
            let roots: Vec<_> = roots.flat_map(fs::canonicalize).collect();
            let top = path.canonicalize().map_err(unreadable)?;
            class.walk(&top, "", &roots).map_err(unreadable)?;
        } else if kind.is_file() {
            let refused = |error| match error {
                ArchiveError::TooManyEntries => too_many(),
                cause => Error::user(msg!("grade-not-zip", cause)),
            };
            let archive = Archive::open(File::open(path).map_err(unreadable)?, MAX_FILES)
                .map_err(|error| refused(error).in_file(path))?;
            class.items =
                archive.entries().iter().map(|entry| Item::zipped("", entry, None)).collect();
            class.repeats_names = archive.repeats_names();
            class.archive = Some(archive);
        }
        class.open_zips();
        if class.items.len() > MAX_FILES {
            return Err(too_many().in_file(path));
        }
        class.items.sort_by(|a, b| natord::compare(&a.path, &b.path).then(a.path.cmp(&b.path)));
        Ok(class)
    }

    fn walk(&mut self, folder: &Path, prefix: &str, roots: &[PathBuf]) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            if self.items.len() > MAX_FILES {
                break;
            }
            let entry = entry?;
            let path = prefix.to_owned() + &decode_file_name(entry.file_name().as_bytes());
            let kind = match entry.file_type()? {
                _ if is_litter(&path) => Kind::Litter,
                _ if is_odd(&path) => Kind::Foreign(msg!("grade-path-odd")),
                _ if roots.contains(&entry.path()) => Kind::Foreign(msg!("grade-shelf")),
                kind if kind.is_file() => Kind::File(entry.path()),
                kind if kind.is_dir() => {
                    match self.walk(&entry.path(), &format!("{path}/"), roots) {
                        Ok(()) => Kind::Folder,
                        Err(cause) => Kind::UnreadableFolder(msg!("grade-unreadable", cause)),
                    }
                }
                // A link could lead to a classmate's file or to the reference solution.
                _ => Kind::UnreadableFile(msg!("grade-not-regular")),
            };
            self.items.push(Item { path, kind });
        }
        Ok(())
    }

    fn open_zips(&mut self) {
        let mut newest = 0..0;
        for _ in 0..MAX_ZIP_DEPTH {
            newest = newest.end..self.items.len();
            for position in newest.clone() {
                let item = &self.items[position];
                let is_file = matches!(item.kind, Kind::File(_) | Kind::Zipped(..));
                if is_file && extension(&item.path) == "zip" && self.items.len() <= MAX_FILES {
                    let unreadable =
                        |cause: ArchiveError| Kind::UnreadableFile(msg!("grade-unreadable", cause));
                    self.items[position].kind = match self.add_contents(position) {
                        Ok(0) => Kind::UnreadableFile(msg!("grade-empty")),
                        Ok(_) => Kind::Folder,
                        Err(cause) => unreadable(cause),
                    };
                }
            }
        }
    }

    /// Says how many files the zip at this position holds.
    fn add_contents(&mut self, position: usize) -> std::result::Result<usize, ArchiveError> {
        let item = &self.items[position];
        let path: Arc<Path> = match &item.kind {
            Kind::File(path) => path.as_path().into(),
            _ => {
                let mut copy = NamedTempFile::new()?;
                let room = MAX_INNER_ZIPS.saturating_sub(self.copies.1);
                // What is cut short is no zip, and gets its note.
                let size =
                    self.with_reader(item, |zip| io::copy(&mut zip.take(room), &mut copy))?;
                let path = copy.path().into();
                self.copies.0.push(copy.into_temp_path());
                self.copies.1 += size;
                path
            }
        };
        let archive = Archive::open(File::open(&path)?, MAX_FILES)?;
        let prefix = format!("{}/", self.items[position].path);
        let inner =
            archive.entries().iter().map(|entry| Item::zipped(&prefix, entry, Some(path.clone())));
        let first = self.items.len();
        self.items.extend(inner);
        self.repeats_names |= archive.repeats_names();
        Ok(self.items[first..].iter().filter(|item| matches!(item.kind, Kind::Zipped(..))).count())
    }

    /// At most `most` bytes, whatever size a zip claims for the file.
    pub fn read(&self, item: &Item, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.with_reader(item, |reader| reader.take(most).read_to_end(&mut bytes))?;
        Ok(bytes)
    }

    fn with_reader<T>(
        &self,
        item: &Item,
        read: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<T> {
        match (&item.kind, &self.archive) {
            (Kind::File(path), _) => read(&mut File::open(path)?),
            // A class may have more zips than a process may keep open.
            (Kind::Zipped(entry, Some(zip)), _) => Archive::open(File::open(zip)?, MAX_FILES)
                .map_err(io::Error::other)?
                .read(entry, read),
            (Kind::Zipped(entry, None), Some(archive)) => archive.read(entry, read),
            _ => Err(io::ErrorKind::InvalidInput.into()),
        }
    }
}

impl Item {
    fn zipped(prefix: &str, entry: &ArchiveEntry, zip: Option<Arc<Path>>) -> Self {
        let path = format!("{prefix}{}", entry.path);
        if entry.leads_outside || is_odd(&path) {
            let path = path.chars().take(MAX_NAME).collect();
            return Self { path, kind: Kind::Foreign(msg!("grade-path-odd")) };
        }
        let kind = match entry.kind {
            _ if is_litter(&path) => Kind::Litter,
            ArchiveEntryKind::Folder => Kind::Folder,
            ArchiveEntryKind::Link => Kind::UnreadableFile(msg!("grade-not-regular")),
            ArchiveEntryKind::File => Kind::Zipped(entry.clone(), zip),
        };
        Self { path, kind }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn too_many() -> Error {
    Error::user(msg!("grade-too-many", limit = MAX_FILES))
}

fn is_odd(path: &str) -> bool {
    path.get(1..3) == Some(":/")
        || path.split('/').count() > MAX_DEPTH
        || path.split('/').any(|name| name.chars().count() > MAX_NAME)
}
