//! The one reader of zips: for packages, for output-only submissions, and for a class's files.
//!
//! A zip is untrusted. Nothing is extracted, no link is followed, and no entry gives more bytes
//! than it states, so a caller can limit the unpacked size before it reads anything.

use std::io::{self, BufReader, Read, Seek};
use std::sync::Mutex;

use zip::{System, ZipArchive};

use crate::engine::parallel::lock;
use crate::model::text::{decode_file_name, decode_greek_code_page};

/// An open zip, whose entries are read in place. Threads may share it.
pub struct Archive<R> {
    zip: Mutex<ZipArchive<BufReader<R>>>,
    entries: Vec<ArchiveEntry>,
}

/// One file, folder or link in an [`Archive`].
#[derive(Clone, Debug)]
pub struct ArchiveEntry {
    /// Its decoded path, with one `/` between names. A path that leads outside is not tidied.
    pub path: String,
    /// Whether it is a file, a folder or a link.
    pub kind: ArchiveEntryKind,
    /// Its unpacked size in bytes, as the zip states it.
    pub size: u64,
    /// Whether its path is absolute, or holds `..` or a NUL.
    pub leads_outside: bool,
    index: usize,
}

/// What an [`ArchiveEntry`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveEntryKind {
    /// A regular file.
    File,
    /// A folder. A zip need not list the folders that its files are in.
    Folder,
    /// A symbolic link. Reading it gives its target's path.
    Link,
}

/// Why a zip cannot be opened. The caller tells the user, since it knows the file and the fix.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArchiveError {
    /// It has more entries than the caller allows.
    #[error("too many entries")]
    TooManyEntries,
    /// It is damaged, or is no zip.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

impl<R: Read + Seek> Archive<R> {
    /// Reads the index of a zip that has at most `max_entries` entries.
    pub fn open(reader: R, max_entries: usize) -> Result<Self, ArchiveError> {
        let zip = ZipArchive::new(BufReader::new(reader)).map_err(io::Error::from)?;
        if zip.len() > max_entries {
            return Err(ArchiveError::TooManyEntries);
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(io::Error::from)?;
            let name = decode_name(entry.name_raw(), entry.flags().as_u16(), entry.system())
                .replace('\\', "/");
            let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            if parts.is_empty() {
                continue;
            }
            let kind = if name.ends_with('/') {
                ArchiveEntryKind::Folder
            } else if entry.is_symlink() {
                ArchiveEntryKind::Link
            } else {
                ArchiveEntryKind::File
            };
            let is_absolute = name.starts_with('/') || name.get(1..3) == Some(":/");
            let leads_outside = is_absolute || parts.contains(&"..") || name.contains('\0');
            let path = if leads_outside { name } else { parts.join("/") };
            entries.push(ArchiveEntry { path, kind, size: entry.size(), leads_outside, index });
        }
        Ok(Self { zip: Mutex::new(zip), entries })
    }

    /// Lists the entries in the zip's order, litter too.
    pub fn entries(&self) -> &[ArchiveEntry] {
        &self.entries
    }

    /// Whether several entries have the very same name. Only the last of them is listed.
    pub fn repeats_names(&self) -> bool {
        lock(&self.zip).has_duplicate_names()
    }

    /// Gives `consume` the bytes of one of this zip's entries. Other reads wait until it returns.
    ///
    /// Reading fails if the entry passes its stated size, or ends with a wrong checksum.
    pub fn read<T>(
        &self,
        entry: &ArchiveEntry,
        consume: impl FnOnce(&mut dyn Read) -> io::Result<T>,
    ) -> io::Result<T> {
        consume(&mut Bounded { inner: lock(&self.zip).by_index(entry.index)?, left: entry.size })
    }
}

/// Without the flag for UTF-8, Windows writes its own code page, in which some Greek names happen to
/// be valid UTF-8 too. Other systems write UTF-8 and often leave the flag out.
fn decode_name(raw: &[u8], flags: u16, made_on: System) -> String {
    const IS_UTF8: u16 = 1 << 11;
    let is_from_windows = matches!(made_on, System::Dos | System::WindowsNTFS | System::VFAT);
    if is_from_windows && flags & IS_UTF8 == 0 {
        decode_greek_code_page(raw)
    } else {
        decode_file_name(raw)
    }
}

/// Fails after `left` bytes. Unlike `take`, it reads to the true end, where a checksum is tested.
pub(super) struct Bounded<R> {
    pub inner: R,
    pub left: u64,
}

impl<R: Read> Read for Bounded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        let left = self.left.checked_sub(length as u64);
        self.left = left.ok_or_else(|| io::Error::other("larger than its stated size"))?;
        Ok(length)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::write::SimpleFileOptions;

    use super::ArchiveEntryKind::{File, Folder, Link};
    use super::*;

    /// Each file holds its own name. A link called `link` comes last.
    fn zipped(names: &[&str]) -> Cursor<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for name in names {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(name.as_bytes()).unwrap();
        }
        zip.add_symlink("link", "a/b", SimpleFileOptions::default()).unwrap();
        zip.finish().unwrap()
    }

    #[test]
    fn paths_are_tidied_and_those_that_lead_outside_are_marked() {
        let names = ["./", ".\\a\\\\b", "c\\", "α\u{301}", "/d", "C:\\e", "f/../g"];
        let archive = Archive::open(zipped(&names), 8).unwrap();
        let entries = archive.entries();
        let found: Vec<_> =
            entries.iter().map(|entry| (&*entry.path, entry.kind, entry.leads_outside)).collect();
        let expected = [
            ("a/b", File, false),
            ("c", Folder, false),
            ("\u{3ac}", File, false),
            ("/d", File, true),
            ("C:/e", File, true),
            ("f/../g", File, true),
            ("link", Link, false),
        ];
        assert_eq!(found, expected);
        let text = |entry| archive.read(entry, |reader| io::read_to_string(reader)).unwrap();
        assert_eq!(text(&entries[0]), names[1]);
        assert_eq!(text(&entries[6]), "a/b");
    }

    #[test]
    fn too_many_entries_and_other_files_are_refused() {
        assert!(matches!(Archive::open(zipped(&["a"]), 1), Err(ArchiveError::TooManyEntries)));
        assert!(matches!(Archive::open(Cursor::new("Rar!"), 1), Err(ArchiveError::Unreadable(_))));
    }
}
