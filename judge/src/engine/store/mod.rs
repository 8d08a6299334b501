//! The cache: files by content digest, small memos by key, and builds. Deleting it loses nothing.
//!
//! Every entry appears by an atomic rename, so judges can share it and be killed at any moment.
//! Nothing is synced, and nothing is trusted either: memos and builds are checked against their
//! hashes on every use. So are small files; a large one is hashed only if its size or date has
//! changed, or before a failure on it is reported.

pub mod builds;
pub mod stamp;
pub mod trim;

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use agon_sandbox::ByteSize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::{NamedTempFile, TempDir};

use super::parallel::lock;
use crate::model::{Blob, Digest, Error, Fault, Result, msg};

pub use self::builds::{Build, Compiled, SystemFiles};

/// A new layout takes a new folder, and leaves the old one to older releases.
const LAYOUT: &str = "v1";
const FILES: &str = "files";
const MEMOS: &str = "memos";
const BUILDS: &str = "builds";
const SALT: &str = "salt";
const UNFINISHED: &str = "tmp";
const ALWAYS_HASHED: u64 = 64 << 10;
/// Every stored file bears this date, which any later write replaces.
const STAMP: Duration = Duration::from_secs(1_000_000_000);

/// Names a result by everything that it depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Key(String);

impl Key {
    pub fn new(kind: &str, inputs: impl Serialize) -> Self {
        let json = serde_json::to_vec(&(kind, env!("CARGO_PKG_VERSION"), inputs));
        Self(blake3::hash(&json.expect("keys are made of strings and numbers")).to_string())
    }
}

pub struct Store {
    root: PathBuf,
    capacity: ByteSize,
    /// Goes into the name of each file. At the `landlock` level a program can tell whether a path
    /// exists, and so could otherwise check a guess at an answer.
    salt: [u8; blake3::KEY_LEN],
    written: AtomicU64,
    distrusted: AtomicBool,
    /// By the first byte of a digest.
    fetching: [Mutex<()>; 256],
}

impl Store {
    pub fn open(cache: &Path, capacity: ByteSize) -> io::Result<Self> {
        let root = cache.join(LAYOUT);
        make_folders(&root)?;
        open_lock(&root)?;
        let root = root.canonicalize()?;
        let salt = read_or_make_salt(&root.join(SALT))?;
        let fetching = [const { Mutex::new(()) }; 256];
        Ok(Self { root, capacity, salt, written: 0.into(), distrusted: false.into(), fetching })
    }

    /// For a cache that was deleted while it was open.
    pub fn restore_folders(&self) -> io::Result<()> {
        make_folders(&self.root)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn put(&self, content: impl Read) -> io::Result<Blob> {
        let mut file = self.unfinished()?;
        let blob = copy_hashing(content, file.as_file_mut())?;
        // Read-only, so that a program cannot reopen its input to write.
        file.as_file().set_permissions(Permissions::from_mode(0o444))?;
        file.as_file().set_modified(SystemTime::UNIX_EPOCH + STAMP)?;
        if !self.has(&blob) {
            self.publish(file, &self.path_of(&blob), blob.size)?;
        }
        Ok(blob)
    }

    pub fn put_bytes(&self, bytes: &[u8]) -> io::Result<Blob> {
        let blob = copy_hashing(bytes, &mut io::sink())?;
        if self.has(&blob) { Ok(blob) } else { self.put(bytes) }
    }

    /// Whether the file is there and sound.
    pub fn has(&self, blob: &Blob) -> bool {
        let stamped = || {
            fs::metadata(self.path_of(blob)).is_ok_and(|file| {
                file.len() == blob.size
                    && file.modified().ok() == Some(SystemTime::UNIX_EPOCH + STAMP)
            })
        };
        (blob.size > ALWAYS_HASHED && !self.distrusted.load(Relaxed) && stamped())
            || holds(&self.path_of(blob), blob)
    }

    /// Held while a file is fetched, so that two requests do not both fetch it.
    pub fn turn_to_fetch(&self, blob: &Blob) -> MutexGuard<'_, ()> {
        let first_byte = usize::from_str_radix(&blob.digest.as_str()[..2], 16);
        lock(&self.fetching[first_byte.unwrap_or(0)])
    }

    /// Hashes the whole file. After a failure, [`Self::has`] hashes every file too.
    pub fn audit(&self, blob: &Blob) -> Result<()> {
        if holds(&self.path_of(blob), blob) { Ok(()) } else { Err(self.damaged()) }
    }

    pub fn open_file(&self, blob: &Blob) -> Result<File> {
        match File::open(self.path_of(blob)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(self.damaged()),
            opened => Ok(opened?),
        }
    }

    pub fn open_by_digest(&self, digest: &str) -> io::Result<File> {
        let digest = Digest::try_from(digest.to_owned()).map_err(|_| io::ErrorKind::NotFound)?;
        File::open(self.path_by_digest(&digest))
    }

    /// The second in which the file was stored.
    pub fn stored_at(&self, blob: &Blob) -> Option<i64> {
        fs::metadata(self.path_of(blob)).ok().map(|file| file.ctime())
    }

    pub fn read(&self, blob: &Blob) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open_file(blob)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn read_text(&self, blob: &Blob) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read(blob)?).into_owned())
    }

    pub fn recall<T: DeserializeOwned>(&self, key: &Key) -> Option<T> {
        let bytes = fs::read(self.root.join(MEMOS).join(&key.0)).ok()?;
        let (checksum, json) = bytes.split_at_checked(blake3::OUT_LEN)?;
        (memo_checksum(key, json) == *checksum).then(|| serde_json::from_slice(json).ok())?
    }

    pub fn remember(&self, key: &Key, value: &impl Serialize) -> io::Result<()> {
        let json = serde_json::to_vec(value)?;
        let mut file = self.unfinished()?;
        file.write_all(&[memo_checksum(key, &json).as_bytes(), &json[..]].concat())?;
        self.publish(file, &self.root.join(MEMOS).join(&key.0), json.len() as u64)
    }

    fn forget(&self, key: &Key) {
        // One that stays is only found out of date again.
        let _ = fs::remove_file(self.root.join(MEMOS).join(&key.0));
    }

    /// Opens the files of a program or a test, for a working folder.
    pub fn open_all(&self, files: &[(String, Blob)]) -> Result<Vec<(String, File)>> {
        files.iter().map(|(name, blob)| Ok((name.clone(), self.open_file(blob)?))).collect()
    }

    /// A new folder with a link to each of these files, at its path.
    pub fn lay_out(&self, files: &[(String, Blob)]) -> io::Result<TempDir> {
        let folder = tempfile::tempdir_in(self.root.join(UNFINISHED))?;
        for (name, blob) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            if !path.exists() {
                symlink(self.path_of(blob), path)?;
            }
        }
        Ok(folder)
    }

    /// A nameless file on the cache's disk.
    pub fn spool(&self) -> io::Result<File> {
        tempfile::tempfile_in(self.root.join(UNFINISHED))
    }

    pub fn damaged(&self) -> Error {
        self.distrusted.store(true, Relaxed);
        Error::new(Fault::DamagedCache, msg!("cache-damaged", folder = self.root.display()))
    }

    fn unfinished(&self) -> io::Result<NamedTempFile> {
        NamedTempFile::new_in(self.root.join(UNFINISHED))
    }

    fn publish(&self, file: NamedTempFile, path: &Path, size: u64) -> io::Result<()> {
        self.written.fetch_add(size.max(4096), Relaxed);
        let mut file = file.into_temp_path();
        replace(&file, path).inspect(|()| file.disable_cleanup(true))
    }

    fn path_of(&self, blob: &Blob) -> PathBuf {
        self.path_by_digest(&blob.digest)
    }

    fn path_by_digest(&self, digest: &Digest) -> PathBuf {
        let name = blake3::keyed_hash(&self.salt, digest.as_str().as_bytes());
        self.root.join(FILES).join(name.to_hex().as_str())
    }
}

/// It is the name of an empty file, which appears whole and needs no room. Where two judges made
/// one at once, the later ones agree on the least.
fn read_or_make_salt(folder: &Path) -> io::Result<[u8; blake3::KEY_LEN]> {
    loop {
        if let Some(name) = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name()).min() {
            return Ok(blake3::hash(name.as_encoded_bytes()).into());
        }
        let mut random = [0; 16];
        File::open("/dev/urandom")?.read_exact(&mut random)?;
        File::create(folder.join(format!("{:x}", u128::from_ne_bytes(random))))?;
    }
}

fn open_lock(root: &Path) -> io::Result<File> {
    File::options().create(true).append(true).open(root.join("lock"))
}

fn make_folders(root: &Path) -> io::Result<()> {
    for part in [FILES, MEMOS, BUILDS, SALT, UNFINISHED] {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(root.join(part))?;
        rustix::fs::access(root.join(part), rustix::fs::Access::WRITE_OK)?;
    }
    Ok(())
}

/// Renames a file over whatever damage has left at `path`, even a folder.
fn replace(file: &Path, path: &Path) -> io::Result<()> {
    fs::rename(file, path).or_else(|error| {
        if error.kind() != io::ErrorKind::IsADirectory {
            return Err(error);
        }
        // Another judge may be removing it too.
        let _ = fs::remove_dir_all(path);
        fs::rename(file, path)
    })
}

fn memo_checksum(key: &Key, json: &[u8]) -> blake3::Hash {
    blake3::Hasher::new().update(key.0.as_bytes()).update(json).finalize()
}

fn holds(path: &Path, blob: &Blob) -> bool {
    File::open(path)
        .and_then(|file| copy_hashing(file, &mut io::sink()))
        .is_ok_and(|found| found == *blob)
}

pub fn copy_hashing(mut from: impl Read, to: &mut impl Write) -> io::Result<Blob> {
    let mut hasher = blake3::Hasher::new();
    // Most files are tiny, and clearing a large buffer would cost more than hashing them.
    let mut buffer = vec![0; 4 << 10];
    loop {
        let length = from.read(&mut buffer)?;
        if length == 0 {
            return Ok(Blob { digest: hasher.finalize().into(), size: hasher.count() });
        }
        hasher.update(&buffer[..length]);
        to.write_all(&buffer[..length])?;
        if length == buffer.len() {
            buffer.resize(128 << 10, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_is_noticed_and_mended_by_storing_again() {
        let cache = tempfile::tempdir().unwrap();
        let store = Store::open(cache.path(), ByteSize::mib(64)).unwrap();
        let content = vec![7; 1 << 20];
        let blob = store.put_bytes(&content).unwrap();
        let path = store.path_of(&blob);
        fs::remove_file(&path).unwrap();
        fs::write(&path, vec![0; 1 << 20]).unwrap();
        assert!(!store.has(&blob));

        // Damage that keeps the size and date, as after a power cut, takes an audit to find.
        File::open(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH + STAMP).unwrap();
        assert_eq!(store.audit(&blob).unwrap_err().fault(), Fault::DamagedCache);
        store.put_bytes(&content).unwrap();
        assert_eq!(store.read(&blob).unwrap(), content);
    }

    #[test]
    fn a_files_name_lasts_and_cannot_be_told_from_its_content() {
        let caches = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let name_in = |cache: &tempfile::TempDir| {
            let store = Store::open(cache.path(), ByteSize::mib(64)).unwrap();
            store.path_of(&store.put_bytes(b"YES\n").unwrap()).file_name().unwrap().to_owned()
        };
        assert_eq!(name_in(&caches[0]), name_in(&caches[0]));
        assert_ne!(name_in(&caches[0]), name_in(&caches[1]));
    }

    #[test]
    fn an_altered_memo_is_forgotten() {
        let cache = tempfile::tempdir().unwrap();
        let store = Store::open(cache.path(), ByteSize::mib(64)).unwrap();
        let key = Key::new("test", 1);
        store.remember(&key, &41).unwrap();
        assert_eq!(store.recall(&key), Some(41));
        let path = store.root.join(MEMOS).join(&key.0);
        let mut bytes = fs::read(&path).unwrap();
        *bytes.last_mut().unwrap() = b'2';
        fs::write(&path, bytes).unwrap();
        assert_eq!(store.recall::<i32>(&key), None);
    }
}
