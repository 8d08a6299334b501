//! `agon doctor`.

use agon_judge::Result;

use crate::cli::exit::Status;
use crate::cli::render::Ui;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::style::{BAD, GOOD, STRONG, WARNING, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::messages::{safe, safe_line, say};
use crate::service::context::Context;
use crate::service::doctor::{self, Health};

pub fn run(context: &Context, ui: Ui) -> Result<Status> {
    let spinner = Spinner::new(ui);
    let health =
        doctor::examine(context, |name| spinner.say(say!(ui, "doctor-trying", language = name)))?;
    drop(spinner);
    ui.show(&health, || page(ui, &health));
    Ok(Status::of(health.protections.iter().all(|protection| protection.holds)))
}

fn page(ui: Ui, health: &Health) -> String {
    let title = say!(ui, "doctor-sandbox", level = health.sandbox, landlock = health.landlock);
    let mut page = paint(STRONG, &title) + "\n";
    let mut table = Table::indented();
    for protection in &health.protections {
        let mark = if protection.holds {
            paint(GOOD, &say!(ui, "doctor-holds"))
        } else {
            paint(BAD, &say!(ui, "doctor-fails"))
        };
        table.row([mark, protection.description.clone()]);
    }
    page += &format!("{table}\n{}\n", paint(STRONG, &say!(ui, "doctor-languages")));
    let mut table = Table::indented();
    for language in &health.languages {
        let (mark, place) = if language.works {
            (paint(GOOD, &say!(ui, "doctor-works")), safe_line(&language.detail))
        } else {
            (paint(WARNING, &say!(ui, "doctor-missing")), String::new())
        };
        table.row([mark, safe_line(&language.id), safe_line(&language.name), place]);
    }
    page += &table.to_string();
    for language in health.languages.iter().filter(|language| !language.works) {
        page += &format!("\n{}", wrapped(&safe(&language.detail), "  "));
    }
    if health.precompiled_header {
        page += &format!("\n{}", wrapped(&say!(ui, "doctor-precompiled"), "  "));
    }
    let mut table = Table::indented();
    for (name, path) in &health.paths {
        table.row([say!(ui, "doctor-place", place = name), safe_line(path)]);
    }
    format!("{page}\n{}\n{table}", paint(STRONG, &say!(ui, "doctor-places")))
}
