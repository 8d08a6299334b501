//! One student's attempt at one problem, read only when its turn comes.

use std::io;
use std::sync::Arc;

use agon_judge::{ByteSize, Error, Judge, Language, Result, Submission};
use blake3::{Hash, Hasher};

use super::class::{Class, extension};
use super::file_names::Moodle;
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
    /// With its name as the student meant it.
    Source(Arc<Language>, usize, String),
    Outputs(Vec<usize>),
}

impl Attempt {
    /// With a digest of its content and its language's settings. `None` if there is nothing in it.
    pub fn read(&self, class: &Class, judge: &Judge) -> Result<Option<(Submission, Hash)>> {
        let read = |item: usize, limit: ByteSize| {
            within(class.read(&class.items[item], limit.0 + 1).map_err(unreadable)?, limit)
        };
        match &self.files {
            Files::Source(language, item, name) => {
                let raw = read(*item, MAX_SOURCE)?;
                if raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&raw).trim_ascii().is_empty() {
                    return Ok(None);
                }
                let source = Submission::from_reader(language, name, &*raw)?;
                let settings = serde_json::to_vec(&**language).map_err(io::Error::from)?;
                Ok(Some((source, Hasher::new().update(&settings).update(&raw).finalize())))
            }
            Files::Outputs(items) => {
                let (mut outputs, mut size, mut digest) = (Submission::outputs(), 0, Hasher::new());
                for &item in items {
                    let name = class.items[item].name();
                    let name = Moodle::read(name).map_or(name, |found| found.file);
                    let bytes = read(item, MAX_OUTPUTS)?;
                    size += bytes.len() as u64;
                    if size > MAX_OUTPUTS.0 {
                        return Err(Error::user(msg!("grade-too-large", limit = MAX_OUTPUTS)));
                    }
                    digest.update(blake3::hash(name.as_bytes()).as_bytes());
                    digest.update(blake3::hash(&bytes).as_bytes());
                    outputs.add_output(judge, name, &*bytes)?;
                }
                Ok((size > 0).then(|| (outputs, digest.finalize())))
            }
        }
    }
}

pub fn is_output(name: &str) -> bool {
    OUTPUT_EXTENSIONS.contains(&extension(name).as_str())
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
