//! What a student hands in: a source file, or for an output-only task the outputs.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::limits::MAX_SOURCE;
use super::{Blob, Error, Folder, Language, Result, msg, text};

/// What a student hands in: a source file, or the outputs of an output-only task.
#[derive(Clone, Debug)]
pub struct Submission(pub(crate) SubmittedFiles);

#[derive(Clone, Debug)]
pub enum SubmittedFiles {
    Source(Source),
    /// Each file by its name, byte for byte.
    Outputs(Vec<(String, Blob)>),
}

#[derive(Clone, Debug)]
pub struct Source {
    pub language: Arc<Language>,
    pub text: Vec<u8>,
    /// The student's own name for the file.
    pub name: String,
    /// Its path as they gave it, or else its name.
    pub path: String,
}

/// The source, or one of the user's own files that it uses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SourceFile<'s> {
    /// What logs and traces call it.
    pub name: &'s str,
    /// What leads to it from the current folder.
    pub path: &'s str,
    pub text: &'s [u8],
}

impl Source {
    pub fn new(language: &Arc<Language>, name: &str, text: Vec<u8>) -> Self {
        Self { language: Arc::clone(language), text, name: name.to_owned(), path: name.to_owned() }
    }

    /// Itself first.
    pub fn files(&self) -> Vec<SourceFile<'_>> {
        vec![SourceFile { name: &self.name, path: &self.path, text: &self.text }]
    }
}

impl Submission {
    /// Reads a source file.
    pub fn from_file(language: &Arc<Language>, file: &Path) -> Result<Self> {
        let text = read_source(&Folder::on_disk(file), "")?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let path = file.to_string_lossy().into_owned();
        Ok(Self(SubmittedFiles::Source(Source { path, ..Source::new(language, &name, text) })))
    }

    /// Reads a source from a stream. `name` is what compilers' messages will call it.
    pub fn from_reader(language: &Arc<Language>, name: &str, raw: impl Read) -> Result<Self> {
        let mut text = Vec::new();
        let read = text::normalized(raw).take(MAX_SOURCE.0 + 1).read_to_end(&mut text);
        read.map_err(|error| Error::unreadable(name.as_ref(), &error))?;
        check_source(&text).map_err(|error| error.in_file(name.as_ref()))?;
        Ok(Self(SubmittedFiles::Source(Source::new(language, name, text))))
    }

    /// Makes an output-only submission with no files yet; see [`Self::add_output`].
    pub fn outputs() -> Self {
        Self(SubmittedFiles::Outputs(Vec::new()))
    }

    /// The language and the text, unless outputs were handed in.
    pub fn source(&self) -> Option<(&Arc<Language>, &[u8])> {
        self.source_file().map(|source| (&source.language, &source.text[..]))
    }

    pub(crate) fn source_file(&self) -> Option<&Source> {
        if let SubmittedFiles::Source(source) = &self.0 { Some(source) } else { None }
    }
}

pub fn read_source(folder: &Folder, name: &str) -> Result<Vec<u8>> {
    let text = folder.read(name, MAX_SOURCE)?;
    check_source(&text).map_err(|error| error.in_file(&folder.path_of(name)))?;
    Ok(text)
}

fn check_source(text: &[u8]) -> Result<()> {
    let fault = match text {
        _ if text.len() as u64 > MAX_SOURCE.0 => msg!("file-too-large", limit = MAX_SOURCE),
        _ if text.trim_ascii().is_empty() => msg!("source-empty"),
        _ if text.contains(&0) => msg!("source-binary"),
        _ => return Ok(()),
    };
    Err(Error::user(fault))
}
