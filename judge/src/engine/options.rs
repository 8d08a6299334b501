//! How an engine is set up.

use std::path::PathBuf;
use std::sync::Arc;

use agon_sandbox::{Cancel, Level};

use super::gate::Gate;
use crate::load::settings::Settings;
use crate::model::{Bundle, Locale};

/// What a [`Judge`](crate::Judge) is made from.
#[derive(Debug)]
#[non_exhaustive]
pub struct Options {
    /// The languages, and the size of the cache.
    pub settings: Settings,
    /// The folder for builds and generated tests. Deleting it loses nothing.
    pub cache: PathBuf,
    /// Stops the judge's work when it is triggered.
    pub cancel: Cancel,
    /// The sandbox to use. `None` takes the best that works, and never [`Level::None`].
    pub level: Option<Level>,
    /// The newest version of Landlock to use, for trying what older kernels do.
    pub max_landlock: u32,
    /// Whether the submissions are other people's. At the `landlock` level, they then cannot learn
    /// the sizes of the tests' files either, and start a little more slowly.
    pub hosts_others: bool,
    /// How many programs may run at once.
    pub jobs: usize,
    /// A gate that other judges use too. `None` makes one of its own, for `jobs` programs.
    pub gate: Option<Arc<Gate>>,
    /// The language of the messages in reports.
    pub locale: Locale,
    /// Folders that no program may see, beyond the cache, the home folder and its own problem.
    pub hidden: Vec<PathBuf>,
    /// Rust programs that need no compiler, as `packaging/prebuild.py` writes them.
    pub prebuilt: Bundle,
}

impl Options {
    /// Makes the usual options: the best sandbox, a job for each core, and English.
    pub fn new(settings: Settings, cache: PathBuf, cancel: Cancel) -> Self {
        // More would rarely be quicker, and each job may use a whole memory limit.
        let jobs = std::thread::available_parallelism().map_or(1, usize::from).min(8);
        Self {
            settings,
            cache,
            cancel,
            level: None,
            max_landlock: u32::MAX,
            hosts_others: false,
            jobs,
            gate: None,
            locale: Locale::En,
            hidden: Vec::new(),
            prebuilt: &[],
        }
    }
}
