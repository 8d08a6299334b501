//! Finds the user's own files that a source names, and reads them into the submission.
//!
//! No folder is ever shown to the compiler or the program. They get only these copies.

mod headers;
mod modules;
mod reader;

use std::path::{Path, PathBuf};

use self::reader::Reader;
use super::build_options::require_macros;
use crate::model::own_build::{OwnBuild, OwnFlags};
use crate::model::{BuildChoices, Error, Result, Source, msg};

/// Nothing is taken from the `private` folders.
pub fn read(source: &Source, choices: &BuildChoices, private: &[PathBuf]) -> Result<OwnBuild> {
    require_macros(&choices.macros)?;
    let language = &source.language;
    let standard = choices.standards.iter().find(|name| language.standards.contains_key(*name));
    let flags = OwnFlags { macros: choices.macros.clone(), standard: standard.cloned() };
    let mut own = OwnBuild { flags, ..OwnBuild::default() };
    if !language.takes_own_files() {
        return Ok(own);
    }
    if let Some(missing) = choices.include.iter().find(|folder| !folder.is_dir()) {
        return Err(Error::user(msg!("include-folder-missing")).in_file(missing));
    }
    let folder = Path::new(".").join(Path::new(&source.path).with_file_name(""));
    let mut reader = Reader::new(&folder, private);
    if !language.headers.is_empty() {
        headers::add(&mut own, &mut reader, source, &folder, &choices.include);
    } else {
        let roots: Vec<_> = [&folder].into_iter().chain(&choices.include).cloned().collect();
        modules::add(&mut own, &mut reader, source, &roots);
    }
    Ok(own)
}
