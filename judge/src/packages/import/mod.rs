//! Turns other judges' packages into native problems.
//!
//! ```text
//! folder or zip --find--> Package --Format::read--> Draft --stage--> hidden folder --publish--> DIR
//! ```
//!
//! A format is one module with a [`Format`], listed in [`FORMATS`]. It reads only through its
//! [`Package`], runs programs only through its [`Importer`], and writes nothing.

mod bare;
mod cms;
pub mod companion;
mod importer;

mod draft;
mod find;
#[cfg(fuzzing)]
pub mod fuzzing;
mod icpc;
mod layout;
mod manifest;
mod package;
mod polygon;
mod stage;
mod statement;
mod timing;
mod tree;
pub mod workspace;
mod xml;

use std::path::{Path, PathBuf};
use std::time::Duration;

use agon_sandbox::ByteSize;
use serde::Serialize;

use self::draft::{Draft, TimeLimit};
use self::find::Found;
use self::importer::Importer;
use self::layout::Names;
use self::package::Package;
use super::destination::Destination;
use super::export::{EXTRAS, Extras};
use crate::engine::context::Context;
use crate::model::units::milliseconds;
use crate::model::{Error, Event, Fault, Observer, Result, msg};

/// The first that recognises a folder has it.
const FORMATS: &[Format] = &[polygon::FORMAT, icpc::FORMAT, cms::FORMAT, bare::FORMAT];

struct Format {
    /// As the report gives it.
    name: &'static str,
    /// Whether this very folder is one problem. Otherwise its folders and zips are searched.
    recognises: fn(&Package) -> bool,
    /// Whether it is looked for only when the source holds nothing in another format.
    is_last_resort: bool,
    read: fn(&Package, &Importer) -> Result<Draft>,
}

#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ImportRequest {
    /// Replaces the package's, as `memory_limit` does.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<ByteSize>,
    /// Write the problems of a contest that can be imported, even if others cannot.
    pub keep_going: bool,
}

#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Import {
    /// What was written: nothing after a failure, unless the request was to keep going.
    pub problems: Vec<ImportedProblem>,
    /// One for each problem that cannot be imported.
    pub failures: Vec<Error>,
}

#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ImportedProblem {
    pub path: String,
    pub source: String,
    pub format: &'static str,
    pub title: String,
    pub time_ms: f64,
    pub memory_kib: u64,
    /// The samples too.
    pub tests: usize,
    pub subtasks: usize,
    pub solutions: usize,
    /// Labelled solutions that Agon cannot judge, as the package names them.
    pub solutions_left_out: Vec<String>,
    /// What was left out or assumed.
    pub notes: Vec<String>,
}

/// One problem becomes `folder`. Those of a contest each become a folder inside it.
pub fn import(
    context: &Context,
    source: &Path,
    folder: &Path,
    request: ImportRequest,
    observer: Observer,
) -> Result<Import> {
    let source = Package::top(tree::Tree::open(source)?);
    context.hide(&source.path_of(""));
    let found = find::problems(context, &source)?;
    let mut taken = Names::default();
    let names: Vec<_> = match &found[..] {
        [_] => vec![String::new()],
        contest => contest
            .iter()
            .map(|found| taken.claim(polygon::without_revision(&found.package.name())))
            .collect(),
    };
    let destination = Destination::new(folder, &names)?;
    let importer = Importer::new(context, observer, destination.workspace());
    let mut import = Import::default();
    for (found, name) in found.iter().zip(&names) {
        observer(Event::Importing { name: &found.package.name() });
        let staged = destination.staged(name);
        let path: PathBuf = folder.join(name).components().collect();
        let imported = import_one(context, &importer, found, request, &staged, path.clone());
        match imported.map_err(|error| error.moved(destination.workspace(), &path)) {
            Ok(problem) => import.problems.push(problem),
            Err(error) if error.fault() == Fault::User && !name.is_empty() => {
                if staged.exists() {
                    std::fs::remove_dir_all(&staged)?;
                }
                let is_placed = error.is_about_a_file();
                import.failures.push(if is_placed {
                    error
                } else {
                    error.in_file(&found.package.path_of(""))
                });
            }
            Err(error) => return Err(error),
        }
    }
    context.stop_if_cancelled()?;
    if !import.failures.is_empty() && !request.keep_going {
        import.problems.clear();
    }
    if !import.problems.is_empty() {
        destination.publish()?;
    }
    Ok(import)
}

fn import_one(
    context: &Context,
    importer: &Importer,
    Found { format, package }: &Found,
    request: ImportRequest,
    staged: &Path,
    path: PathBuf,
) -> Result<ImportedProblem> {
    let mut draft = (format.read)(package, importer)?;
    if package.has_file(EXTRAS) {
        let Extras { input_file, output_file, exact_time_limit, build_options } =
            Extras::read(&package.yaml(EXTRAS)?)?;
        // The package's own solutions use the streams.
        draft.standard_streams = input_file.is_some() || output_file.is_some();
        draft.input_file = input_file;
        draft.output_file = output_file;
        draft.exact_time_limit = exact_time_limit;
        draft.build_options = build_options;
    }
    draft.time_limit = request.time_limit.map_or(draft.time_limit, TimeLimit::Given);
    draft.memory_limit = request.memory_limit.or(draft.memory_limit);
    write_draft(context, importer, (format.name, package), draft, staged, path)
}

fn write_draft(
    context: &Context,
    importer: &Importer,
    (format, package): (&'static str, &Package),
    mut draft: Draft,
    staged: &Path,
    path: PathBuf,
) -> Result<ImportedProblem> {
    let problem = importer.stage(package, &mut draft, staged)?;
    if !draft.solutions_left_out.is_empty() {
        draft
            .notes
            .push(msg!("import-solutions-left-out", names = draft.solutions_left_out.join(", ")));
    }
    let mut notes: Vec<_> = draft.notes.iter().map(|note| note.text(context.locale)).collect();
    let mut seen = std::collections::HashSet::new();
    notes.retain(|note| seen.insert(note.clone()));
    Ok(ImportedProblem {
        path: path.display().to_string(),
        source: package.path_of("").display().to_string(),
        format,
        title: problem.title.get(context.locale).to_owned(),
        time_ms: milliseconds(problem.rules.time_limit),
        memory_kib: problem.rules.memory_limit.0 >> 10,
        tests: problem.tests.len(),
        subtasks: problem.subtasks().len(),
        solutions: draft.solutions.len(),
        solutions_left_out: draft.solutions_left_out,
        notes,
    })
}
