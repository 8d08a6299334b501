//! Everything that is printed. Text from users or programs passes through [`text::safe`] first.

pub mod excerpt;
pub mod gradebook;
pub mod markdown;
pub mod output;
pub mod progress;
pub mod report;
pub mod statement;
pub mod style;
pub mod table;
pub mod text;
pub mod verification;
pub mod why;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use agon_judge::{Error, Fault, Locale};
use serde::Serialize;

use self::style::{BAD, WARNING, paint};
use crate::messages::{msg, say};
use crate::service::context::App;

/// Colour is dropped for a pipe or under `NO_COLOR`. [`output`] remembers a failure.
pub fn print(text: &str) {
    output::stdout(anstream::stdout()).send(text.as_bytes());
}

pub fn print_error(text: &str) {
    output::stderr(anstream::stderr()).send(text.as_bytes());
}

pub fn print_json(document: &impl Serialize) {
    output::stdout(BufWriter::new(io::stdout().lock())).attempt(|out| {
        serde_json::to_writer_pretty(&mut *out, document)?;
        writeln!(out)?;
        out.flush()
    });
}

/// A path alone on standard output, for a script to use.
pub fn print_path(app: &App, path: &Path) {
    let path = path.to_string_lossy();
    if app.json {
        print_json(&serde_json::json!({ "path": path }))
    } else {
        print(&(text::safe_line(&path) + "\n"))
    }
}

pub fn print_failure(locale: Locale, error: &Error) {
    let label = if matches!(error.fault(), Fault::User | Fault::Cancelled) {
        msg!("error")
    } else {
        msg!("judge-error")
    };
    print_error(&format!(
        "{} {}\n",
        paint(BAD, &label.text(locale)),
        text::safe(&error.text(locale))
    ));
}

pub fn note(text: &str) {
    print_error(&text::wrapped(text, ""));
}

pub fn warn(app: &App, text: &str) {
    print_error(&format!("{} {text}\n", paint(WARNING, &say!(app, "warning"))));
}
