//! What a student hands in: a source file, or for an output-only task the outputs.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::limits::MAX_SOURCE;
use super::own_build::OwnBuild;
use super::{Blob, Error, Folder, Language, Message, OwnFlags, Result, msg, text};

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
    /// `None` where only the one file counts.
    pub own: Option<Arc<OwnBuild>>,
    pub has_checks: bool,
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
        Self {
            language: Arc::clone(language),
            text,
            name: name.to_owned(),
            path: name.to_owned(),
            own: None,
            has_checks: false,
        }
    }

    /// Itself first.
    pub fn files(&self) -> Vec<SourceFile<'_>> {
        let own = self.own.iter().flat_map(|own| &own.files);
        let own =
            own.map(|file| SourceFile { name: &file.path, path: &file.path, text: &file.text });
        let itself = SourceFile { name: &self.name, path: &self.path, text: &self.text };
        [itself].into_iter().chain(own).collect()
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

    /// The source's path as it was given, or else its name.
    pub fn path(&self) -> Option<&Path> {
        self.source_file().map(|source| Path::new(&source.path))
    }

    /// The paths, from the current folder, of the user's own headers or modules that it has.
    pub fn own_files(&self) -> impl Iterator<Item = &str> {
        let own = self.source_file().and_then(|source| source.own.as_ref());
        own.into_iter().flat_map(|own| &own.files).map(|file| file.path.as_str())
    }

    /// For each file that it names but was not given, the reason.
    pub fn files_left_out(&self) -> impl Iterator<Item = Message> {
        let own = self.source_file().and_then(|source| source.own.as_ref());
        own.into_iter().flat_map(|own| &own.refused).map(|(name, refusal)| refusal.message(name))
    }

    /// Has a lone source built with the flags of an earlier report.
    pub fn use_flags(&mut self, flags: OwnFlags) {
        if let SubmittedFiles::Source(source) = &mut self.0 {
            source.own = Some(Arc::new(OwnBuild { flags, ..OwnBuild::default() }));
        }
    }

    /// Has it built with run-time checks, and with `LOCAL` defined. A fault fails its test.
    pub fn add_checks(&mut self) {
        if let SubmittedFiles::Source(source) = &mut self.0 {
            source.has_checks = true;
        }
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
