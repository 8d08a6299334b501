//! Lets at most `--jobs` programs run at once, or one with the machine to itself.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use agon_sandbox::Cancel;

use super::parallel::lock;
use crate::model::{Error, Result};

/// How soon a cancelled request stops waiting behind the programs of another.
const CANCEL_CHECK: Duration = Duration::from_millis(50);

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

pub struct Place<'g> {
    gate: &'g Gate,
    places: usize,
    /// The admission count, if it entered an empty gate.
    first_at: Option<u64>,
}

impl Gate {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, state: Mutex::default(), changed: Condvar::new() }
    }

    pub fn enter(&self, cancel: &Cancel) -> Result<Place<'_>> {
        let is_closed = |state: &State| state.taken == self.capacity || state.waiting_for_all > 0;
        Ok(self.admit(&mut *self.wait_while(is_closed, cancel)?, 1))
    }

    pub fn enter_alone(&self, cancel: &Cancel) -> Result<Place<'_>> {
        lock(&self.state).waiting_for_all += 1;
        let emptied = self.wait_while(|state| state.taken > 0, cancel);
        let place = emptied.map(|mut state| self.admit(&mut state, self.capacity));
        lock(&self.state).waiting_for_all -= 1;
        self.changed.notify_all();
        place
    }

    fn wait_while(
        &self,
        is_closed: impl Fn(&State) -> bool,
        cancel: &Cancel,
    ) -> Result<MutexGuard<'_, State>> {
        let mut state = lock(&self.state);
        while is_closed(&state) {
            if cancel.is_triggered() {
                return Err(Error::cancelled());
            }
            let waited = self.changed.wait_timeout(state, CANCEL_CHECK);
            state = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        Ok(state)
    }

    fn admit(&self, state: &mut State, places: usize) -> Place<'_> {
        state.admitted += 1;
        state.taken += places;
        Place { gate: self, places, first_at: (state.taken == places).then_some(state.admitted) }
    }
}

impl Place<'_> {
    pub fn had_company(&self) -> bool {
        self.first_at != Some(lock(&self.gate.state).admitted)
    }
}

impl Drop for Place<'_> {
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
        let cancel = Cancel::new().unwrap();
        let first = gate.enter(&cancel).unwrap();
        assert!(!first.had_company());
        assert!(gate.enter(&cancel).unwrap().had_company() && first.had_company());
        drop(first);
        assert!(!gate.enter_alone(&cancel).unwrap().had_company());
    }

    #[test]
    fn a_cancelled_request_stops_waiting_and_leaves_the_gate_open() {
        let gate = Gate::new(2);
        let [going_on, cancelled] = [(); 2].map(|()| Cancel::new().unwrap());
        cancelled.trigger();
        let _first = gate.enter(&going_on).unwrap();
        assert!(gate.enter_alone(&cancelled).is_err());
        let _second = gate.enter(&going_on).unwrap();
        assert!(gate.enter(&cancelled).is_err());
    }
}
