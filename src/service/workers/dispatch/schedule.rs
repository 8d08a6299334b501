//! Which attempt goes to which machine, and when one is given up. It does no input or output.
//!
//! Time is counted in roll calls that NATS has carried. So nobody is thought dead for the time in
//! which NATS, or this process, was standing still.

use std::collections::BTreeMap;
use std::sync::mpsc::Sender;

use agon_judge::Report;
use async_nats::Subject;

use super::attempt::{Attempt, Load, Place, Signal};
use super::demands::Demands;
use crate::service::workers::comparison::{Comparison, Doubt};
use crate::service::workers::machine::Machine;
use crate::service::workers::protocol::{Id, News, Presence};
use crate::service::workers::status::{self, WorkerStatus};

/// After so many unanswered roll calls, a worker gets no more jobs.
const SILENT_AFTER: u64 = 3;
const GONE_AFTER: u64 = 10;
/// An attempt that its worker has not mentioned for so many was lost on its way there or back.
const LOST_AFTER: u64 = 6;
/// Ten minutes. A worker whose home folder is on a server that has hung still answers.
const STUCK_AFTER: u64 = 1200;
const MOST_WORKERS: usize = 1000;

pub struct Schedule {
    here: Machine,
    workers: BTreeMap<Id, Worker>,
    attempts: BTreeMap<u64, Attempt>,
    latest: u64,
    roll_calls: u64,
}

struct Worker {
    presence: Presence,
    answered_at: u64,
    fault: Option<String>,
    /// Attempts that were given up, and that it still has. It gets no others meanwhile.
    stuck: Vec<u64>,
}

impl Schedule {
    pub fn new(here: Machine) -> Self {
        let (workers, attempts) = Default::default();
        Self { here, workers, attempts, latest: 0, roll_calls: 0 }
    }

    /// Gives the attempt's number. It stays until it is removed.
    pub fn add(&mut self, demands: Demands, signals: Sender<Signal>) -> u64 {
        self.latest += 1;
        self.attempts.insert(self.latest, Attempt::new(demands, signals));
        self.assign();
        self.latest
    }

    pub fn remove(&mut self, attempt: u64) {
        self.attempts.remove(&attempt);
        self.assign();
    }

    /// Once the queue has acknowledged it.
    pub fn mark_sent(&mut self, attempt: u64) {
        if let Some(attempt) = self.attempts.get_mut(&attempt) {
            (attempt.known_at, attempt.moved_at) = (Some(self.roll_calls), self.roll_calls);
        }
    }

    /// The latest attempt, and those that are still wanted.
    pub fn wanted(&self) -> (u64, Vec<u64>) {
        (self.latest, self.attempts.keys().copied().collect())
    }

    /// Gives the workers that are gone, unless they had said that they were stopping.
    pub fn count_roll_call(&mut self) -> Vec<String> {
        self.roll_calls += 1;
        let now = self.roll_calls;
        let mut vanished = Vec::new();
        for (id, worker) in &self.workers {
            let Presence { machine, is_stopping, .. } = &worker.presence;
            if now - worker.answered_at < GONE_AFTER {
                continue;
            }
            vanished.extend((!is_stopping).then(|| machine.name.clone()));
            for attempt in self.attempts.values_mut().filter(|attempt| attempt.is_at(id)) {
                let may_be_cause = attempt.has_started && !attempt.is_excused && !is_stopping;
                attempt.end_with(if may_be_cause { Signal::WorkerDied } else { Signal::Lost });
            }
        }
        self.workers.retain(|_, worker| now - worker.answered_at < GONE_AFTER);
        self.assign();
        vanished
    }

    /// For when NATS has failed, however briefly.
    pub fn excuse_all(&mut self) {
        let out = self.attempts.values_mut().filter(|attempt| attempt.place != Place::Waiting);
        out.for_each(|attempt| attempt.is_excused = true);
    }

    /// For when NATS stays out of reach.
    pub fn forget_workers(&mut self) {
        self.workers.clear();
        let is_out = |attempt: &&mut Attempt| matches!(attempt.place, Place::Worker(_));
        self.attempts.values_mut().filter(is_out).for_each(|one| one.end_with(Signal::Lost));
        self.assign();
    }

    /// Says whether it is a new worker.
    pub fn hear_presence(&mut self, presence: Presence) -> bool {
        let (id, now) = (presence.id.clone(), self.roll_calls);
        let known = self.workers.remove(&id);
        if !presence.machine.is_plausible() || self.workers.len() >= MOST_WORKERS {
            self.workers.extend(known.map(|known| (id, known)));
            return false;
        }
        let is_new = known.is_none();
        let was_silent = known.as_ref().is_none_or(|known| now - known.answered_at >= SILENT_AFTER);
        let (fault, mut stuck) = known.map(|known| (known.fault, known.stuck)).unwrap_or_default();
        stuck.retain(|number| presence.attempts.contains(number));
        for (number, attempt) in self.attempts.iter_mut().filter(|(_, one)| one.is_at(&id)) {
            let Some(known_at) = attempt.known_at else { continue };
            if !presence.attempts.contains(number) {
                if now - known_at >= LOST_AFTER {
                    attempt.end_with(Signal::Lost);
                }
            } else if now - attempt.moved_at >= STUCK_AFTER {
                stuck.push(*number);
                attempt.end_with(Signal::Stuck);
            } else {
                attempt.known_at = Some(now);
            }
        }
        self.workers.insert(id, Worker { presence, answered_at: now, fault, stuck });
        if was_silent {
            self.assign();
        }
        is_new
    }

    /// News of an attempt that is over, or unknown, is a repeat or comes too late.
    pub fn hear_news(&mut self, attempt: u64, news: News, reply: Option<Subject>) {
        let Some(attempt) = self.attempts.get_mut(&attempt) else { return };
        let Place::Worker(id) = &attempt.place else { return };
        let Some(worker) = self.workers.get_mut(id) else { return };
        match &news {
            News::Finished(_) => worker.fault = None,
            News::Failed(cause) => worker.fault = Some(cause.clone()),
            News::Stopping => worker.presence.is_stopping = true,
            News::Started | News::Needs { .. } | News::Tested { .. } | News::Shrunk { .. } => {
                (attempt.has_started, attempt.moved_at) = (true, self.roll_calls);
                return attempt.signal(Signal::News(news, reply));
            }
        }
        attempt.end_with(Signal::News(news, reply));
        self.assign();
    }

    /// `None` also if no machine could settle it.
    pub fn doubt(&self, worker: &Id, report: &Report, demands: &Demands) -> Option<Doubt> {
        let machines = self.workers.values().map(|worker| &worker.presence.machine);
        let all = Comparison([&self.here].into_iter().chain(machines).collect());
        let doubt = all.doubt(&self.workers.get(worker)?.presence.machine, report)?;
        let demands = Demands { doubt: Some(doubt.clone()), ..demands.clone() };
        (doubt.is_settled_by(&self.here) || self.able(&demands).next().is_some()).then_some(doubt)
    }

    /// How many programs the workers run at once.
    pub fn places(&self) -> usize {
        self.usable().map(|(_, worker)| worker.presence.machine.places).sum()
    }

    pub fn statuses(&self) -> Vec<WorkerStatus> {
        let workers = self.workers.values().map(|one| (&one.presence, one.fault.as_ref()));
        status::of_workers(&self.here, &workers.collect::<Vec<_>>())
    }

    fn usable(&self) -> impl Iterator<Item = (&Id, &Worker)> {
        self.workers.iter().filter(|(_, Worker { presence, stuck, .. })| {
            !presence.is_stopping && stuck.is_empty() && presence.machine.has_same_agon(&self.here)
        })
    }

    fn able(&self, demands: &Demands) -> impl Iterator<Item = (&Id, &Worker)> {
        self.usable().filter(|(id, worker)| demands.are_met_by(id, &worker.presence.machine))
    }

    fn assign(&mut self) {
        let mut loads = BTreeMap::<Place, Load>::new();
        let mut waiting = Vec::new();
        for (number, Attempt { demands, place, .. }) in &self.attempts {
            match place {
                Place::Waiting => waiting.push((demands.priority, demands.turn_at, *number)),
                _ => loads.entry(place.clone()).or_default().add(demands),
            }
        }
        waiting.sort_unstable();
        for (_, _, number) in waiting {
            let Some(place) = self.place_for(&self.attempts[&number].demands, &loads) else {
                continue;
            };
            let signal = match &place {
                Place::Worker(id) => {
                    Signal::SendTo(id.clone(), self.workers[id].presence.machine.name.clone())
                }
                _ => Signal::JudgeHere,
            };
            self.attempts.entry(number).and_modify(|attempt| {
                loads.entry(place.clone()).or_default().add(&attempt.demands);
                attempt.place = place;
                attempt.signal(signal);
            });
        }
    }

    /// `None` while it must wait.
    fn place_for(&self, demands: &Demands, loads: &BTreeMap<Place, Load>) -> Option<Place> {
        let load = |place: &Place| loads.get(place).copied().unwrap_or_default();
        let mut able = self.able(demands).peekable();
        if able.peek().is_none() {
            // More than can run, so that a few slow solutions do not keep a quick one waiting.
            let has_room = load(&Place::Here).has_room(2 * self.here.places, demands);
            return has_room.then_some(Place::Here);
        }
        let with_room = able.filter_map(|(id, Worker { presence, answered_at, .. })| {
            let (place, Machine { places, speed, .. }) =
                (Place::Worker(id.clone()), &presence.machine);
            let load = load(&place);
            // Two suspects never meet, so that a harmless job is blamed for one death at most.
            let fits = load.has_room(*places, demands) && !(load.has_suspect && demands.is_suspect);
            let answers = self.roll_calls - answered_at < SILENT_AFTER;
            (fits && answers).then_some(((load.all as f64 / *places as f64, -speed), place))
        });
        // The least busy, and of those the quickest.
        let best = with_room.min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        best.map(|(_, place)| place)
    }
}
