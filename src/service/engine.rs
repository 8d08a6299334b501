//! Makes the judge, from the flags, the environment and the settings.

use std::path::PathBuf;

use agon_judge::{Cancel, Error, Judge, Level, Locale, Options, Result, Settings};

use super::paths::Paths;
use crate::messages::msg;

pub struct Engine {
    /// `None` takes the best that works.
    sandbox: Option<Level>,
    /// How many programs run at once. `None` goes by the cores.
    jobs: Option<usize>,
}

impl Engine {
    pub fn new(sandbox: Option<Level>, jobs: Option<usize>) -> Self {
        Self { sandbox, jobs }
    }

    /// No program that it runs can see the `hidden` folders.
    pub fn judge(
        &self,
        paths: &Paths,
        hidden: Vec<PathBuf>,
        cancel: Cancel,
        locale: Locale,
    ) -> Result<Judge> {
        let mut options =
            Options::new(Settings::load(&paths.settings)?, paths.cache.clone(), cancel);
        options.level = self.sandbox;
        options.jobs = self.jobs.unwrap_or(options.jobs);
        options.locale = locale;
        options.hidden = hidden;
        if let Ok(version) = std::env::var("AGON_LANDLOCK_MAX") {
            let bad = |_| Error::user(msg!("landlock-max-bad", value = version));
            options.max_landlock = version.parse().map_err(bad)?;
        }
        Judge::new(options)
    }
}
