//! `agon manual`, which writes the manual pages for a package.

use std::path::{Path, PathBuf};

use agon_judge::{Locale, NewFiles, Result};
use clap::{Args, Command, CommandFactory};
use clap_mangen::Man;

use super::Cli;
use crate::cli::exit::Status;
use crate::cli::render::Ui;
use crate::cli::translation;
use crate::messages::msg;

#[derive(Args)]
pub struct Manual {
    /// Where to write one page for each command
    folder: PathBuf,
}

impl Manual {
    pub fn run(self, ui: Ui) -> Result<Status> {
        let agon = Cli::command().disable_help_subcommand(true);
        let mut agon = translation::in_language(agon, ui.locale);
        // Building names each command's page.
        agon.build();
        let mut written = NewFiles::default();
        write_pages(&agon, &self.folder, ui.locale, &mut written)?;
        written.keep();
        Ok(Status::Done)
    }
}

fn write_pages(
    command: &Command,
    folder: &Path,
    locale: Locale,
    written: &mut NewFiles,
) -> Result<()> {
    let manual = Man::new(command.clone()).source(concat!("agon ", env!("CARGO_PKG_VERSION")));
    let mut page = Vec::new();
    manual.render(&mut page)?;
    let page = with_headings_in(locale, &String::from_utf8_lossy(&page));
    written.write(&folder.join(manual.get_filename()), page.as_bytes())?;
    let mut shown = command.get_subcommands().filter(|inner| !inner.is_hide_set());
    shown.try_for_each(|inner| write_pages(inner, folder, locale, written))
}

/// clap_mangen has some headings in English alone, and writes ours in capitals with their accents.
fn with_headings_in(locale: Locale, page: &str) -> String {
    let own = [
        msg!("manual-name"),
        msg!("manual-synopsis"),
        msg!("manual-description"),
        msg!("manual-version"),
    ];
    let corrected = |line: &str| match line.strip_prefix(".SH ") {
        None => format!("{line}\n"),
        Some(heading) => match own.iter().find(|own| own.text(Locale::En) == heading) {
            Some(own) => format!(".SH {}\n", own.text(locale)),
            None => format!(".SH {}\n", heading.chars().map(without_accent).collect::<String>()),
        },
    };
    page.lines().map(corrected).collect()
}

fn without_accent(capital: char) -> char {
    let mut pairs = "ΆΈΉΊΌΎΏ".chars().zip("ΑΕΗΙΟΥΩ".chars());
    pairs.find(|(accented, _)| *accented == capital).map_or(capital, |(_, plain)| plain)
}
