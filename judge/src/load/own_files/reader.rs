//! Reads one of the user's own files, unless it may hold a test, an answer or a solution.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use crate::model::file_name::{extension, stem};
use crate::model::own_build::{MAX_OWN_BYTES, MAX_OWN_FILES, Refusal};
use crate::model::problem::MANIFEST;
use crate::model::{Folder, Problem};

pub const HEADER_EXTENSIONS: [&str; 10] =
    ["h", "hpp", "hh", "hxx", "h++", "inc", "inl", "ipp", "tpp", "tcc"];
/// At the top of a problem's folder, with any extension.
#[rustfmt::skip]
const PROBLEMS_OWN: [&str; 9] = [
    "tests", "samples", "solutions", "generators", "graders", "include",
    "validator", "checker", "interactor",
];

pub struct Reader<'a> {
    source_folder: &'a Path,
    private: &'a [PathBuf],
    files_read: usize,
    bytes_read: u64,
}

impl<'a> Reader<'a> {
    pub fn new(source_folder: &'a Path, private: &'a [PathBuf]) -> Self {
        Self { source_folder, private, files_read: 0, bytes_read: 0 }
    }

    /// `is_code` is given the name that any links lead to, and the text.
    pub fn read(
        &mut self,
        file: &Path,
        is_code: impl Fn(&str, &[u8]) -> bool,
    ) -> Result<Vec<u8>, Refusal> {
        let real = file.canonicalize().map_err(|_| Refusal::Unreadable)?;
        if self.private.iter().flat_map(fs::canonicalize).any(|folder| real.starts_with(folder)) {
            return Err(Refusal::OfAgon);
        }
        // A link may lead into a problem, or out of one.
        if self.is_of_problem(&real) || self.is_of_problem(&without_dots(file)) {
            return Err(Refusal::OfProblem);
        }
        let size = fs::metadata(&real).map_err(|_| Refusal::Unreadable)?.len();
        if self.files_read == MAX_OWN_FILES || self.bytes_read + size > MAX_OWN_BYTES.0 {
            return Err(Refusal::TooMuch);
        }
        let text =
            Folder::on_disk(&real).read("", MAX_OWN_BYTES).map_err(|_| Refusal::Unreadable)?;
        if text.contains(&0) || !is_code(&real.to_string_lossy(), &text) {
            return Err(Refusal::NotHeader);
        }
        // Compilers end a line at a lone CR too.
        let text = text.into_iter().map(|byte| if byte == b'\r' { b'\n' } else { byte }).collect();
        self.files_read += 1;
        self.bytes_read += size;
        Ok(text)
    }

    /// Only a source that is itself in a problem's folder may use files from there.
    fn is_of_problem(&self, file: &Path) -> bool {
        let source_folder = self.source_folder.canonicalize().unwrap_or_default();
        let is_header = HEADER_EXTENSIONS.contains(&extension(&file.to_string_lossy()).as_str());
        let is_beside = file.parent().and_then(|folder| folder.canonicalize().ok());
        if is_header && is_beside.is_some_and(|folder| folder == source_folder) {
            return false;
        }
        let mut problems = file.ancestors().filter(|folder| folder.join(MANIFEST).is_file());
        problems.any(|problem| {
            let holds_source = problem.canonicalize().is_ok_and(|at| source_folder.starts_with(at));
            !holds_source || is_part_of(problem, file, is_header)
        })
    }
}

/// Whether a file in a problem's folder is one of its tests or programs.
fn is_part_of(folder: &Path, file: &Path, is_header: bool) -> bool {
    let inside = file.strip_prefix(folder).unwrap_or(file);
    let top = inside.iter().next().unwrap_or_default().to_string_lossy();
    if PROBLEMS_OWN.contains(&stem(&top)) {
        return true;
    }
    // `problem.toml` may name programs anywhere, so if it is broken, any source may be one.
    let Ok(problem) = Problem::load(Folder::on_disk(folder)) else { return !is_header };
    let generators = problem.generator_calls();
    let programs = problem.reference.iter().chain(&problem.validators).chain(generators);
    let mut programs = programs.chain(problem.task.programs());
    programs.any(|call| folder.join(&call.file).canonicalize().is_ok_and(|at| file.starts_with(at)))
}

/// The path from the root, as it is written: no link is followed.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}

/// The path to a file from the current folder, which differs from the source's own name.
pub fn shown_path(file: &Path, source_name: &str) -> String {
    let real = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let here = env::current_dir().unwrap_or_default();
    let from = |(steps, folder): (usize, &Path)| {
        Some("../".repeat(steps) + &real.strip_prefix(folder).ok()?.to_string_lossy())
    };
    let path = here.ancestors().enumerate().find_map(from).unwrap_or_default();
    if path == source_name { format!("./{path}") } else { path }
}
