//! The attempts that a worker has, and when to give one up.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use agon_judge::Cancel;

use crate::service::workers::protocol::{Id, RollCall};

/// A sender that has not called the roll for so long has stopped, or has given up on this worker.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

/// By sender and number.
#[derive(Default)]
pub struct Held(BTreeMap<(Id, u64), Attempt>);

struct Attempt {
    cancel: Cancel,
    wanted_at: Instant,
}

impl Held {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Says whether it is new. The queue may deliver one twice.
    pub fn add(&mut self, key: (Id, u64), cancel: Cancel) -> bool {
        let is_new = !self.0.contains_key(&key);
        self.0.entry(key).or_insert(Attempt { cancel, wanted_at: Instant::now() });
        is_new
    }

    pub fn remove(&mut self, key: &(Id, u64)) {
        self.0.remove(key);
    }

    /// Cancels what the sender no longer wants, and gives the numbers of all that are its own.
    pub fn answer(&mut self, call: &RollCall) -> Vec<u64> {
        let mut numbers = Vec::new();
        for ((_, number), attempt) in self.0.iter_mut().filter(|((id, _), _)| *id == call.sender) {
            numbers.push(*number);
            attempt.wanted_at = Instant::now();
            if *number <= call.latest && !call.wanted.contains(number) {
                attempt.cancel.trigger();
            }
        }
        numbers
    }

    pub fn cancel_abandoned(&self) {
        let abandoned = self.0.values().filter(|one| one.wanted_at.elapsed() > LONGEST_SILENCE);
        abandoned.for_each(|attempt| attempt.cancel.trigger());
    }
}
