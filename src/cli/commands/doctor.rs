//! `agon doctor`.

use agon_judge::Result;
use clap::Args;
use serde::Serialize;

use crate::cli::exit::Status;
use crate::cli::flags::NatsFlags;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::style::{BAD, GOOD, STRONG, WARNING, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, workers};
use crate::messages::{safe, safe_line, say};
use crate::service::context::Context;
use crate::service::doctor::{self, Health};
use crate::service::workers::survey::{self, Survey};

#[derive(Args)]
#[command(mut_arg("nats", |nats| nats.help("Also show the workers and the queue on this NATS server")))]
pub struct Doctor {
    #[command(flatten)]
    nats: NatsFlags,
}

#[derive(Serialize)]
struct Findings {
    #[serde(flatten)]
    health: Health,
    #[serde(skip_serializing_if = "Option::is_none")]
    nats: Option<Survey>,
}

impl Doctor {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        // First, so that a wrong address is reported at once.
        let nats =
            self.nats.address().map(|address| survey::take(context, &address)).transpose()?;
        let spinner = Spinner::new(ui);
        let health = doctor::examine(context, |name| {
            spinner.say(say!(ui, "doctor-trying", language = name))
        })?;
        drop(spinner);
        let found = Findings { health, nats };
        ui.show(&found, || {
            let workers = found.nats.as_ref().map(|survey| workers::survey(ui, survey));
            page(ui, &found.health) + &workers.unwrap_or_default()
        });
        Ok(Status::of(found.health.protections.iter().all(|protection| protection.holds)))
    }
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
