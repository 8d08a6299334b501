//! A case that is not in a problem's folder: the student wrote it, or keeps it beside a source.

use std::io::{Cursor, Read};
use std::path::PathBuf;

use super::{Folder, Result};

/// It is run with the samples, and never scored.
#[derive(Clone, Debug)]
pub struct OwnCase {
    pub name: String,
    pub input: CaseData,
    /// Without one, the output is shown and not checked.
    pub answer: Option<CaseData>,
    /// Whether it stands for one of the statement's samples.
    pub is_sample: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CaseData {
    File(PathBuf),
    Text(String),
}

impl CaseData {
    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        match self {
            Self::File(path) => Folder::on_disk(path).open_test(""),
            Self::Text(text) => Ok(Box::new(Cursor::new(text.clone()))),
        }
    }
}
