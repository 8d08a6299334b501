//! The judge: what every command shares. It can be used from many threads at once.

use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use crate::compile::Compiled;
use crate::gate::Gate;
use crate::language::toolchain::Toolchain;
use crate::machine::Machine;
use crate::message::msg;
use crate::parallel::Shared;
use crate::pool::Pool;
use crate::store::{Key, Store};
use crate::{ByteSize, Cancel, Error, Fault, Language, Languages, Level, Locale, Result, Settings};

#[derive(Debug)]
#[non_exhaustive]
pub struct Options {
    pub settings: Settings,
    pub cache: PathBuf,
    pub cancel: Cancel,
    /// `None` takes the best level that works, and never [`Level::None`].
    pub level: Option<Level>,
    pub max_landlock: u32,
    pub jobs: usize,
    /// The language of the messages in reports.
    pub locale: Locale,
    /// Folders that no program may see, beyond the cache, the home folder and its own problem.
    pub hidden: Vec<PathBuf>,
}

impl Options {
    pub fn new(settings: Settings, cache: PathBuf, cancel: Cancel) -> Self {
        // More would rarely be quicker, and each job may use a whole memory limit.
        let jobs = std::thread::available_parallelism().map_or(1, usize::from).min(8);
        Self {
            settings,
            cache,
            cancel,
            level: None,
            max_landlock: u32::MAX,
            jobs,
            locale: Locale::En,
            hidden: Vec::new(),
        }
    }
}

pub struct Judge {
    // Dropped in this order: programs end before their files are trimmed or removed.
    pub(crate) pool: Pool,
    pub(crate) store: Store,
    stand_in_cache: Option<TempDir>,
    pub(crate) gate: Gate,
    pub(crate) machine: Machine,
    pub(crate) languages: Languages,
    pub(crate) cancel: Cancel,
    pub(crate) jobs: usize,
    pub(crate) locale: Locale,
    pub(crate) compiling: Shared<Key, Result<Compiled>>,
    toolchains: Shared<String, Result<Arc<Toolchain>>>,
}

impl Judge {
    /// Where the cache cannot be written, a temporary one stands in.
    pub fn new(options: Options) -> Result<Self> {
        let Options { settings, cache, cancel, level, max_landlock, jobs, locale, hidden } =
            options;
        let machine = Machine::now();
        let usable = Store::open(&cache, settings.cache_size)
            .ok()
            .filter(|store| store.root().to_str().is_some());
        let (store, stand_in_cache) = match usable {
            Some(store) => (store, None),
            None => {
                let failed = |error: std::io::Error| {
                    Error::judge(msg!("cache-unwritable", folder = cache.display(), cause = error))
                };
                let stand_in =
                    tempfile::Builder::new().prefix("agon-cache-").tempdir().map_err(failed)?;
                (Store::open(stand_in.path(), settings.cache_size).map_err(failed)?, Some(stand_in))
            }
        };
        let jobs = jobs.max(1);
        let pool = Pool::new(level, max_landlock, jobs);
        for folder in
            hidden.iter().chain(&std::env::home_dir()).map(PathBuf::as_path).chain([store.root()])
        {
            pool.hide(folder);
        }
        Ok(Self {
            pool,
            store,
            stand_in_cache,
            gate: Gate::new(jobs),
            machine,
            languages: settings.languages,
            cancel,
            jobs,
            locale,
            compiling: Shared::default(),
            toolchains: Shared::default(),
        })
    }

    pub fn languages(&self) -> &Languages {
        &self.languages
    }

    pub fn jobs(&self) -> usize {
        self.jobs
    }

    pub fn level(&self) -> Result<Level> {
        Ok(self.pool.confinement()?.level)
    }

    pub fn cache_is_temporary(&self) -> bool {
        self.stand_in_cache.is_some()
    }

    pub(crate) fn toolchain(&self, language: &Language) -> Result<Arc<Toolchain>> {
        // Even asking where it is would fail.
        self.machine.require_room(language, ByteSize(0))?;
        self.toolchains.once(&language.id, || Toolchain::find(language, &self.store).map(Arc::new))
    }

    pub(crate) fn stop_if_cancelled(&self) -> Result<()> {
        if self.cancel.is_triggered() { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// Tries again after damage to the cache, which the second try mends.
    pub(crate) fn mending<T>(&self, work: impl Fn() -> Result<T>) -> Result<T> {
        let work = || {
            self.store.restore_folders()?;
            work()
        };
        work()
            .or_else(|error| if error.fault() == Fault::DamagedCache { work() } else { Err(error) })
    }
}
