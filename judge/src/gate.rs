//! Lets at most `--jobs` programs run at once, or one with the machine to itself.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub struct Gate {
    capacity: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    taken: usize,
    /// Counts admissions, so that a holder can tell whether anyone joined it.
    admitted: u64,
    waiting_for_all: usize,
}

/// A thread holds one at a time.
pub struct Permit<'g> {
    gate: &'g Gate,
    places: usize,
    /// The admission count, if it entered an empty gate.
    first_at: Option<u64>,
}

/// No lock here guards anything that a panic could leave half-changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gate {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, state: Mutex::default(), changed: Condvar::new() }
    }

    pub fn shared(&self) -> Permit<'_> {
        let is_closed =
            |state: &mut State| state.taken == self.capacity || state.waiting_for_all > 0;
        let state = self.changed.wait_while(lock(&self.state), is_closed);
        self.admit(&mut state.unwrap_or_else(PoisonError::into_inner), 1)
    }

    pub fn alone(&self) -> Permit<'_> {
        let mut state = lock(&self.state);
        state.waiting_for_all += 1;
        let state = self.changed.wait_while(state, |state| state.taken > 0);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.waiting_for_all -= 1;
        self.admit(&mut state, self.capacity)
    }

    fn admit(&self, state: &mut State, places: usize) -> Permit<'_> {
        state.admitted += 1;
        state.taken += places;
        Permit { gate: self, places, first_at: (state.taken == places).then_some(state.admitted) }
    }
}

impl Permit<'_> {
    pub fn had_company(&self) -> bool {
        self.first_at != Some(lock(&self.gate.state).admitted)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        lock(&self.gate.state).taken -= self.places;
        self.gate.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_of_two_overlapping_holders_know_it() {
        let gate = Gate::new(2);
        let first = gate.shared();
        assert!(!first.had_company());
        assert!(gate.shared().had_company() && first.had_company());
        drop(first);
        assert!(!gate.alone().had_company());
    }
}
