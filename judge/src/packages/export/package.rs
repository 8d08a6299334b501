//! A package's files, gathered first and then written as a folder or a zip, all or nothing.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::{OpenOptionsExt, symlink};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;

use super::ExportFormat;
use super::zip_file::ZipFile;
use crate::engine::Context;
use crate::model::file_name::stem;
use crate::model::{Blob, Error, Folder, Result};
use crate::packages::destination::Destination;
use crate::packages::paths::{is_zipped_package, joined};

const MAX_NAME: usize = 100;

#[derive(Default)]
pub struct Package(BTreeMap<String, Item>);

enum Item {
    /// With the file's mode.
    Bytes(Vec<u8>, u32),
    Stored(Blob),
    /// With the original's path. In a zip it is a copy, since DOMjudge follows no link there.
    Link(String),
}

impl Package {
    pub fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), Item::Bytes(bytes.into(), 0o644));
    }

    pub fn executable(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), Item::Bytes(bytes.into(), 0o755));
    }

    pub fn stored(&mut self, path: String, blob: &Blob) {
        self.0.insert(path, Item::Stored(blob.clone()));
    }

    pub fn link(&mut self, path: String, original: String) {
        self.0.insert(path, Item::Link(original));
    }

    /// The file itself at the path `original`, and a link to that anywhere else.
    pub fn repeated(&mut self, path: String, blob: &Blob, original: String) {
        if path == original { self.stored(path, blob) } else { self.link(path, original) }
    }

    /// A path in `folder` with a name like `wanted`, at which nothing lies yet.
    pub fn unused(&self, folder: &str, wanted: &str) -> String {
        let name = safe_name(wanted);
        let is_free = |path: &String| {
            let inside = format!("{path}/");
            let next = self.0.range(inside.clone()..).next();
            !self.0.contains_key(path) && next.is_none_or(|(other, _)| !other.starts_with(&inside))
        };
        let numbered = (2..).map(|number| format!("{folder}/{number}-{name}"));
        [format!("{folder}/{name}")].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }
}

/// A file name that every format allows. A long one keeps its end, and so its extension.
pub fn safe_name(wanted: &str) -> String {
    let safe = wanted.replace('/', "-").replace(".c++", ".cpp");
    let safe = safe.replace(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c), "_");
    let safe = &safe[safe.len().saturating_sub(MAX_NAME)..];
    if safe.is_empty() || safe.starts_with(['.', '-']) {
        format!("_{safe}")
    } else {
        safe.to_owned()
    }
}

pub struct Target {
    path: PathBuf,
    destination: Destination,
    /// Empty for a folder.
    zip_name: String,
}

impl Target {
    /// Fails at once if the place is taken.
    pub fn new(path: &Path, format: ExportFormat, id: &str) -> Result<Self> {
        let is_plain = format == ExportFormat::Zip;
        let path = if is_plain && path.is_dir() {
            path.join(format!("{id}.zip"))
        } else {
            path.to_owned()
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_zip = is_plain || is_zipped_package(&name);
        let (folder, zip_name) = match path.parent().filter(|_| is_zip) {
            Some(parent) if parent.as_os_str().is_empty() => (".".as_ref(), name),
            Some(parent) => (parent, name),
            None => (&*path, String::new()),
        };
        let destination = Destination::new(folder, std::slice::from_ref(&zip_name))?;

        Ok(Self { path, destination, zip_name })
    }

    /// The package's name, without `.zip`.
    pub fn name(&self) -> String {
        match self.zip_name.as_str() {
            "" => Folder::on_disk(&self.path).name(),
            zip => stem(zip).to_owned(),
        }
    }

    /// In a zip, everything lies inside `zip_folder`.
    pub fn write(self, context: &Context, package: &Package, zip_folder: &str) -> Result<PathBuf> {
        let unwritable = |error: io::Error| Error::unwritable(&self.path, &error);
        let staged = self.destination.staged(&self.zip_name);
        let zip_failure = OnceCell::new();
        let check_zip =
            || zip_failure.get().map_or(Ok(()), |error| Err(Error::unwritable(&self.path, error)));
        let mut zip = if self.zip_name.is_empty() {
            None
        } else {
            let file = create(&staged, 0o644).map_err(unwritable)?;
            Some(zip::ZipWriter::new(ZipFile::new(file, &zip_failure)))
        };
        let mut folders = std::collections::HashSet::new();
        for (name, item) in &package.0 {
            context.stop_if_cancelled()?;
            let item = match item {
                Item::Link(original) if zip.is_some() => &package.0[original],
                item => item,
            };
            let (mut content, size, mode): (Box<dyn Read>, _, _) = match item {
                Item::Link(original) => {
                    link(&staged, name, original).map_err(unwritable)?;
                    continue;
                }
                Item::Stored(blob) => {
                    context.store().audit(blob)?;
                    (Box::new(context.store().open_file(blob)?), blob.size, 0o644)
                }
                Item::Bytes(bytes, mode) => (Box::new(&bytes[..]), bytes.len() as u64, *mode),
            };
            let mut copy = || match &mut zip {
                Some(zip) => {
                    let name = joined(zip_folder, name);
                    // DOMjudge finds a submission of several files by its folder's own entry.
                    for (end, _) in name.match_indices('/') {
                        if folders.insert(name[..end].to_owned()) {
                            zip.add_directory(&name[..end], SimpleFileOptions::default())?;
                        }
                    }
                    let options = SimpleFileOptions::default().unix_permissions(mode);
                    zip.start_file(name, options.large_file(size >= 1 << 31))?;
                    io::copy(&mut content, zip)
                }
                None => io::copy(&mut content, &mut create(&staged.join(name), mode)?),
            };
            copy().map_err(unwritable)?;
            check_zip()?;
        }
        if let Some(zip) = zip {
            zip.finish().map_err(|error| unwritable(error.into()))?;
            check_zip()?;
        }
        self.destination.publish()?;
        Ok(self.path)
    }
}

fn create(path: &Path, mode: u32) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options().write(true).create_new(true).mode(mode).open(path)
}

fn link(root: &Path, name: &str, original: &str) -> io::Result<()> {
    let path = root.join(name);
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    let own: Vec<_> = name.split('/').collect();
    let other: Vec<_> = original.split('/').collect();
    let shared = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
    symlink("../".repeat(own.len() - shared - 1) + &other[shared..].join("/"), path)
}
