//! The engine, which lives as long as the process, and what one request adds to it.
//!
//! The sandboxes are private to this file, and only a [`Permit`] lends one. So no program can run
//! without its place at the gate.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use agon_sandbox::{ByteSize, Cancel, Confinement, Policy};
use tempfile::TempDir;

use super::gate::{Gate, Place, Precedence, Rank};
use super::machine::{self, Machine};
use super::options::Options;
use super::parallel::Shared;
use super::pool::{Lease, Pool};
use super::prebuilt::Prebuilt;
use super::store::trim::CacheLock;
use super::store::{Compiled, Key, Store};
use super::toolchain::{Toolchain, exposed};
use crate::model::{Blob, Error, Fault, HeaderRecipe, Language, Languages, Locale, Result, msg};

/// What every request shares.
struct Engine {
    // Dropped in this order: programs end before their files are removed.
    pool: Pool,
    store: Arc<Store>,
    stand_in_cache: Option<TempDir>,
    gate: Arc<Gate>,
    languages: Languages,
    prebuilt: Prebuilt,
    jobs: usize,
}

/// One request's view of the engine. It can be used from many threads at once.
pub struct Context {
    engine: Arc<Engine>,
    pub cancel: Cancel,
    pub locale: Locale,
    pub machine: Machine,
    /// The compilers that are running, so that two threads never build the same thing.
    pub compiling: Shared<Key, Result<Compiled>>,
    /// The prologues that could be precompiled, each with the source that had it.
    pub prologues: Mutex<Vec<(HeaderRecipe, Blob)>>,
    /// Not in the engine, since a compiler may be installed between two requests.
    toolchains: Shared<Key, Result<Arc<Toolchain>>>,
    /// Taken on first use, so that an idle engine does not keep the cache from being trimmed.
    cache_lock: OnceLock<Option<CacheLock>>,
    precedence: Option<Arc<Precedence>>,
    pub is_in_background: bool,
}

/// Leave to run one program, or one conversation. A thread holds one at a time, and so must not
/// compile while it does.
pub struct Permit<'c> {
    pub context: &'c Context,
    place: Option<Place<'c>>,
}

impl Context {
    /// Starts an engine, for its first request.
    pub fn new(options: Options) -> Result<Self> {
        let Options { settings, cache, cancel, level, max_landlock, jobs, locale, hidden, .. } =
            options;
        machine::refuse_wsl_1()?;
        let (store, stand_in_cache) = open_store(&cache, settings.cache_size)?;
        let jobs = jobs.max(1);
        let pool = Pool::new(level, max_landlock, options.hosts_others, jobs);
        pool.hide(store.root());
        hidden.iter().chain(&std::env::home_dir()).for_each(|folder| pool.hide(folder));
        let engine = Engine {
            pool,
            store: Arc::new(store),
            stand_in_cache,
            gate: options.gate.unwrap_or_else(|| Arc::new(Gate::new(jobs))),
            languages: settings.languages,
            prebuilt: Prebuilt::new(options.prebuilt),
            jobs,
        };
        Ok(Self::on(Arc::new(engine), cancel, locale))
    }

    pub fn for_request(&self, cancel: Cancel, locale: Locale) -> Self {
        let mut context = Self::on(Arc::clone(&self.engine), cancel, locale);
        // Or it would wait for the request that made it.
        context.precedence.clone_from(&self.precedence);
        context.is_in_background = self.is_in_background;
        context
    }

    pub fn take_precedence(&mut self) {
        self.precedence = Some(Arc::new(Precedence::at(&self.engine.gate)));
    }

    fn rank(&self) -> Rank {
        match (&self.precedence, self.is_in_background) {
            (Some(_), _) => Rank::Urgent,
            (None, false) => Rank::Ordinary,
            (None, true) => Rank::Background,
        }
    }

    fn on(engine: Arc<Engine>, cancel: Cancel, locale: Locale) -> Self {
        Self {
            engine,
            cancel,
            locale,
            machine: Machine::now(),
            compiling: Shared::default(),
            prologues: Mutex::default(),
            toolchains: Shared::default(),
            cache_lock: OnceLock::new(),
            precedence: None,
            is_in_background: false,
        }
    }

    pub fn store(&self) -> &Store {
        // Without the lock, files that are trimmed away are met as damage, and made again.
        self.cache_lock.get_or_init(|| CacheLock::take(&self.engine.store).ok());
        &self.engine.store
    }

    pub fn languages(&self) -> &Languages {
        &self.engine.languages
    }

    pub fn prebuilt(&self) -> &Prebuilt {
        &self.engine.prebuilt
    }

    pub fn jobs(&self) -> usize {
        self.engine.jobs
    }

    pub fn cache_is_temporary(&self) -> bool {
        self.engine.stand_in_cache.is_some()
    }

    pub fn cache_is_overdue(&self) -> bool {
        self.engine.store.is_overdue()
    }

    pub fn confinement(&self) -> Result<Confinement> {
        self.engine.pool.confinement()
    }

    pub fn is_unconfined(&self) -> bool {
        self.engine.pool.is_unconfined()
    }

    /// Keeps a folder out of every program's sight from now on.
    pub fn hide(&self, folder: &Path) {
        self.engine.pool.hide(folder);
    }

    /// Changes whenever a file that the language's `readable` exposes does.
    pub fn exposed_files(&self, language: &Language) -> Key {
        exposed::fingerprint(language, &self.engine.pool.hidden())
    }

    pub fn toolchain(&self, language: &Language) -> Result<Arc<Toolchain>> {
        // Even asking where it is would fail.
        self.machine.require_room(language, ByteSize(0))?;
        let find = || Toolchain::find(language, self.store()).map(Arc::new);
        self.toolchains.once(&Key::new("toolchain", language), find)
    }

    /// Waits for a place beside other programs.
    pub fn permit(&self) -> Result<Permit<'_>> {
        let place = self.engine.gate.enter(self.rank(), &self.cancel)?;
        Ok(Permit { context: self, place: Some(place) })
    }

    /// For a program that works only when it is asked to, by the holder of another permit.
    pub fn permit_to_wait(&self) -> Permit<'_> {
        Permit { context: self, place: None }
    }

    /// Waits until no program of any request is running, and keeps the others out. Work in the
    /// background keeps nobody else out, and so may yet have company.
    pub fn permit_alone(&self) -> Result<Permit<'_>> {
        let place = self.engine.gate.enter_alone(self.rank(), &self.cancel)?;
        Ok(Permit { context: self, place: Some(place) })
    }

    pub fn stop_if_cancelled(&self) -> Result<()> {
        if self.cancel.is_triggered() { Err(Error::cancelled()) } else { Ok(()) }
    }

    /// Tries a second time after damage to the cache, and that try makes the files again.
    pub fn retry_if_cache_damaged<T>(&self, work: impl Fn() -> Result<T>) -> Result<T> {
        let work = || {
            self.store().restore_folders()?;
            work()
        };
        match work() {
            Err(error) if error.fault() == Fault::DamagedCache => work(),
            result => result,
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // At most the first context is left, so a server with nothing to do keeps no processes.
        if Arc::strong_count(&self.engine) <= 2 {
            self.engine.pool.end_idle();
        }
    }
}

impl Permit<'_> {
    pub fn sandbox(&self, policy: Policy) -> Result<Lease<'_>> {
        self.context.engine.pool.lease(policy)
    }

    /// Whether another program has run at any time since it was given.
    pub fn had_company(&self) -> bool {
        self.place.as_ref().is_none_or(Place::had_company)
    }
}

/// Where the cache cannot be written, a temporary one stands in.
fn open_store(cache: &Path, capacity: ByteSize) -> Result<(Store, Option<TempDir>)> {
    if let Ok(store) = Store::open(cache, capacity)
        && store.root().to_str().is_some()
    {
        return Ok((store, None));
    }
    let failed = |error: std::io::Error| {
        Error::judge(msg!("cache-unwritable", folder = cache.display(), cause = error))
    };
    let stand_in = tempfile::Builder::new().prefix("agon-cache-").tempdir().map_err(failed)?;
    Ok((Store::open(stand_in.path(), capacity).map_err(failed)?, Some(stand_in)))
}
