//! The index of an untrusted folder or zip. Nothing is extracted, and links are followed within the
//! index rather than by the kernel, so no path can lead outside.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use agon_sandbox::ByteSize;
use zip::ZipArchive;

use crate::engine::parallel::lock;
use crate::model::text::decode_file_name;
use crate::model::{Error, Message, Result, msg};

pub const MAX_FILES: usize = 250_000;
pub const MAX_SIZE: ByteSize = ByteSize::mib(16 << 10);
pub const MAX_DEPTH: usize = 32;
const MAX_LINKS: usize = 40;
const MAX_PATH: usize = 4096;

pub struct Tree {
    /// For messages.
    pub origin: PathBuf,
    /// Each folder's entries, by its path. The top's is empty.
    folders: BTreeMap<String, BTreeMap<String, Node>>,
    archive: Option<Mutex<ZipArchive<BufReader<File>>>>,
    pub count: usize,
    pub size: u64,
}

#[derive(Clone)]
pub enum Node {
    Folder,
    File {
        place: Place,
        size: u64,
    },
    /// A target that starts with `/` starts from the top.
    Link(String),
    /// A device, a pipe, or an absolute link that leads outside.
    Foreign,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    Disk(PathBuf),
    Zipped(usize),
}

pub fn joined(folder: &str, name: &str) -> String {
    let slash = if folder.is_empty() || name.is_empty() { "" } else { "/" };
    format!("{folder}{slash}{name}")
}

impl Tree {
    pub fn open(path: &Path) -> Result<Self> {
        let unreadable = |error| Error::unreadable(path, &error);
        let kind = fs::metadata(path).map_err(unreadable)?;
        if kind.is_file() {
            return Self::zipped(path, File::open(path).map_err(unreadable)?);
        }
        let mut tree = Self::empty(path);
        let top = path.canonicalize().map_err(unreadable)?;
        tree.walk(&top, &top, "")?;
        Ok(tree)
    }

    pub fn zipped(origin: &Path, file: File) -> Result<Self> {
        let mut tree = Self::empty(origin);
        let refused = |message| Error::user(message).in_file(origin);
        let damaged =
            |cause: &dyn std::fmt::Display| refused(msg!("import-not-zip", cause = cause));
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|cause| damaged(&cause))?;
        if archive.len() > MAX_FILES {
            return Err(refused(msg!("import-too-many", limit = MAX_FILES)));
        }
        if archive.has_duplicate_names() {
            return Err(refused(msg!("import-names-repeat")));
        }
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|cause| damaged(&cause))?;
            let name = decode_file_name(entry.name_raw()).replace('\\', "/");
            let size = entry.size();
            let is_link = entry.is_symlink();
            drop(entry);
            let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            let is_rooted = name.starts_with('/') || name.get(1..3) == Some(":/");
            if (is_rooted && !parts.is_empty()) || parts.contains(&"..") || name.contains('\0') {
                return Err(refused(msg!("import-path-outside", path = name)));
            }
            if parts.len() > MAX_DEPTH || name.len() > MAX_PATH {
                return Err(refused(msg!("import-too-deep", limit = MAX_DEPTH)));
            }
            let Some((last, parents)) = parts.split_last() else { continue };
            let node = if name.ends_with('/') {
                Node::Folder
            } else if is_link {
                let mut target = Vec::new();
                let entry = archive.by_index(index).map_err(|cause| damaged(&cause))?;
                let read = entry.take(MAX_PATH as u64).read_to_end(&mut target);
                read.map_err(|cause| damaged(&cause))?;
                if target.starts_with(b"/") {
                    Node::Foreign
                } else {
                    Node::Link(decode_file_name(&target))
                }
            } else {
                Node::File { place: Place::Zipped(index), size }
            };
            let mut folder = String::new();
            for parent in parents {
                tree.add(&folder, parent, Node::Folder)?;
                folder = joined(&folder, parent);
            }
            tree.add(&folder, last, node)?;
        }
        tree.archive = Some(Mutex::new(archive));
        Ok(tree)
    }

    pub fn empty(origin: &Path) -> Self {
        Self {
            origin: origin.to_owned(),
            folders: BTreeMap::new(),
            archive: None,
            count: 0,
            size: 0,
        }
    }

    fn walk(&mut self, top: &Path, place: &Path, folder: &str) -> Result<()> {
        let shown = self.origin.join(folder);
        let unreadable = |error| Error::unreadable(&shown, &error);
        if folder.matches('/').count() >= MAX_DEPTH {
            return Err(Error::user(msg!("import-too-deep", limit = MAX_DEPTH)).in_file(&shown));
        }
        for entry in fs::read_dir(place).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let name = decode_file_name(entry.file_name().as_bytes());
            let path = entry.path();
            let metadata = entry.metadata().map_err(unreadable)?;
            if metadata.is_dir() && !name.starts_with('.') {
                self.add(folder, &name, Node::Folder)?;
                self.walk(top, &path, &joined(folder, &name))?;
            } else if metadata.is_symlink() {
                let target = fs::read_link(&path).map_err(unreadable)?;
                let text = |path: &Path| decode_file_name(path.as_os_str().as_bytes());
                let link = match target.strip_prefix(top) {
                    Ok(inside) => Node::Link(format!("/{}", text(inside))),
                    Err(_) if target.is_absolute() => Node::Foreign,
                    Err(_) => Node::Link(text(&target)),
                };
                self.add(folder, &name, link)?;
            } else if metadata.is_file() {
                self.add(
                    folder,
                    &name,
                    Node::File { place: Place::Disk(path), size: metadata.len() },
                )?;
            } else if !metadata.is_dir() {
                self.add(folder, &name, Node::Foreign)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, folder: &str, name: &str, node: Node) -> Result<()> {
        let size = if let Node::File { size, .. } = node { size } else { 0 };
        let is_folder = matches!(node, Node::Folder);
        let refusal = match self
            .folders
            .entry(folder.to_owned())
            .or_default()
            .insert(name.to_owned(), node)
        {
            Some(Node::Folder) if is_folder => return Ok(()),
            Some(_) => msg!("import-name-twice", path = joined(folder, name)),
            None => {
                self.count += 1;
                self.size = self.size.saturating_add(size);
                match excess(self.count, self.size) {
                    Some(excess) => excess,
                    None => return Ok(()),
                }
            }
        };
        Err(Error::user(refusal).in_file(&self.origin))
    }

    /// The names in a folder whose path has no link in it.
    pub fn names(&self, folder: &str) -> impl Iterator<Item = &String> {
        self.folders.get(folder).into_iter().flat_map(BTreeMap::keys)
    }

    /// The folder or file that a path leads to, and its path without links.
    pub fn resolve(&self, path: &str) -> std::result::Result<(String, &Node), Message> {
        let mut ahead: Vec<&str> = path.split('/').rev().collect();
        let mut here = Vec::new();
        let mut node = &Node::Folder;
        let mut links = 0;
        let mut own_left = ahead.len();
        while let Some(part) = ahead.pop() {
            let is_from_link = ahead.len() >= own_left;
            own_left = own_left.min(ahead.len());
            let missing =
                || if is_from_link { msg!("import-link-broken") } else { msg!("file-missing") };
            if !matches!(node, Node::Folder) {
                return Err(missing());
            }
            if part == ".." {
                here.pop().ok_or_else(|| msg!("import-leads-outside"))?;
            } else if !matches!(part, "" | ".") {
                let entries = self.folders.get(&here.join("/"));
                match entries.and_then(|entries| entries.get(part)).ok_or_else(missing)? {
                    Node::Foreign => return Err(msg!("import-leads-outside")),
                    Node::Link(_) if links == MAX_LINKS => return Err(missing()),
                    Node::Link(target) => {
                        links += 1;
                        here.retain(|_| !target.starts_with('/'));
                        ahead.extend(target.split('/').rev());
                    }
                    found => {
                        here.push(part);
                        node = found;
                    }
                }
            }
        }
        Ok((here.join("/"), node))
    }

    /// Gives no more than `size` bytes, whatever a zip's entry inflates to.
    pub fn read<T>(
        &self,
        place: &Place,
        size: u64,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<T> {
        match (place, &self.archive) {
            (Place::Disk(path), _) => {
                consume(&mut Bounded { inner: File::open(path)?, left: size })
            }
            (Place::Zipped(index), Some(archive)) => {
                consume(&mut Bounded { inner: lock(archive).by_index(*index)?, left: size })
            }
            (Place::Zipped(_), None) => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

/// The limit that so many files, of such a size, pass.
pub fn excess(count: usize, size: u64) -> Option<Message> {
    let too_many = (count > MAX_FILES).then(|| msg!("import-too-many", limit = MAX_FILES));
    too_many.or_else(|| (size > MAX_SIZE.0).then(|| msg!("import-too-large", limit = MAX_SIZE)))
}

/// Unlike `take`, it reads to the true end, where a zip's checksum is tested.
struct Bounded<R> {
    inner: R,
    left: u64,
}

impl<R: Read> Read for Bounded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        let left = self.left.checked_sub(length as u64);
        self.left = left.ok_or_else(|| io::Error::other("larger than its stated size"))?;
        Ok(length)
    }
}
