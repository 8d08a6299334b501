//! One attempt at a job, as the schedule follows it.

use std::sync::mpsc::Sender;

use async_nats::Subject;

use super::demands::Demands;
use crate::service::context::Priority;
use crate::service::workers::protocol::{Id, News};

/// What the thread that waits for an attempt is told.
pub enum Signal {
    JudgeHere,
    SendTo(Id, String),
    /// With the subject for a reply.
    News(News, Option<Subject>),
    /// Its worker fell silent while judging it, and nothing else was wrong.
    WorkerDied,
    Lost,
    /// Its worker answers, but has had nothing to say of it for very long.
    Stuck,
}

pub struct Attempt {
    pub demands: Demands,
    signals: Sender<Signal>,
    pub place: Place,
    /// The roll call at which it was sent or last mentioned.
    pub known_at: Option<u64>,
    /// The roll call at which it was sent or last made progress.
    pub moved_at: u64,
    pub has_started: bool,
    /// Whether NATS has failed since it began, which would explain its worker's silence.
    pub is_excused: bool,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Waiting,
    Here,
    Worker(Id),
    /// Its worker has nothing more to say of it.
    Over,
}

/// The attempts that one machine has.
#[derive(Clone, Copy, Default)]
pub struct Load {
    live: usize,
    pub all: usize,
    pub has_suspect: bool,
}

impl Load {
    pub fn add(&mut self, demands: &Demands) {
        self.live += usize::from(demands.priority == Priority::First);
        self.all += 1;
        self.has_suspect |= demands.is_suspect;
    }

    /// A live job waits only for other live ones. The machine pauses the rest while it runs.
    pub fn has_room(self, places: usize, demands: &Demands) -> bool {
        places > if demands.priority == Priority::First { self.live } else { self.all }
    }
}

impl Attempt {
    pub fn new(demands: Demands, signals: Sender<Signal>) -> Self {
        let place = Place::Waiting;
        Self {
            demands,
            signals,
            place,
            known_at: None,
            moved_at: 0,
            has_started: false,
            is_excused: false,
        }
    }

    pub fn signal(&self, signal: Signal) {
        // Its thread may have been cancelled a moment ago.
        let _ = self.signals.send(signal);
    }

    pub fn end_with(&mut self, signal: Signal) {
        self.place = Place::Over;
        self.signal(signal);
    }

    pub fn is_at(&self, worker: &Id) -> bool {
        matches!(&self.place, Place::Worker(id) if id == worker)
    }
}
