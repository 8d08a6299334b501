//! Keeps one judge for the whole process, from which each request makes its own. So all requests
//! share its sandboxes, and its limit on the programs that run at once.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use agon_judge::{Bundle, Cancel, Error, Gate, Judge, Level, Options, Result, Settings};

use super::paths::Paths;
use crate::messages::msg;

/// Empty, unless `packaging/build` made this executable.
static PREBUILT: Bundle = include!(concat!(env!("OUT_DIR"), "/prebuilt.rs"));

pub fn has_prebuilt_programs() -> bool {
    !PREBUILT.is_empty()
}

pub struct Engine {
    /// `None` takes the best that works.
    sandbox: Option<Level>,
    /// How many programs run at once. `None` goes by the cores.
    jobs: Option<usize>,
    hosts_others: bool,
    root: Mutex<Option<Root>>,
    /// It outlasts each root, since a request may still be using the one before.
    gate: OnceLock<Arc<Gate>>,
}

/// A judge that only makes others, with what it was made from.
struct Root {
    judge: Arc<Judge>,
    /// The bytes of the settings file, if it could be read.
    settings: Option<Vec<u8>>,
    hidden: BTreeSet<PathBuf>,
}

impl Engine {
    pub fn new(sandbox: Option<Level>, jobs: Option<usize>) -> Self {
        Self { sandbox, jobs, hosts_others: false, root: Mutex::default(), gate: OnceLock::new() }
    }

    /// Another like it, for programs that are not the user's own.
    pub fn for_others(&self) -> Self {
        Self { hosts_others: true, ..Self::new(self.sandbox, self.jobs) }
    }

    /// The judge from which a request makes its own. No program can see the `hidden` folders.
    ///
    /// It is made again if the settings have changed, or if it does not hide those folders.
    pub fn root(&self, paths: &Paths, hidden: &[PathBuf]) -> Result<Arc<Judge>> {
        // A folder that does not exist yet cannot be hidden.
        let hidden: BTreeSet<_> = hidden.iter().flat_map(std::fs::canonicalize).collect();
        let settings = std::fs::read(&paths.settings).ok();
        let options = self.options(paths, &hidden)?;
        let mut kept = self.root.lock().unwrap_or_else(PoisonError::into_inner);
        let root = match kept.take() {
            Some(root) if root.settings == settings && root.hidden.is_superset(&hidden) => root,
            _ => Root { judge: Judge::new(options)?.into(), settings, hidden },
        };
        let judge = Arc::clone(&root.judge);
        // The next request tries the real cache again.
        *kept = Some(root).filter(|_| !judge.cache_is_temporary());
        Ok(judge)
    }

    fn options(&self, paths: &Paths, hidden: &BTreeSet<PathBuf>) -> Result<Options> {
        let settings = Settings::load(&paths.settings)?;
        let mut options = Options::new(settings, paths.cache.clone(), Cancel::new()?);
        options.level = self.sandbox;
        options.hosts_others = self.hosts_others;
        options.prebuilt = PREBUILT;
        options.jobs = self.jobs.unwrap_or(options.jobs);
        options.gate = Some(Arc::clone(self.gate.get_or_init(|| Gate::new(options.jobs).into())));
        options.hidden = hidden.iter().cloned().collect();
        if let Ok(version) = std::env::var("AGON_LANDLOCK_MAX") {
            let bad = |_| Error::user(msg!("landlock-max-bad", value = version));
            options.max_landlock = version.parse().map_err(bad)?;
        }
        Ok(options)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_root_lasts_until_the_settings_or_the_hidden_folders_change() {
        let home = tempfile::tempdir().unwrap();
        let [cache, data, settings] =
            ["cache", "data", "settings.toml"].map(|name| home.path().join(name));
        let paths = Paths { cache, data, settings };
        let mut engine = Engine::new(Some(Level::None), None);
        // Only a new root takes up the number of jobs, which therefore tells the roots apart.
        let mut root_of_request = |number| {
            engine.jobs = Some(number);
            engine.root(&paths, std::slice::from_ref(&paths.data)).map(|judge| judge.jobs()).ok()
        };
        assert_eq!(root_of_request(1), Some(1));
        assert_eq!(root_of_request(2), Some(1));
        fs::write(&paths.settings, "# edited").unwrap();
        assert_eq!(root_of_request(3), Some(3));
        fs::create_dir(&paths.data).unwrap();
        assert_eq!(root_of_request(4), Some(4));
        assert_eq!(root_of_request(5), Some(4));
        fs::write(&paths.settings, "= not TOML").unwrap();
        assert_eq!(root_of_request(6), None);
    }
}
