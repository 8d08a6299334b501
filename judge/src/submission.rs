//! What a student hands in: a source file, or for an output-only task the outputs.

mod matching;
mod outputs;

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub(crate) use self::matching::match_outputs;
use crate::program::{check_source, read_source};
use crate::store::Blob;
use crate::{Error, Folder, Language, Result, text};

#[derive(Clone, Debug)]
pub struct Submission(pub(crate) Content);

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Source {
        language: Arc<Language>,
        text: Vec<u8>,
        name: String,
    },
    /// Each file by its name, byte for byte.
    Outputs(Vec<(String, Blob)>),
}

impl Submission {
    pub fn from_file(language: &Arc<Language>, file: &Path) -> Result<Self> {
        let text = read_source(&Folder::on_disk(file), "")?;
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self(Content::Source { language: Arc::clone(language), text, name }))
    }

    /// `name` is what compilers' messages will call it.
    pub fn from_reader(language: &Arc<Language>, name: &str, raw: impl Read) -> Result<Self> {
        let mut text = Vec::new();
        let read =
            text::normalized(raw).take(crate::program::MAX_SOURCE.0 + 1).read_to_end(&mut text);
        read.map_err(|error| Error::unreadable(name.as_ref(), &error))?;
        check_source(&text).map_err(|error| error.in_file(name.as_ref()))?;
        Ok(Self(Content::Source { language: Arc::clone(language), text, name: name.to_owned() }))
    }

    pub fn source(&self) -> Option<(&Arc<Language>, &[u8])> {
        match &self.0 {
            Content::Source { language, text, .. } => Some((language, text)),
            Content::Outputs(_) => None,
        }
    }
}

/// The file name, without its extension, of a test that is written out flat.
pub fn flat_name(test: &str) -> String {
    test.replace('/', "-")
}
