//! The marks of an unfinished run, so that the next one carries on from it.
//!
//! One file for each class, with one JSON record a line. A line that is torn or of another format
//! is passed over, which only costs judging that file again.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use blake3::Hash;
use serde::{Deserialize, Serialize};

use super::mark::Mark;

const FORMAT: u32 = 1;

/// The default one keeps nothing.
#[derive(Default)]
pub struct Journal {
    file: Option<(File, PathBuf)>,
    earlier: HashMap<String, Mark>,
    failure: OnceLock<io::Error>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    format: u32,
    key: String,
    mark: Mark,
}

impl Journal {
    pub fn open(cache: &Path, class: &Path) -> io::Result<Self> {
        let folder = cache.join("grading");
        fs::create_dir_all(&folder)?;
        let name = blake3::hash(class.canonicalize()?.as_os_str().as_bytes()).to_hex();
        let path = folder.join(format!("{}.jsonl", &name[..32]));
        let mut file = File::options().read(true).append(true).create(true).open(&path)?;
        file.try_lock()?;
        let lines = BufReader::new(&file).split(b'\n').map_while(Result::ok);
        let records = lines.filter_map(|line| serde_json::from_slice::<Line>(&line).ok());
        let readable = records.filter(|record| record.format == FORMAT);
        let earlier = readable.map(|record| (record.key, record.mark)).collect();
        // Closes a torn last line.
        file.write_all(b"\n")?;
        Ok(Self { file: Some((file, path)), earlier, failure: OnceLock::new() })
    }

    pub fn recall(&self, key: &Hash) -> Option<Mark> {
        self.earlier.get(key.to_hex().as_str()).cloned()
    }

    /// A journal that cannot be written must not stop the grading.
    pub fn remember(&self, key: &Hash, mark: &Mark) {
        let record = Line { format: FORMAT, key: key.to_string(), mark: mark.clone() };
        if let (Some((file, _)), Ok(line)) = (&self.file, serde_json::to_string(&record))
            && let Err(error) = (&*file).write_all((line + "\n").as_bytes())
        {
            self.failure.get_or_init(|| error);
        }
    }

    /// Why a mark could not be kept.
    pub fn failure(&self) -> Option<&io::Error> {
        self.failure.get()
    }

    pub fn discard(&self) {
        if let Some((_, path)) = &self.file {
            let _ = fs::remove_file(path);
        }
    }
}
