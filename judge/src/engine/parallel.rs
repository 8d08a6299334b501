//! Spreads work over threads. The gate, not the number of threads, bounds the load.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use crate::model::Result;

/// Starts items in order, and no more after one fails. The error is that of the earliest item.
pub fn map<'i, T: Sync, U: Send>(
    threads: usize,
    items: &'i [T],
    work: impl Fn(usize, &'i T) -> Result<U> + Sync,
) -> Result<Vec<U>> {
    let next = AtomicUsize::new(0);
    let done = Mutex::new(Vec::with_capacity(items.len()));
    let worker = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { return };
            let result = work(index, item);
            if result.is_err() {
                next.store(items.len(), Relaxed);
            }
            lock(&done).push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            scope.spawn(worker);
        }
        worker();
    });
    let mut done = std::mem::take(&mut *lock(&done));
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

pub fn both<A, B: Send>(here: impl FnOnce() -> A, beside: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let beside = scope.spawn(beside);
        (here(), beside.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Makes threads that want the same thing at the same time share one computation of it.
pub struct Shared<K, V>(Mutex<HashMap<K, Arc<OnceLock<V>>>>);

impl<K, V> Default for Shared<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Shared<K, V> {
    /// Keeps the result for later callers too.
    pub fn once(&self, key: &K, compute: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(lock(&self.0).entry(key.clone()).or_default());
        cell.get_or_init(compute).clone()
    }

    pub fn joined(&self, key: &K, compute: impl FnOnce() -> V) -> V {
        let value = self.once(key, compute);
        lock(&self.0).remove(key);
        value
    }
}

/// No lock here guards anything that a panic could leave half-changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
