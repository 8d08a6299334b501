//! Reads the errors in a compiler's log, each with its place in the user's own files.

use super::place::Place;
use crate::model::{Diagnosis, Source, SourceFile};

pub fn read(source: &Source, log: &str) -> Vec<Diagnosis> {
    let files = source.files();
    let lines: Vec<_> = log.lines().collect();
    let mut errors: Vec<_> = (0..lines.len())
        .filter_map(|at| error_at(&lines[..at], lines[at], &lines[at + 1..], &files))
        .collect();
    // One wrong call of a template gives many errors.
    errors.dedup_by_key(|(place, _)| *place);
    let diagnosis = |(place, message): (Place, &str)| {
        place.given_to(Diagnosis::with_text("compile-error", message.trim().to_owned()))
    };
    errors.into_iter().map(diagnosis).collect()
}

fn error_at<'s, 't>(
    before: &[&'t str],
    line: &'t str,
    after: &[&'t str],
    files: &[SourceFile<'s>],
) -> Option<(Place<'s>, &'t str)> {
    let (place, rest) = Place::find(line, files)?;
    // Python and Node name the error some lines below.
    let exception = || after.iter().copied().find(|line| is_exception(line));
    if line.trim_start().starts_with("--> ") {
        let heading = before.iter().rfind(|line| line.starts_with(char::is_alphabetic))?;
        let message = heading.strip_prefix("error")?.split_once(": ")?.1;
        Some((place, message))
    } else if line.starts_with("  File \"") {
        Some((place, exception()?))
    } else if !line.starts_with(place.file.name) {
        None
    } else if rest.is_empty() {
        Some((place, exception()?))
    } else if rest.ends_with("required from here") {
        // The error itself is in the library that this line uses.
        let next = after.iter().find(|line| error_in(line).is_some() || is_warning(line))?;
        Some((place, error_in(next).filter(|_| Place::find(next, files).is_none())?))
    } else {
        // Java gives the column only by a mark under the code.
        let mark = after.get(1).filter(|line| line.trim() == "^");
        let column = place.column.or(mark.map(|line| line.trim_end().len()));
        Some((Place { column, ..place }, error_in(rest)?))
    }
}

fn error_in(line: &str) -> Option<&str> {
    Some(line.split_once(": error: ").or_else(|| line.split_once(": fatal error: "))?.1)
}

fn is_warning(line: &str) -> bool {
    line.contains(": warning: ")
}

fn is_exception(line: &str) -> bool {
    line.split_once("Error: ").is_some_and(|(name, _)| name.chars().all(char::is_alphabetic))
}
