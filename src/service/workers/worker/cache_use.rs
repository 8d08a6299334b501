//! Lets the cache be trimmed on a worker that is never idle.
//!
//! The last job to finish with the cache trims it, so now and then all must finish before another
//! begins.

use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use agon_judge::Judge;

/// If another process keeps the cache in use, waiting does no good.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct CacheUse {
    /// Each job holds it for reading, until after its judge is dropped.
    jobs: RwLock<()>,
    failed_at: Mutex<Option<Instant>>,
}

impl CacheUse {
    /// `judge` must not have used the cache yet.
    pub fn begin(&self, judge: &Judge) -> RwLockReadGuard<'_, ()> {
        let mut failed_at = self.failed_at.lock().unwrap_or_else(PoisonError::into_inner);
        let may_help = failed_at.is_none_or(|then| then.elapsed() > PAUSE_AFTER_FAILURE);
        if may_help && judge.cache_is_overdue() {
            drop(self.jobs.write());
            *failed_at = judge.cache_is_overdue().then(Instant::now);
        }
        self.jobs.read().unwrap_or_else(PoisonError::into_inner)
    }
}
