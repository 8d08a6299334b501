//! The files that a class handed in, from a folder or a zip. Nothing is ever extracted.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use agon_judge::{
    Archive, ArchiveEntry, ArchiveEntryKind, ArchiveError, Error, Message, Result,
    decode_file_name, is_litter,
};

use crate::messages::msg;

pub const MAX_FILES: usize = 100_000;
const MAX_DEPTH: usize = 16;
/// In characters.
const MAX_NAME: usize = 255;

pub struct Class {
    /// In natural order.
    pub items: Vec<Item>,
    /// Whether the zip hides some entries behind later ones of the same name.
    pub repeats_names: bool,
    archive: Option<Archive<File>>,
}

pub struct Item {
    /// From the top of the class, with `/`.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    Folder,
    File(PathBuf),
    Zipped(ArchiveEntry),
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
        let mut class = Self { items: Vec::new(), repeats_names: false, archive: None };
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
            class.items = archive.entries().iter().map(Item::zipped).collect();
            class.repeats_names = archive.repeats_names();
            class.archive = Some(archive);
        }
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

    /// At most `most` bytes, whatever size a zip claims for the file.
    pub fn read(&self, item: &Item, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match (&item.kind, &self.archive) {
            (Kind::File(path), _) => File::open(path)?.take(most).read_to_end(&mut bytes)?,
            (Kind::Zipped(entry), Some(archive)) => {
                archive.read(entry, |reader| reader.take(most).read_to_end(&mut bytes))?
            }
            _ => return Err(io::ErrorKind::InvalidInput.into()),
        };
        Ok(bytes)
    }
}

impl Item {
    fn zipped(entry: &ArchiveEntry) -> Self {
        if entry.leads_outside || is_odd(&entry.path) {
            let path = entry.path.chars().take(MAX_NAME).collect();
            return Self { path, kind: Kind::Foreign(msg!("grade-path-odd")) };
        }
        let kind = match entry.kind {
            _ if is_litter(&entry.path) => Kind::Litter,
            ArchiveEntryKind::Folder => Kind::Folder,
            ArchiveEntryKind::Link => Kind::UnreadableFile(msg!("grade-not-regular")),
            ArchiveEntryKind::File => Kind::Zipped(entry.clone()),
        };
        Self { path: entry.path.clone(), kind }
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

pub fn too_many() -> Error {
    Error::user(msg!("grade-too-many", limit = MAX_FILES))
}

fn is_odd(path: &str) -> bool {
    path.get(1..3) == Some(":/")
        || path.split('/').count() > MAX_DEPTH
        || path.split('/').any(|name| name.chars().count() > MAX_NAME)
}
