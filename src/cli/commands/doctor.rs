//! `agon doctor`.

use agon_judge::{Fault, Result};
use serde_json::json;

use super::Status;
use crate::cli::render::progress::Progress;
use crate::cli::render::style::{BAD, GOOD, STRONG, WARNING, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::{safe, safe_line, wrapped};
use crate::cli::render::{self};
use crate::messages::say;
use crate::service::context::App;

pub fn run(app: &App) -> Result<Status> {
    let judge = app.judge()?;
    let (level, landlock, protections) =
        (judge.level()?, judge.landlock_version()?, judge.protections()?);
    let progress = Progress::new(app);
    let mut languages = Vec::new();
    let mut precompiled = false;
    for language in judge.languages().all() {
        progress.say(say!(app, "doctor-trying", language = language.name));
        let health = judge.health(language)?;
        let precompile = || {
            std::thread::scope(|scope| {
                // Without this one, diagnosis is only slower.
                scope.spawn(|| judge.precompile_for_diagnosis(language));
                judge.precompile(language)
            })
        };
        match health.works.then(precompile) {
            Some(Err(error)) if error.fault() == Fault::Cancelled => return Err(error),
            built => precompiled |= matches!(built, Some(Ok(true))),
        }
        languages.push(health);
    }
    drop(progress);
    let status = Status::of(protections.iter().all(|protection| protection.holds));
    let places =
        [("cache", &app.paths.cache), ("data", &app.paths.data), ("settings", &app.paths.settings)];
    if app.json {
        let paths: serde_json::Map<_, _> = places
            .iter()
            .map(|(name, path)| ((*name).to_owned(), path.to_string_lossy().into()))
            .collect();
        render::print_json(
            &json!({ "sandbox": level, "landlock": landlock, "protections": protections, "languages": languages, "precompiled_header": precompiled, "paths": paths }),
        );
        return Ok(status);
    }
    let mut page =
        paint(STRONG, &say!(app, "doctor-sandbox", level = level, landlock = landlock)) + "\n";
    let mut table = Table::indented();
    for protection in &protections {
        let mark = if protection.holds {
            paint(GOOD, &say!(app, "doctor-holds"))
        } else {
            paint(BAD, &say!(app, "doctor-fails"))
        };
        table.row([mark, protection.description.clone()]);
    }
    page += &format!("{table}\n{}\n", paint(STRONG, &say!(app, "doctor-languages")));
    let mut table = Table::indented();
    for language in &languages {
        let (mark, place) = match language.works {
            true => (paint(GOOD, &say!(app, "doctor-works")), safe_line(&language.detail)),
            false => (paint(WARNING, &say!(app, "doctor-missing")), String::new()),
        };
        table.row([mark, safe_line(&language.id), safe_line(&language.name), place]);
    }
    page += &table.to_string();
    languages
        .iter()
        .filter(|language| !language.works)
        .for_each(|language| page += &format!("\n{}", wrapped(&safe(&language.detail), "  ")));
    if precompiled {
        page += &format!("\n{}", wrapped(&say!(app, "doctor-precompiled"), "  "));
    }
    let mut table = Table::indented();
    places.iter().for_each(|(name, path)| {
        table.row([say!(app, "doctor-place", place = name), safe_line(&path.to_string_lossy())])
    });
    render::print(&format!("{page}\n{}\n{table}", paint(STRONG, &say!(app, "doctor-places"))));
    Ok(status)
}
