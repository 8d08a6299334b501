//! Flags, environment and settings, resolved once into what commands use.

use agon_judge::{Cancel, Error, Judge, Locale, Options, Result, Settings};

use crate::cli::grammar::Common;
use crate::cli::render;
use crate::messages::{msg, say};
use crate::service::library::Library;
use crate::service::paths::Paths;

#[derive(Clone)]
pub struct App {
    pub locale: Locale,
    pub json: bool,
    pub paths: Paths,
    pub library: Library,
    pub cancel: Cancel,
    common: Common,
}

impl App {
    pub fn new(common: Common, cancel: Cancel) -> Self {
        Self {
            locale: common.locale(),
            json: common.json,
            paths: Paths::from_env(),
            library: Library::from_env(),
            cancel,
            common,
        }
    }

    pub fn settings(&self) -> Result<Settings> {
        Settings::load(&self.paths.settings)
    }

    pub fn judge(&self) -> Result<Judge> {
        let mut options =
            Options::new(self.settings()?, self.paths.cache.clone(), self.cancel.clone());
        options.level = self.common.sandbox.level();
        options.jobs = self.common.jobs.map_or(options.jobs, usize::from);
        options.locale = self.locale;
        options.hidden = self.library.folders_on_disk().chain([self.paths.data.clone()]).collect();
        if let Ok(version) = std::env::var("AGON_LANDLOCK_MAX") {
            options.max_landlock = version
                .parse()
                .map_err(|_| Error::user(msg!("landlock-max-bad", value = version)))?;
        }
        let judge = Judge::new(options)?;
        if judge.cache_is_temporary() {
            render::warn(self, &say!(self, "cache-temporary", folder = self.paths.cache.display()));
        }
        Ok(judge)
    }
}
