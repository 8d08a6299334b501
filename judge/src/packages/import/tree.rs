//! The index of an untrusted folder or zip. Nothing is extracted, and links are followed within the
//! index rather than by the kernel, so no path can lead outside.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_sandbox::ByteSize;

use crate::model::text::decode_file_name;
use crate::model::{Error, Message, Result, msg};
use crate::packages::archive::{Archive, ArchiveEntry, ArchiveEntryKind, ArchiveError, Bounded};
use crate::packages::paths::{folder_of, joined, last_name};

pub const MAX_FILES: usize = 250_000;
const MAX_SIZE: ByteSize = ByteSize::mib(16 << 10);
pub const MAX_DEPTH: usize = 32;
const MAX_LINKS: usize = 40;
const MAX_PATH: usize = 4096;

#[derive(Clone, Default)]
pub struct Tree {
    /// For messages.
    pub origin: PathBuf,
    /// Each folder's entries, by its path. The top's is empty.
    folders: BTreeMap<String, BTreeMap<String, Node>>,
    pub total: Total,
}

/// How many files there are, and of what size together.
#[derive(Clone, Copy, Default)]
pub struct Total {
    count: usize,
    size: u64,
}

#[derive(Clone)]
pub enum Node {
    Folder,
    File(TreeFile),
    /// A target that starts with `/` starts from the top.
    Link(String),
    /// A device, a pipe, or an absolute link that leads outside.
    Outside,
}

#[derive(Clone)]
pub enum TreeFile {
    OnDisk {
        path: PathBuf,
        size: u64,
    },
    Zipped(Arc<Archive<File>>, ArchiveEntry),
    /// These two are added by an importer.
    Bytes(Arc<[u8]>),
    Temporary(Arc<tempfile::TempPath>),
}

impl Total {
    pub fn of_one(size: u64) -> Self {
        Self { count: 1, size }
    }

    /// Fails once the sum passes a limit.
    pub fn add(&mut self, more: Self) -> Result<()> {
        self.count += more.count;
        self.size = self.size.saturating_add(more.size);
        if self.count > MAX_FILES {
            return Err(Error::user(msg!("import-too-many", limit = MAX_FILES)));
        } else if self.size > MAX_SIZE.0 {
            return Err(Error::user(msg!("import-too-large", limit = MAX_SIZE)));
        }
        Ok(())
    }
}

impl TreeFile {
    pub fn size(&self) -> u64 {
        match self {
            Self::OnDisk { size, .. } => *size,
            Self::Zipped(_, entry) => entry.size,
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::Temporary(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// Gives no more bytes than its size.
    pub fn read<T>(&self, consume: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        match self {
            Self::OnDisk { path, size } => {
                consume(&mut Bounded { inner: File::open(path)?, left: *size })
            }
            Self::Zipped(archive, entry) => archive.read(entry, consume),
            Self::Bytes(bytes) => consume(&mut &**bytes),
            Self::Temporary(path) => consume(&mut File::open(&**path)?),
        }
    }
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
        let unopened = |error| match error {
            ArchiveError::TooManyEntries => refused(msg!("import-too-many", limit = MAX_FILES)),
            cause => refused(msg!("import-not-zip", cause)),
        };
        let archive = Arc::new(Archive::open(file, MAX_FILES).map_err(unopened)?);
        if archive.repeats_names() {
            return Err(refused(msg!("import-names-repeat")));
        }
        for entry in archive.entries() {
            let path = &entry.path;
            if entry.leads_outside {
                return Err(refused(msg!("import-path-outside", path)));
            } else if path.split('/').count() > MAX_DEPTH || path.len() > MAX_PATH {
                return Err(refused(msg!("import-too-deep", limit = MAX_DEPTH)));
            }
            let file = TreeFile::Zipped(Arc::clone(&archive), entry.clone());
            let node = match entry.kind {
                ArchiveEntryKind::File => Node::File(file),
                ArchiveEntryKind::Folder => Node::Folder,
                ArchiveEntryKind::Link => {
                    zipped_link(&file).map_err(|cause| unopened(cause.into()))?
                }
            };
            for (end, _) in path.match_indices('/') {
                tree.add(&path[..end], Node::Folder)?;
            }
            tree.add(path, node)?;
        }
        Ok(tree)
    }

    pub fn empty(origin: &Path) -> Self {
        Self { origin: origin.to_owned(), ..Self::default() }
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
            let inner = joined(folder, &name);
            let path = entry.path();
            let metadata = entry.metadata().map_err(unreadable)?;
            if metadata.is_dir() && !name.starts_with('.') {
                self.add(&inner, Node::Folder)?;
                self.walk(top, &path, &inner)?;
            } else if metadata.is_symlink() {
                let target = fs::read_link(&path).map_err(unreadable)?;
                let text = |path: &Path| decode_file_name(path.as_os_str().as_bytes());
                let link = match target.strip_prefix(top) {
                    Ok(inside) => Node::Link(format!("/{}", text(inside))),
                    Err(_) if target.is_absolute() => Node::Outside,
                    Err(_) => Node::Link(text(&target)),
                };
                self.add(&inner, link)?;
            } else if metadata.is_file() {
                self.add(&inner, Node::File(TreeFile::OnDisk { path, size: metadata.len() }))?;
            } else if !metadata.is_dir() {
                self.add(&inner, Node::Outside)?;
            }
        }
        Ok(())
    }

    /// In place of whatever is there. The folders above it become plain ones.
    pub fn put(&mut self, path: &str, file: TreeFile) -> Result<()> {
        self.total.add(Total::of_one(0))?;
        let folders = path.match_indices('/').map(|(end, _)| (&path[..end], Node::Folder));
        for (path, node) in folders.chain([(path, Node::File(file))]) {
            self.folders
                .entry(folder_of(path).to_owned())
                .or_default()
                .insert(last_name(path).to_owned(), node);
        }
        Ok(())
    }

    fn add(&mut self, path: &str, node: Node) -> Result<()> {
        let size = if let Node::File(file) = &node { file.size() } else { 0 };
        let is_folder = matches!(node, Node::Folder);
        let entries = self.folders.entry(folder_of(path).to_owned()).or_default();
        let added = match entries.insert(last_name(path).to_owned(), node) {
            Some(Node::Folder) if is_folder => Ok(()),
            Some(_) => Err(Error::user(msg!("import-name-twice", path))),
            None => self.total.add(Total::of_one(size)),
        };
        added.map_err(|error| error.in_file(&self.origin))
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
                    Node::Outside => return Err(msg!("import-leads-outside")),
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
}

fn zipped_link(link: &TreeFile) -> io::Result<Node> {
    let mut target = Vec::new();
    link.read(|reader| reader.take(MAX_PATH as u64).read_to_end(&mut target))?;
    Ok(if target.starts_with(b"/") { Node::Outside } else { Node::Link(decode_file_name(&target)) })
}
