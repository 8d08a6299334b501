//! Lets at most `--jobs` programs run at once, or one with the machine to itself. While a request
//! has precedence, no other starts a program.
//!
//! Work in the background takes only places that are free, and nobody waits for one that it holds.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use agon_sandbox::Cancel;

use super::parallel::lock;
use crate::model::{Error, Result};

/// How soon a cancelled request stops waiting behind the programs of another.
const CANCEL_CHECK: Duration = Duration::from_millis(50);

/// The limit on the programs that run at once. Judges that share one know of each other's
/// programs, and so can time a slow test alone.
#[derive(Debug)]
pub struct Gate {
    capacity: usize,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug, Default)]
struct State {
    taken: usize,
    /// Beside those, by work in the background.
    borrowed: usize,
    /// Counts admissions, so that a holder can tell whether anyone joined it.
    admitted: u64,
    /// By [`Rank`].
    waiting_for_all: [usize; 3],
    /// How many [`Precedence`]s there are.
    urgent_requests: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rank {
    Ordinary,
    Urgent,
    Background,
}

/// While it lives, only urgent programs are admitted. Those that are running are not disturbed.
pub(super) struct Precedence(Arc<Gate>);

pub(super) struct Place<'g> {
    gate: &'g Gate,
    rank: Rank,
    places: usize,
    /// The admission count, if it entered an empty gate.
    first_at: Option<u64>,
}

impl State {
    fn holds_back(&self, rank: Rank) -> bool {
        rank != Rank::Urgent && self.urgent_requests > 0
    }

    /// The places that a program of this rank cannot have.
    fn in_use_for(&self, rank: Rank) -> usize {
        self.taken + if rank == Rank::Background { self.borrowed } else { 0 }
    }

    fn held_by(&mut self, rank: Rank) -> &mut usize {
        if rank == Rank::Background { &mut self.borrowed } else { &mut self.taken }
    }
}

impl Gate {
    /// Makes a gate for this many programs.
    pub fn new(capacity: usize) -> Self {
        Self { capacity: capacity.max(1), state: Mutex::default(), changed: Condvar::new() }
    }

    pub(super) fn enter(&self, rank: Rank, cancel: &Cancel) -> Result<Place<'_>> {
        let is_closed = |state: &State| {
            state.in_use_for(rank) >= self.capacity
                || state.waiting_for_all[rank as usize] > 0
                || state.holds_back(rank)
        };
        Ok(self.admit(&mut *self.wait_while(is_closed, cancel)?, rank, 1))
    }

    pub(super) fn enter_alone(&self, rank: Rank, cancel: &Cancel) -> Result<Place<'_>> {
        lock(&self.state).waiting_for_all[rank as usize] += 1;
        let is_closed = |state: &State| state.taken + state.borrowed > 0 || state.holds_back(rank);
        let emptied = self.wait_while(is_closed, cancel);
        let place = emptied.map(|mut state| self.admit(&mut state, rank, self.capacity));
        lock(&self.state).waiting_for_all[rank as usize] -= 1;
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

    fn admit(&self, state: &mut State, rank: Rank, places: usize) -> Place<'_> {
        let is_first = state.taken + state.borrowed == 0;
        state.admitted += 1;
        *state.held_by(rank) += places;
        Place { gate: self, rank, places, first_at: is_first.then_some(state.admitted) }
    }
}

impl Precedence {
    pub fn at(gate: &Arc<Gate>) -> Self {
        lock(&gate.state).urgent_requests += 1;
        Self(Arc::clone(gate))
    }
}

impl Drop for Precedence {
    fn drop(&mut self) {
        lock(&self.0.state).urgent_requests -= 1;
        self.0.changed.notify_all();
    }
}

impl Place<'_> {
    pub fn had_company(&self) -> bool {
        self.first_at != Some(lock(&self.gate.state).admitted)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        *lock(&self.gate.state).held_by(self.rank) -= self.places;
        self.gate.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::Rank::*;
    use super::*;

    #[test]
    fn both_of_two_overlapping_holders_know_it() {
        let gate = Gate::new(2);
        let cancel = Cancel::new().unwrap();
        let first = gate.enter(Ordinary, &cancel).unwrap();
        assert!(!first.had_company());
        assert!(gate.enter(Ordinary, &cancel).unwrap().had_company() && first.had_company());
        drop(first);
        assert!(!gate.enter_alone(Ordinary, &cancel).unwrap().had_company());
    }

    #[test]
    fn a_cancelled_request_stops_waiting_and_leaves_the_gate_open() {
        let gate = Gate::new(2);
        let [going_on, cancelled] = [(); 2].map(|()| Cancel::new().unwrap());
        cancelled.trigger();
        let _first = gate.enter(Ordinary, &going_on).unwrap();
        assert!(gate.enter_alone(Ordinary, &cancelled).is_err());
        let _second = gate.enter(Ordinary, &going_on).unwrap();
        assert!(gate.enter(Ordinary, &cancelled).is_err());
    }

    #[test]
    fn the_background_delays_no_program_and_knows_when_it_was_joined() {
        let gate = Arc::new(Gate::new(1));
        let impatient = Cancel::new().unwrap();
        impatient.trigger();
        let background = gate.enter_alone(Background, &impatient).unwrap();
        assert!(!background.had_company() && gate.enter(Background, &impatient).is_err());
        let precedence = Precedence::at(&gate);
        assert!(gate.enter(Urgent, &impatient).unwrap().had_company() && background.had_company());
        assert!(gate.enter_alone(Urgent, &impatient).is_err());
        drop(background);
        assert!(gate.enter(Background, &impatient).is_err());
        drop(precedence);
        assert!(gate.enter(Background, &impatient).is_ok());
    }

    #[test]
    fn precedence_holds_back_the_others_but_never_joins_a_program_that_runs_alone() {
        let gate = Arc::new(Gate::new(2));
        // It fails at once wherever it would have to wait.
        let impatient = Cancel::new().unwrap();
        impatient.trigger();
        let alone = gate.enter_alone(Ordinary, &impatient).unwrap();
        let precedence = Precedence::at(&gate);
        assert!(gate.enter(Urgent, &impatient).is_err());
        drop(alone);
        assert!(gate.enter(Ordinary, &impatient).is_err());
        assert!(gate.enter_alone(Ordinary, &impatient).is_err());
        lock(&gate.state).waiting_for_all[Ordinary as usize] = 1;
        assert!(gate.enter(Urgent, &impatient).is_ok());
        lock(&gate.state).waiting_for_all[Ordinary as usize] = 0;
        drop(precedence);
        assert!(gate.enter(Ordinary, &impatient).is_ok());
    }
}
