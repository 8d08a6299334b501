//! The one processor that a conversation's programs and its relay share.
//!
//! They take turns, so they need no second one. And a program that wakes another on an idle
//! processor is charged for it: on a virtual machine, up to ten times the cost of the message.

use std::sync::Mutex;

use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

use crate::engine::parallel::lock;

/// The processor of each conversation that this process is holding.
static IN_USE: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// Has no number where the kernel does not say which processors there are.
pub struct Processor(Option<usize>);

impl Processor {
    /// The one with the fewest conversations, and if it can, the one that the kernel chose for us.
    pub fn take() -> Self {
        let allowed = sched_getaffinity(None).unwrap_or_default();
        let current = sched_getcpu();
        let mut in_use = lock(&IN_USE);
        let users = |number: usize| in_use.iter().filter(|&&used| used == number).count();
        let chosen = (0..CpuSet::MAX_CPU)
            .filter(|&number| allowed.is_set(number))
            .min_by_key(|&number| (users(number), number != current));
        in_use.extend(chosen);
        Self(chosen)
    }

    pub fn number(&self) -> Option<usize> {
        self.0
    }

    /// If that is refused, the conversation is only slower.
    pub fn move_this_thread(&self) {
        let Some(number) = self.0 else { return };
        let mut only = CpuSet::new();
        only.set(number);
        let _ = sched_setaffinity(None, &only);
    }
}

impl Drop for Processor {
    fn drop(&mut self) {
        let mut in_use = lock(&IN_USE);
        if let Some(position) = in_use.iter().position(|&used| Some(used) == self.0) {
            in_use.swap_remove(position);
        }
    }
}
