//! Follows a source's `#include` lines to the user's own headers.
//!
//! It does not know which branch of an `#if` holds, so it takes the files of all. A file that is
//! missing or refused is left to the compiler, which complains only if it needs it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::reader::{HEADER_EXTENSIONS, Reader, shown_path};
use crate::model::Source;
use crate::model::directives::{Directives, HeaderName};
use crate::model::file_name::extension;
use crate::model::own_build::{Includes, OwnBuild, OwnFile};

/// Libraries for contests often keep their code in such files.
const SOURCE_EXTENSIONS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];

struct Search<'a, 'r> {
    own: &'a mut OwnBuild,
    reader: &'a mut Reader<'r>,
    source: &'a Source,
    source_folder: &'a Path,
    include_folders: &'a [PathBuf],
    /// Each file's position in `own.files`, by its real path.
    taken: HashMap<PathBuf, usize>,
}

pub fn add(
    own: &mut OwnBuild,
    reader: &mut Reader,
    source: &Source,
    source_folder: &Path,
    include_folders: &[PathBuf],
) {
    let taken = HashMap::new();
    let mut search = Search { own, reader, source, source_folder, include_folders, taken };
    search.own.includes = search.follow(&source.text, source_folder);
}

impl Search<'_, '_> {
    /// Takes all that a text in `folder` names. The limit on files bounds this recursion.
    fn follow(&mut self, text: &[u8], folder: &Path) -> Includes {
        let mut includes = Includes::new();
        for name in HeaderName::all_in(text) {
            if let Some(position) = self.find(&name, folder).and_then(|at| self.take(&name, &at)) {
                includes.insert(name.spelling, position);
            }
        }
        includes
    }

    /// Where the compiler would look, and last in the source's folder, for a library such as
    /// `<atcoder/all>`. A program there called `queue` must not stand for `<queue>`.
    fn find(&self, name: &HeaderName, folder: &Path) -> Option<PathBuf> {
        let path = name.path();
        if path.starts_with("bits/") {
            return None;
        }
        let beside = name.is_quoted().then_some(folder);
        let with_source = (name.is_quoted() || path.contains('/')).then_some(self.source_folder);
        let given = self.include_folders.iter().map(PathBuf::as_path);
        let folders = beside.into_iter().chain(given).chain(with_source);
        folders.map(|folder| folder.join(path)).find(|file| file.is_file())
    }

    fn take(&mut self, name: &HeaderName, file: &Path) -> Option<usize> {
        let real = file.canonicalize().ok()?;
        if let Some(&position) = self.taken.get(&real) {
            return Some(position);
        }
        let text = match self.reader.read(file, is_header) {
            Ok(text) => text,
            Err(refusal) => {
                self.own.refused.insert(name.path().to_owned(), refusal);
                return None;
            }
        };
        let position = self.own.files.len();
        let path = shown_path(file, &self.source.name);
        let includes = Includes::new();
        self.own.files.push(OwnFile { path, text: text.clone(), includes, module: None });
        self.taken.insert(real, position);
        self.own.files[position].includes = self.follow(&text, file.parent()?);
        Some(position)
    }
}

/// A file with no extension, such as `atcoder/dsu`, must show that it is code.
fn is_header(name: &str, text: &[u8]) -> bool {
    let extension = extension(name);
    if extension.is_empty() {
        let signs = ["include", "define", "pragma"];
        return Directives::of(text).list.iter().any(|one| signs.contains(&one.name.as_str()));
    }
    HEADER_EXTENSIONS.iter().chain(&SOURCE_EXTENSIONS).any(|known| *known == extension)
}
