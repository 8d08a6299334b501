//! What an importer reads: one folder of a [`Tree`], and the contents of files.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agon_sandbox::ByteSize;

use super::tree::{MAX_DEPTH, MAX_FILES, Node, Tree, TreeFile};
use super::xml::Element;
use crate::engine::capture;
use crate::load::Value;
use crate::model::file_name::is_litter;
use crate::model::{Entry, Error, Folder, Message, Result, msg, text};
use crate::packages::paths::{joined, last_name};

const MAX_TEXT: ByteSize = ByteSize::mib(1);
/// A manifest that lists every test is long.
const MAX_XML: ByteSize = ByteSize::mib(16);

/// Names are paths with `/`, from this folder. One may lead anywhere in the tree, and no further.
#[derive(Clone)]
pub struct Package {
    pub(super) tree: Arc<Tree>,
    folder: String,
}

/// A file's bytes, read only when they are needed.
#[derive(Clone)]
pub enum LazyFile {
    /// With the path that messages show.
    Packaged(TreeFile, PathBuf),
    Bytes(Arc<[u8]>),
    /// What a program wrote, in a temporary file.
    Generated(Arc<tempfile::TempPath>),
}

impl Package {
    pub(super) fn top(tree: Tree) -> Self {
        Self { tree: Arc::new(tree), folder: String::new() }
    }

    pub fn join(&self, name: &str) -> Self {
        Self { tree: Arc::clone(&self.tree), folder: joined(&self.folder, name) }
    }

    /// A copy that also has these files, in place of any of the same names.
    pub fn with_files(&self, files: Vec<(String, LazyFile)>) -> Result<Self> {
        let mut tree = Tree::clone(&self.tree);
        let (folder, _) = self.resolve("")?;
        for (name, file) in files {
            let file = match file {
                LazyFile::Packaged(file, _) => file,
                LazyFile::Bytes(bytes) => TreeFile::Bytes(bytes),
                LazyFile::Generated(path) => TreeFile::Temporary(path),
            };
            tree.put(&joined(&folder, &name), file)?;
        }
        Ok(Self { tree: Arc::new(tree), folder: self.folder.clone() })
    }

    /// A plain file on the disk, which may lie outside what is imported. The path must be the
    /// format's own, and never one that a package gives.
    pub fn file_outside(&self, path: &str) -> Option<LazyFile> {
        let path = self.path_of(path);
        let size = path.symlink_metadata().ok().filter(|file| file.is_file())?.len();
        Some(LazyFile::Packaged(TreeFile::OnDisk { path: path.clone(), size }, path))
    }

    /// The folder's name, or that of the zip without its ending.
    pub fn name(&self) -> String {
        let origin = &self.tree.origin;
        let name = last_name(&self.folder);
        if !name.is_empty() {
            name.to_owned()
        } else if origin.is_dir() {
            Folder::on_disk(origin).name()
        } else {
            origin.file_stem().unwrap_or_default().to_string_lossy().into_owned()
        }
    }

    /// The path to show in messages.
    pub fn path_of(&self, name: &str) -> PathBuf {
        let path = joined(&self.folder, name.trim_start_matches('/'));
        if path.is_empty() { self.tree.origin.clone() } else { self.tree.origin.join(path) }
    }

    pub fn error(&self, name: &str, message: Message) -> Error {
        Error::user(message).in_file(&self.path_of(name))
    }

    fn resolve(&self, name: &str) -> Result<(String, &Node)> {
        self.tree.resolve(&joined(&self.folder, name)).map_err(|fault| self.error(name, fault))
    }

    /// Whether an entry of a sub-folder is a link. Following those could lead round in a circle.
    pub fn is_link(&self, folder: &str, name: &str) -> Result<bool> {
        Ok(self.resolve(&joined(folder, name))?.0 != joined(&self.resolve(folder)?.0, name))
    }

    /// True of a link that is broken or leads outside too, so that reading it gives the error.
    pub fn has_file(&self, name: &str) -> bool {
        match self.tree.resolve(&joined(&self.folder, name)) {
            Ok((_, node)) => matches!(node, Node::File(_)),
            Err(fault) => fault.id() != "file-missing",
        }
    }

    pub fn has_folder(&self, name: &str) -> bool {
        matches!(self.resolve(name), Ok((_, Node::Folder)))
    }

    /// What lies directly in a sub-folder, in natural order, without hidden files and litter. A
    /// missing folder is empty.
    pub fn list(&self, name: &str) -> Result<Vec<Entry>> {
        let folder = match self.tree.resolve(&joined(&self.folder, name)) {
            Err(fault) if fault.id() == "file-missing" => return Ok(Vec::new()),
            found => found.map_err(|fault| self.error(name, fault))?.0,
        };
        let entry = |name: &String| Entry {
            name: name.clone(),
            is_folder: matches!(self.tree.resolve(&joined(&folder, name)), Ok((_, Node::Folder))),
        };
        let mut entries: Vec<_> =
            self.tree.names(&folder).filter(|name| !is_litter(name)).map(entry).collect();
        entries.sort_by(|a, b| natord::compare(&a.name, &b.name));
        Ok(entries)
    }

    /// The names of the files that [`Self::list`] gives.
    pub fn files_in(&self, name: &str) -> Result<Vec<String>> {
        let files = self.list(name)?.into_iter().filter(|entry| !entry.is_folder);
        Ok(files.map(|entry| entry.name).collect())
    }

    /// The paths, from a sub-folder, of all the files below it.
    pub fn files_below(&self, name: &str) -> Result<Vec<String>> {
        let mut files = Vec::new();
        let mut seen = 0;
        let mut ahead = vec![Entry { name: String::new(), is_folder: true }];
        while let Some(Entry { name: path, is_folder }) = ahead.pop() {
            seen += 1;
            // Links to folders can make a small tree endless.
            if seen > MAX_FILES {
                return Err(self.error(name, msg!("import-too-many", limit = MAX_FILES)));
            } else if path.matches('/').count() > MAX_DEPTH {
                return Err(self.error(name, msg!("import-too-deep", limit = MAX_DEPTH)));
            } else if is_folder {
                for entry in self.list(&joined(name, &path))?.into_iter().rev() {
                    ahead.push(Entry { name: joined(&path, &entry.name), ..entry });
                }
            } else {
                files.push(path);
            }
        }
        Ok(files)
    }

    /// As [`Self::files_below`], for files that decide no verdict. A link that is broken or leads
    /// outside only gets a note.
    pub fn readable_below(&self, name: &str, notes: &mut Vec<Message>) -> Result<Vec<String>> {
        let is_lost = |path: &str| self.has_file(path) && self.resolve(path).is_err();
        let mut files = if is_lost(name) { vec![String::new()] } else { self.files_below(name)? };
        let lost = files.extract_if(.., |file| is_lost(&joined(name, file)));
        let lost: Vec<_> = lost.map(|file| joined(name, &file)).collect();
        if !lost.is_empty() {
            notes.push(msg!(
                "import-links-left-out",
                names = text::shortened(&lost.join(", "), 600)
            ));
        }
        Ok(files)
    }

    pub fn file(&self, name: &str) -> Result<LazyFile> {
        match self.resolve(name)?.1 {
            Node::File(file) => Ok(LazyFile::Packaged(file.clone(), self.path_of(name))),
            _ => Err(self.error(name, msg!("file-is-folder"))),
        }
    }

    pub fn optional_file(&self, name: &str) -> Result<Option<LazyFile>> {
        self.has_file(name).then(|| self.file(name)).transpose()
    }

    /// At most 1 MiB, with LF line ends. Bytes that are not UTF-8 are replaced.
    pub fn read_text(&self, name: &str) -> Result<String> {
        self.file(name)?.text(MAX_TEXT)
    }

    pub fn optional_text(&self, name: &str) -> Result<Option<String>> {
        self.has_file(name).then(|| self.read_text(name)).transpose()
    }

    /// An empty document is an empty table, and a key without a value is absent.
    pub fn yaml(&self, name: &str) -> Result<Value> {
        Value::parse_yaml(self.path_of(name), self.read_text(name)?)
    }

    /// JSON is YAML, but for its tabs.
    pub fn json(&self, name: &str) -> Result<Value> {
        Value::parse_yaml(self.path_of(name), self.read_text(name)?.replace('\t', " "))
    }

    pub fn xml(&self, name: &str) -> Result<Element> {
        Element::parse(&self.path_of(name), &self.file(name)?.text(MAX_XML)?)
    }
}

impl LazyFile {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self::Bytes(bytes.as_ref().into())
    }

    pub fn size(&self) -> u64 {
        match self {
            Self::Packaged(file, _) => file.size(),
            Self::Bytes(bytes) => bytes.len() as u64,
            Self::Generated(path) => path.metadata().map_or(0, |file| file.len()),
        }
    }

    /// Where it came from, for messages.
    pub fn origin(&self) -> Option<&Path> {
        if let Self::Packaged(_, shown) = self { Some(shown) } else { None }
    }

    pub fn read<T>(&self, consume: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> Result<T> {
        match self {
            Self::Packaged(file, shown) => file.read(consume).map_err(|error| match error.kind() {
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => error.into(),
                _ => Error::unreadable(shown, &error),
            }),
            Self::Bytes(bytes) => Ok(consume(&mut &**bytes)?),
            Self::Generated(path) => Ok(consume(&mut File::open(&**path)?)?),
        }
    }

    /// A failure to write is not blamed on the package: `unwritable` describes it.
    pub(super) fn copy_to(
        &self,
        file: &mut File,
        unwritable: impl FnOnce(io::Error) -> Error,
    ) -> Result<()> {
        let written = self.read(|reader| {
            let mut reader = BufReader::with_capacity(256 << 10, reader);
            loop {
                let chunk = reader.fill_buf()?;
                let length = chunk.len();
                let written = file.write_all(chunk);
                if length == 0 || written.is_err() {
                    return Ok(written);
                }
                reader.consume(length);
            }
        })?;
        written.map_err(unwritable)
    }

    /// The first `limit` bytes, as they are.
    pub fn head(&self, limit: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read(|reader| reader.take(limit).read_to_end(&mut bytes))?;
        Ok(bytes)
    }

    pub fn text(&self, limit: ByteSize) -> Result<String> {
        if self.size() > limit.0 {
            let error = Error::user(msg!("file-too-large", limit));
            return Err(error.in_file(self.origin().unwrap_or("".as_ref())));
        }
        let mut bytes = Vec::new();
        self.read(|reader| text::normalized(reader).read_to_end(&mut bytes))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn digest(&self) -> Result<blake3::Hash> {
        self.read(|reader| Ok(blake3::Hasher::new().update_reader(reader)?.finalize()))
    }

    /// As a program would read it from a stored test.
    pub(super) fn normalized(&self) -> Result<File> {
        let mut file = capture::memory_file()?;
        self.read(|reader| io::copy(&mut text::normalized(reader), &mut file))?;
        io::Seek::rewind(&mut file)?;
        Ok(file)
    }
}
