//! A problem's files for others: a package for another judge, an attachment, or its inputs.

use std::io::{self, Cursor, Read};
use std::path::Path;

use agon_judge::{
    ByteSize, Error, Export, ExportRequest, Folder, ImportedProblem, Observer, Problem, Result,
};
use serde::Serialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::context::Context;
use super::problems;
use super::refusal::{Reason, Refusable};
use crate::documents::attachments::{ATTACHMENTS, is_attached};
use crate::documents::exported;
use crate::messages::msg;

const LARGEST_DOWNLOAD: ByteSize = ByteSize::mib(256);

/// The problems that were brought in, and why the others were not.
#[derive(Default, Serialize)]
pub struct Imported {
    pub problems: Vec<ImportedProblem>,
    /// The sources that `listen` wrote for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<String>,
    pub errors: Vec<String>,
    /// The errors as one text, where any command that fails has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

/// Typesets the statements, and writes the package.
pub fn export(
    context: &Context,
    problem: &Problem,
    path: &Path,
    mut request: ExportRequest,
    observer: Observer,
) -> Result<Export> {
    let statement_notes = exported::add_all(problem, &mut request)?;
    let mut export = context.judge()?.export(problem, path, &request, observer)?;
    export.notes.extend(statement_notes.iter().map(|note| note.text(context.locale)));
    export.notes.dedup();
    Ok(export)
}

/// Of the problem or the lesson in `folder`.
pub fn attachment(folder: &Folder, path: &str) -> Refusable<Vec<u8>> {
    if !is_attached(folder, path) {
        return Err(Reason::Missing.because(msg!("serve-no-attachment", name = path)));
    }
    let mut content = Vec::new();
    folder.join(ATTACHMENTS).open(path)?.take(LARGEST_DOWNLOAD.0 + 1).read_to_end(&mut content)?;
    check_size(content.len() as u64)?;
    Ok(content)
}

/// Only an output-only task shows its inputs.
pub fn with_open_inputs(context: &Context, id: &str) -> Refusable<Problem> {
    let problem = Some(problems::by_id(context, id)?).filter(|problem| problem.rules.output_only);
    problem.ok_or_else(|| Reason::Missing.because(msg!("serve-no-route")))
}

/// As a zip. Generators may have to run.
pub fn inputs(context: &Context, problem: &Problem) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    context.judge()?.write_tests(problem, folder.path(), false, &|_| ())?;
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut size = 0;
    for entry in Folder::on_disk(folder.path()).list("")? {
        let mut file = std::fs::File::open(folder.path().join(&entry.name))?;
        size += file.metadata()?.len();
        check_size(size)?;
        archive.start_file(entry.name, SimpleFileOptions::default()).map_err(io::Error::from)?;
        io::copy(&mut file, &mut archive)?;
    }
    Ok(archive.finish().map_err(io::Error::from)?.into_inner())
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes > LARGEST_DOWNLOAD.0 {
        return Err(Error::user(msg!("serve-download-large", limit = LARGEST_DOWNLOAD)));
    }
    Ok(())
}
