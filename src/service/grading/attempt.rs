//! One student's attempt at one problem, read only when its turn comes.

use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use agon_judge::{
    Archive, ArchiveEntryKind, ArchiveError, ByteSize, Error, Judge, Language, Result, Submission,
    is_litter,
};
use blake3::{Hash, Hasher};

use super::class::{Class, MAX_FILES, too_many};
use crate::messages::msg;

const OUTPUT_EXTENSIONS: [&str; 4] = ["out", "ans", "txt", ""];
const MAX_SOURCE: ByteSize = ByteSize::mib(4);
/// For all the outputs of one attempt together.
const MAX_OUTPUTS: ByteSize = ByteSize::mib(256);

pub struct Attempt {
    pub student: usize,
    pub problem: usize,
    pub path: String,
    pub files: Files,
}

/// The numbers are positions among the class's items.
pub enum Files {
    Source(Arc<Language>, usize),
    Outputs(Vec<usize>),
    ZippedOutputs(usize),
}

impl Attempt {
    /// With a digest of its content and its language's settings. `None` if there is nothing in it.
    pub fn read(&self, class: &Class, judge: &Judge) -> Result<Option<(Submission, Hash)>> {
        let read = |item: usize, limit: ByteSize| {
            within(class.read(&class.items[item], limit.0 + 1).map_err(unreadable)?, limit)
        };
        let mut outputs =
            Outputs { judge, all: Submission::outputs(), size: 0, digest: Hasher::new() };
        match &self.files {
            Files::Source(language, item) => {
                let raw = read(*item, MAX_SOURCE)?;
                if raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&raw).trim_ascii().is_empty() {
                    return Ok(None);
                }
                let source = Submission::from_reader(language, class.items[*item].name(), &*raw)?;
                let settings = serde_json::to_vec(&**language).map_err(io::Error::from)?;
                return Ok(Some((source, Hasher::new().update(&settings).update(&raw).finalize())));
            }
            Files::Outputs(items) => {
                for &item in items {
                    outputs.add(class.items[item].name(), &read(item, MAX_OUTPUTS)?)?;
                }
            }
            Files::ZippedOutputs(item) => outputs.add_zip(read(*item, MAX_OUTPUTS)?)?,
        }
        Ok((outputs.size > 0).then(|| (outputs.all, outputs.digest.finalize())))
    }
}

struct Outputs<'a> {
    judge: &'a Judge,
    all: Submission,
    size: u64,
    digest: Hasher,
}

impl Outputs<'_> {
    fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.size += bytes.len() as u64;
        if self.size > MAX_OUTPUTS.0 {
            return Err(Error::user(msg!("grade-too-large", limit = MAX_OUTPUTS)));
        }
        self.digest.update(blake3::hash(name.as_bytes()).as_bytes());
        self.digest.update(blake3::hash(bytes).as_bytes());
        self.all.add_output(self.judge, name, bytes)
    }

    fn add_zip(&mut self, zip: Vec<u8>) -> Result<()> {
        let archive = Archive::open(Cursor::new(zip), MAX_FILES).map_err(|error| match error {
            ArchiveError::TooManyEntries => too_many(),
            cause => unreadable(cause),
        })?;
        for entry in archive.entries() {
            let path = &entry.path;
            if entry.kind == ArchiveEntryKind::File && is_output(path) && !is_litter(path) {
                let mut bytes = Vec::new();
                let most = MAX_OUTPUTS.0 + 1 - self.size;
                archive
                    .read(entry, |raw| raw.take(most).read_to_end(&mut bytes))
                    .map_err(unreadable)?;
                self.add(path, &bytes)?;
            }
        }
        Ok(())
    }
}

pub fn is_output(name: &str) -> bool {
    OUTPUT_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn within(bytes: Vec<u8>, limit: ByteSize) -> Result<Vec<u8>> {
    if bytes.len() as u64 > limit.0 {
        return Err(Error::user(msg!("grade-too-large", limit)));
    }
    Ok(bytes)
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::user(msg!("grade-unreadable", cause))
}
