//! Writes the submissions out: all of each as JSON, or a table as CSV.

use std::fs::Permissions;
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use agon_judge::{Error, Fault, Result};

use super::Whole;
use crate::cli::render;
use crate::messages::{msg, say};
use crate::record::{Entry, Reader};
use crate::service::context::App;

const FORMAT: u32 = 1;
const BATCH: u32 = 500;
const COLUMNS: [&str; 9] =
    ["id", "time", "problem", "language", "file", "verdict", "score", "max_score", "counts"];

struct Export<'a> {
    app: &'a App,
    reader: &'a Reader,
    problem: Option<&'a str>,
    file: &'a Path,
}

/// The file appears whole or not at all, and never replaces another.
pub fn write(app: &App, reader: &Reader, problem: Option<&str>, file: &Path) -> Result<()> {
    let export = Export { app, reader, problem, file };
    let format = match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("json") => Export::json,
        Some("csv") => Export::csv,
        _ => return Err(Error::user(msg!("history-export-format")).in_file(file)),
    };
    if file.exists() {
        return Err(export.unwritable(io::ErrorKind::AlreadyExists));
    }
    let folder = Path::new(".").join(file.parent().unwrap_or(file));
    let mut draft = std::fs::create_dir_all(&folder)
        .and_then(|()| {
            tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(&folder)
        })
        .map_err(|error| export.unwritable(error))?;
    let count = format(&export, &mut BufWriter::new(&mut draft))?;
    // A network folder may report a full disk no sooner than this.
    draft.as_file().sync_all().map_err(|error| export.unwritable(error))?;
    draft.persist_noclobber(file).map_err(|error| export.unwritable(error))?;
    render::print_path(app, file);
    if !app.json {
        render::note(&say!(app, "history-exported", count = count));
    }
    Ok(())
}

impl Export<'_> {
    fn json(&self, out: &mut dyn Write) -> Result<usize> {
        write!(out, "{{\"format\":{FORMAT},\"submissions\":[")
            .map_err(|error| self.unwritable(error))?;
        let mut separator = "\n";
        let count = self.each(|entry| {
            let whole = Whole::read(self.reader, entry)?;
            out.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())
                .and_then(|()| Ok(serde_json::to_writer(&mut *out, &whole)?))
                .map_err(|error| self.unwritable(error))
        })?;
        out.write_all(b"\n]}\n")
            .and_then(|()| out.flush())
            .map_err(|error| self.unwritable(error))?;
        Ok(count)
    }

    fn csv(&self, out: &mut dyn Write) -> Result<usize> {
        // Without a BOM, Excel misreads Greek.
        out.write_all("\u{feff}".as_bytes()).map_err(|error| self.unwritable(error))?;
        let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        table.write_record(COLUMNS).map_err(|error| self.unwritable(error))?;
        let count = self.each(|mut entry| {
            [&mut entry.problem, &mut entry.language, &mut entry.file].into_iter().for_each(defuse);
            table.serialize(entry).map_err(|error| self.unwritable(error))
        })?;
        table.flush().map_err(|error| self.unwritable(error))?;
        Ok(count)
    }

    /// Oldest first, a batch at a time. Returns how many there were.
    fn each(&self, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<usize> {
        let (mut last, mut count) = (0, 0);
        while !self.app.cancel.is_triggered() {
            let batch = self.reader.after(self.problem, last, BATCH)?;
            let Some(newest) = batch.last() else { return Ok(count) };
            (last, count) = (newest.id, count + batch.len());
            batch.into_iter().try_for_each(&mut visit)?;
        }
        Err(Error::new(Fault::Cancelled, msg!("interrupted")))
    }

    fn unwritable(&self, error: impl Into<io::Error>) -> Error {
        Error::unwritable(self.file, &error.into())
    }
}

/// Keeps a spreadsheet from running the text as a formula.
fn defuse(cell: &mut String) {
    *cell = render::text::safe_line(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        cell.insert(0, '\'');
    }
}
