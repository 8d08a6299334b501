//! Everything that is printed. Text from users or programs passes through [`safe`] first.

mod compile_error;
pub mod excerpt;
pub mod gradebook;
pub mod located;
pub mod markdown;
pub mod output;
pub mod report;
pub mod score;
pub mod spinner;
pub mod statement;
pub mod style;
pub mod table;
pub mod text;
pub mod verification;
pub mod why;
pub mod workers;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use agon_judge::{Error, Locale};
use serde::Serialize;

use self::style::{BAD, WARNING, paint};
use crate::messages::{msg, safe, safe_line, say};
use crate::service::context::Warning;
use crate::service::refusal::is_judge_error;

/// How the user wants to be answered.
#[derive(Clone, Copy)]
pub struct Ui {
    pub locale: Locale,
    pub json: bool,
}

impl Ui {
    /// Prints a view as JSON, or else its page.
    pub fn show(self, view: &impl Serialize, page: impl FnOnce() -> String) {
        if self.json { print_json(view) } else { print(&page()) }
    }

    /// Prints a path alone on standard output, for a script to use.
    pub fn show_path(self, path: &Path) {
        let path = path.to_string_lossy();
        self.show(&serde_json::json!({ "path": path }), || safe_line(&path) + "\n");
    }

    pub fn show_failure(self, error: &Error) {
        let label = if is_judge_error(error) { msg!("judge-error") } else { msg!("error") };
        let label = paint(BAD, &label.text(self.locale));
        print_error(&format!("{label} {}\n", safe(&error.text(self.locale))));
    }

    pub fn warn(self, text: &str) {
        print_error(&format!("{} {}\n", paint(WARNING, &say!(self, "warning")), safe(text)));
    }
}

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

pub fn note(text: &str) {
    print_error(&text::wrapped(text, ""));
}

pub fn print_warning(locale: Locale, warning: &Warning) {
    let mut text = warning.consequence.text(locale);
    if let Some(cause) = &warning.cause {
        text += &format!("\n{}", text::wrapped(&safe(&cause.text(locale)), "  ").trim_end());
    }
    Ui { locale, json: false }.warn(&text);
}
