//! Values that a whole class asks for far more often than they change.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Keeps at most `MOST` values, each with the version for which it was made.
pub struct Cache<T, const MOST: usize> {
    kept: Mutex<HashMap<String, Kept<T>>>,
    /// Held while a value is made, so that a crowd does not all make it at once.
    making: Mutex<()>,
    /// For how long a value that has just been outdated may be given while its successor is made.
    grace: Duration,
}

struct Kept<T> {
    version: i64,
    value: Arc<T>,
    /// When it was last known to be current.
    confirmed: Instant,
}

impl<T, const MOST: usize> Cache<T, MOST> {
    pub fn new(grace: Duration) -> Self {
        Self { kept: Mutex::default(), making: Mutex::default(), grace }
    }

    pub fn get_or_make<E>(
        &self,
        key: &str,
        version: i64,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        if let Some(value) = self.get(key, version, Duration::ZERO) {
            return Ok(value);
        }
        let _turn = match self.making.try_lock() {
            Ok(turn) => turn,
            Err(_) => match self.get(key, version, self.grace) {
                Some(value) => return Ok(value),
                None => lock(&self.making),
            },
        };
        // Whoever had the turn may have made it.
        if let Some(value) = self.get(key, version, Duration::ZERO) {
            return Ok(value);
        }
        let (confirmed, value) = (Instant::now(), Arc::new(make()?));
        let mut kept = lock(&self.kept);
        if kept.len() >= MOST && !kept.contains_key(key) {
            kept.clear();
        }
        kept.insert(key.to_owned(), Kept { version, value: Arc::clone(&value), confirmed });
        Ok(value)
    }

    fn get(&self, key: &str, version: i64, grace: Duration) -> Option<Arc<T>> {
        let mut all = lock(&self.kept);
        let kept = all.get_mut(key)?;
        if kept.version == version {
            kept.confirmed = Instant::now();
        } else if kept.confirmed.elapsed() >= grace {
            return None;
        }
        Some(Arc::clone(&kept.value))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_value_is_given_only_while_the_new_one_is_being_made() {
        let cache = Cache::<&str, 1>::new(Duration::from_secs(3600));
        let get =
            |version, value| *cache.get_or_make("key", version, || Ok::<_, ()>(value)).unwrap();
        assert_eq!([get(1, "first"), get(1, "unused")], ["first"; 2]);
        let make = || {
            assert_eq!(get(2, "unused"), "first");
            Ok::<_, ()>("second")
        };
        assert_eq!(*cache.get_or_make("key", 2, make).unwrap(), "second");
        assert_eq!([get(2, "unused"), get(3, "third")], ["second", "third"]);
    }
}
