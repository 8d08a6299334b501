//! The files that a class handed in, from a folder or a zip. Nothing is ever extracted.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use agon_judge::{Error, Message, Result, decode_file_name};
use zip::ZipArchive;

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
    archive: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

pub struct Item {
    /// From the top of the class, with `/`.
    pub path: String,
    pub kind: Kind,
}

pub enum Kind {
    Folder,
    File(PathBuf),
    Zipped(usize),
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
            let file = BufReader::new(File::open(path).map_err(unreadable)?);
            class
                .list(file)
                .map_err(|cause| Error::user(msg!("grade-not-zip", cause = cause)).in_file(path))?;
        }
        if class.items.len() > MAX_FILES {
            return Err(Error::user(msg!("grade-too-many", limit = MAX_FILES)).in_file(path));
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
                        Err(cause) => {
                            Kind::UnreadableFolder(msg!("grade-unreadable", cause = cause))
                        }
                    }
                }
                // A link could lead to a classmate's file or to the reference solution.
                _ => Kind::UnreadableFile(msg!("grade-not-regular")),
            };
            self.items.push(Item { path, kind });
        }
        Ok(())
    }

    fn list(&mut self, file: BufReader<File>) -> zip::result::ZipResult<()> {
        let archive = ZipArchive::new(file)?;
        for index in 0..archive.len().min(MAX_FILES + 1) {
            let entry = archive.by_index_data(index)?;
            let name = zipped_name(entry.name_raw());
            let parts = name.split('/').filter(|part| !["", "."].contains(part));
            let path = parts.collect::<Vec<_>>().join("/");
            let item = |kind| Item { path: path.clone(), kind };
            self.items.push(match () {
                () if path.is_empty() => continue,
                () if name.starts_with('/') || is_odd(&path) => Item {
                    path: name.chars().take(MAX_NAME).collect(),
                    kind: Kind::Foreign(msg!("grade-path-odd")),
                },
                () if is_litter(&path) => item(Kind::Litter),
                () if name.ends_with('/') => item(Kind::Folder),
                () if entry.is_symlink() => item(Kind::UnreadableFile(msg!("grade-not-regular"))),
                () => item(Kind::Zipped(index)),
            });
        }
        self.repeats_names = archive.has_duplicate_names();
        self.archive = Some(Mutex::new(archive));
        Ok(())
    }

    /// At most `most` bytes, whatever size a zip claims for the file.
    pub fn read(&self, item: &Item, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match (&item.kind, &self.archive) {
            (Kind::File(path), _) => File::open(path)?.take(most).read_to_end(&mut bytes)?,
            (Kind::Zipped(index), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                archive.by_index(*index)?.take(most).read_to_end(&mut bytes)?
            }
            _ => return Err(io::ErrorKind::InvalidInput.into()),
        };
        Ok(bytes)
    }
}

impl Item {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

pub fn zipped_name(raw: &[u8]) -> String {
    decode_file_name(raw).replace('\\', "/")
}

pub fn is_litter(path: &str) -> bool {
    path.split('/').any(|name| {
        (name.starts_with('.') && name != "..")
            || name.ends_with(":Zone.Identifier")
            || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
    })
}

fn is_odd(path: &str) -> bool {
    path.get(1..3) == Some(":/")
        || path.split('/').count() > MAX_DEPTH
        || path.split('/').any(|name| name == ".." || name.chars().count() > MAX_NAME)
}
