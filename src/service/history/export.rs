//! Writes the submissions out: all of each as JSON, or a table as CSV.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use agon_judge::{Error, Result};

use super::History;
use crate::messages::msg;
use crate::record::submissions::Entry;
use crate::service::spreadsheet::{BOM, text_cell};
use crate::service::user_files;

const FORMAT: u32 = 1;
const BATCH: u32 = 500;
const COLUMNS: [&str; 9] =
    ["id", "time", "problem", "language", "file", "verdict", "score", "max_score", "counts"];

struct Export<'a> {
    history: &'a History<'a>,
    file: &'a Path,
}

pub fn write(history: &History, file: &Path) -> Result<usize> {
    let export = Export { history, file };
    let format = match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("json") => Export::json,
        Some("csv") => Export::csv,
        _ => return Err(Error::user(msg!("history-export-format")).in_file(file)),
    };
    if file.exists() {
        return export.check(Err(io::ErrorKind::AlreadyExists));
    }
    export.check(std::fs::create_dir_all(user_files::folder_of(file)))?;
    let mut draft = export.check(user_files::draft_of(file))?;
    let count = format(&export, &mut BufWriter::new(&mut draft))?;
    // A network folder may report a full disk no sooner than this.
    export.check(draft.as_file().sync_all())?;
    export.check(draft.persist_noclobber(file))?;
    Ok(count)
}

impl Export<'_> {
    fn json(&self, out: &mut dyn Write) -> Result<usize> {
        self.check(write!(out, "{{\"format\":{FORMAT},\"submissions\":["))?;
        let mut separator = "\n";
        let count = self.each(|entry| {
            let past = self.history.as_stored(entry)?;
            self.check(out.write_all(separator.as_bytes()))?;
            separator = ",\n";
            self.check(serde_json::to_writer(&mut *out, &past))
        })?;
        self.check(out.write_all(b"\n]}\n").and_then(|()| out.flush()))?;
        Ok(count)
    }

    fn csv(&self, out: &mut dyn Write) -> Result<usize> {
        self.check(out.write_all(BOM.as_bytes()))?;
        let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        self.check(table.write_record(COLUMNS))?;
        let count = self.each(|mut entry| {
            for cell in [&mut entry.problem, &mut entry.language, &mut entry.file] {
                *cell = text_cell(cell);
            }
            // The columns are fixed.
            entry.only_samples = false;
            self.check(table.serialize(entry))
        })?;
        self.check(table.flush())?;
        Ok(count)
    }

    /// Oldest first, a batch at a time. Returns how many there were.
    fn each(&self, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<usize> {
        let mut last = 0;
        let mut count = 0;
        loop {
            self.history.context.stop_if_cancelled()?;
            let batch = self.history.reader.after(&self.history.selection, last, BATCH)?;
            let Some(newest) = batch.last() else { return Ok(count) };
            last = newest.id;
            count += batch.len();
            batch.into_iter().try_for_each(&mut visit)?;
        }
    }

    /// Names the file in a failure to write it.
    fn check<T>(&self, written: std::result::Result<T, impl Into<io::Error>>) -> Result<T> {
        written.map_err(|error| Error::unwritable(self.file, &error.into()))
    }
}
