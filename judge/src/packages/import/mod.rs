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
mod draft;
mod find;
#[cfg(fuzzing)]
pub mod fuzzing;
mod generate;
mod icpc;
mod importer;
mod layout;
mod library_checker;
mod manifest;
mod own_files;
mod package;
mod polygon;
mod python;
mod reference;
mod stage;
mod statement;
mod timing;
mod tps;
mod tree;
mod xml;

use std::path::Path;
use std::time::Duration;

use agon_sandbox::ByteSize;
use serde::Serialize;

use self::draft::{Draft, TimeLimit};
use self::find::Found;
use self::importer::Importer;
use self::layout::Names;
use self::package::Package;
use super::destination::Destination;
use super::extras::{EXTRAS, Extras};
use crate::engine::Context;
use crate::model::units::milliseconds;
use crate::model::{Error, Event, Fault, Observer, Result, msg};

/// The first that recognises a folder has it.
const FORMATS: &[Format] = &[
    polygon::FORMAT,
    icpc::FORMAT,
    cms::FORMAT,
    tps::FORMAT,
    library_checker::FORMAT,
    bare::FORMAT,
];

struct Format {
    /// As the report gives it.
    name: &'static str,
    /// Whether this very folder is one problem. Otherwise its folders and zips are searched.
    recognises: fn(&Package) -> bool,
    /// Whether it is looked for only when the source holds nothing in another format.
    is_last_resort: bool,
    read: fn(&Package, &Importer) -> Result<Draft>,
}

/// The choices with which a package is imported.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ImportRequest {
    /// A time limit in place of the package's.
    pub time_limit: Option<Duration>,
    /// A memory limit in place of the package's.
    pub memory_limit: Option<ByteSize>,
    /// Whether to write the problems of a contest that can be imported, even if others cannot.
    pub keep_going: bool,
}

/// The result of importing a problem or a contest.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Import {
    /// What was written: nothing after a failure, unless the request was to keep going.
    pub problems: Vec<ImportedProblem>,
    /// The errors, one for each problem that cannot be imported.
    pub failures: Vec<Error>,
}

/// A problem that an import wrote.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ImportedProblem {
    /// Its new folder.
    pub path: String,
    /// Where it came from: a path in the package, or the address of a page.
    pub source: String,
    /// The format that it had: `polygon`, `icpc`, `cms`, `tps`, `library-checker`, `tests` or
    /// `competitive-companion`.
    pub format: &'static str,
    /// Its title, in the user's language if it has one in that.
    pub title: String,
    /// Its time limit, in milliseconds.
    pub time_ms: f64,
    /// Its memory limit, in KiB.
    pub memory_kib: u64,
    /// The number of its tests, with the samples.
    pub tests: usize,
    /// The number of its subtasks.
    pub subtasks: usize,
    /// The number of solutions that were kept.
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
    let name_of = |found: &Found| taken.claim(polygon::without_revision(&found.package.name()));
    let names =
        if found.len() == 1 { vec![String::new()] } else { found.iter().map(name_of).collect() };
    let destination = Destination::new(folder, &names)?;
    let importer = Importer::new(context, observer, &destination);
    let mut import = Import::default();
    for (found, name) in found.iter().zip(&names) {
        observer(Event::Importing { name: &found.package.name() });
        let imported = import_one(&importer, found, request, name);
        match imported.map_err(|error| destination.as_published(error, name)) {
            Ok(problem) => import.problems.push(problem),
            Err(error) if error.fault() == Fault::User && !name.is_empty() => {
                let staged = destination.staged(name);
                if staged.exists() {
                    std::fs::remove_dir_all(&staged)?;
                }
                let source = found.package.path_of("");
                import.failures.push(if error.is_about_a_file() {
                    error
                } else {
                    error.in_file(&source)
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
    importer: &Importer,
    Found { format, package }: &Found,
    request: ImportRequest,
    name: &str,
) -> Result<ImportedProblem> {
    let mut draft = (format.read)(package, importer)?;
    if package.has_file(EXTRAS) {
        let extras = Extras::read(&package.yaml(EXTRAS)?)?;
        // The package's own solutions use the streams.
        draft.standard_streams = extras.input_file.is_some() || extras.output_file.is_some();
        draft.input_file = extras.input_file;
        draft.output_file = extras.output_file;
        draft.exact_time_limit = extras.exact_time_limit;
        draft.prefers_pypy = false;
        draft.build_options = extras.build_options;
        draft.validators_left_out.extend(extras.validators_left_out);
    }
    draft.time_limit = request.time_limit.map_or(draft.time_limit, TimeLimit::Given);
    draft.memory_limit = request.memory_limit.or(draft.memory_limit);
    write_draft(importer, format.name, package, draft, name)
}

/// `name` is its folder within the destination.
fn write_draft(
    importer: &Importer,
    format: &'static str,
    package: &Package,
    mut draft: Draft,
    name: &str,
) -> Result<ImportedProblem> {
    let Importer { context, destination, .. } = importer;
    let problem = importer.stage(package, &mut draft, &destination.staged(name))?;
    if !draft.solutions_left_out.is_empty() {
        let names = draft.solutions_left_out.join(", ");
        draft.notes.push(msg!("import-solutions-left-out", names));
    }
    let mut notes: Vec<_> = draft.notes.iter().map(|note| note.text(context.locale)).collect();
    let mut seen = std::collections::HashSet::new();
    notes.retain(|note| seen.insert(note.clone()));
    Ok(ImportedProblem {
        path: destination.published(name).display().to_string(),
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
