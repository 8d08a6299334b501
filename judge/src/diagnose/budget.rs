//! Counts a search's work so that the count does not depend on the machine or its load.

use std::sync::Mutex;
use std::time::Duration;

use crate::engine::parallel::{self, lock};
use crate::engine::validate;
use crate::model::{Language, Result};

/// About the processor time that something takes on an ordinary laptop.
pub type Work = Duration;

/// The work of one run on an input of this many bytes.
pub fn estimate(language: &Language, bytes: usize) -> Work {
    let (start, per_byte) = match &*language.id {
        _ if language.time_factor <= 1.0 => (1500, 25),
        "python" => (16_000, 250),
        _ => (50_000, 60),
    };
    Work::from_micros(start) + Work::from_nanos(per_byte * bytes as u64)
}

pub fn of_validator(language: &Language, bytes: usize) -> Work {
    let start =
        if validate::starts_once(language) { Work::from_millis(4) } else { estimate(language, 0) };
    start + estimate(language, bytes) - estimate(language, 0)
}

/// The work of checking an input against a grammar, which needs no process.
pub fn of_grammar(bytes: usize) -> Work {
    Work::from_micros(50) + Work::from_nanos(50 * bytes as u64)
}

/// Only what takes far longer than its estimate counts by its own time, which is never quite the
/// same twice. A third is added, because the estimates are generous too.
pub fn counted(estimate: Work, cpu: Duration) -> Work {
    if cpu > estimate * 2 + Work::from_millis(10) { cpu * 4 / 3 } else { estimate }
}

pub fn of_run(language: &Language, bytes: usize, cpu: Duration) -> Work {
    counted(estimate(language, bytes), cpu)
}

/// What trying one item gave.
pub struct Tried<U> {
    pub work: Work,
    pub found: Option<U>,
}

/// Tries items, `jobs` at once, until one gives something or the work reaches `allowed`.
///
/// The result is what trying them one by one would give: those tried ahead are left out.
pub fn try_in_order<T: Send, U: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    allowed: Work,
    test: impl Fn(&T) -> Result<Tried<U>> + Sync,
) -> Result<Vec<(T, Tried<U>)>> {
    let items = Mutex::new(items.enumerate());
    let left = Mutex::new(allowed);
    let by_worker = parallel::map(jobs, &vec![(); jobs], |_, ()| {
        let mut done = Vec::new();
        while !lock(&left).is_zero() {
            let Some((index, item)) = lock(&items).next() else { break };
            let tried = test(&item);
            let mut left = lock(&left);
            *left = match &tried {
                Ok(Tried { work, found: None }) => left.saturating_sub(*work),
                _ => Work::ZERO,
            };
            done.push((index, item, tried));
        }
        Ok(done)
    })?;
    let mut done: Vec<_> = by_worker.into_iter().flatten().collect();
    done.sort_by_key(|(index, ..)| *index);

    let mut in_order = Vec::new();
    let mut spent = Work::ZERO;
    for (_, item, tried) in done {
        let tried = tried?;
        spent += tried.work;
        let is_last = tried.found.is_some() || spent >= allowed;
        in_order.push((item, tried));
        if is_last {
            break;
        }
    }
    Ok(in_order)
}

/// What the first item gives that gives anything.
pub fn first_found<T: Send, U: Send>(
    jobs: usize,
    items: impl Iterator<Item = T> + Send,
    test: impl Fn(&T) -> Result<Option<U>> + Sync,
) -> Result<Option<U>> {
    let free = |item: &T| Ok(Tried { work: Work::ZERO, found: test(item)? });
    Ok(try_in_order(jobs, items, Work::MAX, free)?.pop().and_then(|(_, tried)| tried.found))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_result_is_the_same_with_any_number_of_jobs_at_any_speed() {
        for (jobs, allowed, last) in [(1, 100, 6), (4, 100, 6), (1, 5, 4), (4, 5, 4), (8, 7, 6)] {
            let test = |&item: &u64| {
                // Later items finish first.
                std::thread::sleep(Duration::from_millis(8u64.saturating_sub(item)));
                Ok(Tried { work: Work::from_secs(1), found: (item >= 6).then_some(item) })
            };
            let tried = try_in_order(jobs, 0.., Work::from_secs(allowed), test).unwrap();
            assert!(tried.iter().map(|(item, _)| *item).eq(0..=last), "{jobs} jobs, {allowed} s");
        }
    }
}
