//! Keeps in touch with the workers: calls the roll, and hands their notes to the schedule.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use agon_judge::{Error, Fault, Locale, Message, Result};
use async_nats::Subscriber;
use futures_util::StreamExt;
use serde::Serialize;
use tokio::runtime::Handle;
use tokio::time::sleep;

use super::schedule::Schedule;
use crate::messages::{msg, say};
use crate::service::context::{CANCEL_CHECK, Context};
use crate::service::workers::machine::Machine;
use crate::service::workers::nats::address::NatsAddress;
use crate::service::workers::nats::link::{Link, RECONNECT_PAUSE};
use crate::service::workers::protocol::{
    self, Backlog, Id, Note, ROLL_CALL_PERIOD, ROLL_CALLS, RollCall,
};
use crate::service::workers::status::WorkerStatus;

/// How long the first jobs wait for any worker to answer, and then for the others.
const FIRST_ANSWER: Duration = Duration::from_millis(1500);
const OTHER_ANSWERS: Duration = Duration::from_millis(100);
/// Once NATS has been out of reach for so long, the jobs are judged here.
const LONGEST_OUTAGE: Duration = Duration::from_secs(4);
const WARNS_AGAIN_AFTER: Duration = Duration::from_secs(60);
const WAITS_REMEMBERED: usize = 100;

pub struct Dispatcher {
    /// The server's own, or the command's.
    context: Context,
    address: NatsAddress,
    pub(super) id: Id,
    pub(super) runtime: Handle,
    pub(super) link: OnceLock<Link>,
    schedule: Mutex<Schedule>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Why NATS is out of reach.
    fault: Option<Error>,
    backlog: Backlog,
    /// Of the latest submissions, until their judging began.
    waits: VecDeque<Duration>,
    /// Since the workers last changed.
    has_said_it_judges_here: bool,
    /// By their text, the latest warnings of failures.
    warned_at: HashMap<String, Instant>,
    /// The digests of the jobs that have been given up for killing workers.
    deadly: HashSet<blake3::Hash>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkersStatus {
    /// The NATS server's.
    address: String,
    /// Why that is out of reach.
    fault: Option<String>,
    /// Whether no worker can be given a job, so that the server judges by itself.
    is_alone: bool,
    workers: Vec<WorkerStatus>,
    queue: Backlog,
}

impl Dispatcher {
    /// It fails only for what waiting cannot mend, such as a wrong password. It must be called on a
    /// blocking thread of the runtime, and keeps calling the roll until that ends.
    pub fn start(context: &Context, address: NatsAddress) -> Result<Arc<Self>> {
        let dispatcher = Arc::new(Self {
            context: context.clone(),
            address,
            id: Id::new()?,
            runtime: Handle::current(),
            link: OnceLock::new(),
            schedule: Schedule::new(Machine::of_sender(&context.judge()?)).into(),
            state: Mutex::default(),
        });
        match dispatcher.runtime.block_on(dispatcher.connect()) {
            Ok(()) => {}
            Err(error) if error.fault() == Fault::User => return Err(error),
            Err(error) => dispatcher.note_outage(error),
        }
        dispatcher.runtime.spawn(Arc::clone(&dispatcher).keep_calling_roll());
        let asked = Instant::now();
        while dispatcher.link.get().is_some()
            && dispatcher.places() == 0
            && asked.elapsed() < FIRST_ANSWER
        {
            context.sleep(CANCEL_CHECK)?;
        }
        context.sleep(OTHER_ANSWERS)?;
        if dispatcher.places() == 0 {
            dispatcher.say_it_judges_here();
        }
        Ok(dispatcher)
    }

    /// How many programs the workers run at once.
    pub fn places(&self) -> usize {
        self.schedule().places()
    }

    /// The caller knows of work that has not yet reached the dispatcher.
    pub fn set_backlog(&self, submissions: usize, longest_wait: Duration, rejudges: usize) {
        let state = &mut *self.state();
        let mut waits = Vec::from_iter(&state.waits);
        waits.sort_unstable();
        let usual_wait_ms = waits.get(waits.len() / 2).map(|wait| wait.as_millis() as u64);
        let longest_wait_ms = longest_wait.as_millis() as u64;
        state.backlog = Backlog { submissions, rejudges, longest_wait_ms, usual_wait_ms };
    }

    pub fn status(&self, locale: Locale) -> WorkersStatus {
        let (is_alone, workers) = (self.places() == 0, self.schedule().statuses());
        let state = self.state();
        let fault = state.fault.as_ref().map(|fault| fault.text(locale));
        let address = self.address.to_string();
        WorkersStatus { address, fault, is_alone, workers, queue: state.backlog }
    }

    /// Lets the jobs that have killed workers be sent once more.
    pub fn forget_deadly_jobs(&self) {
        self.state().deadly.clear();
    }

    pub(super) fn is_deadly(&self, job: &blake3::Hash) -> bool {
        self.state().deadly.contains(job)
    }

    pub(super) fn mark_deadly(&self, job: blake3::Hash) {
        self.state().deadly.insert(job);
    }

    pub(super) fn note_wait(&self, wait: Duration) {
        let waits = &mut self.state().waits;
        waits.push_front(wait);
        waits.truncate(WAITS_REMEMBERED);
    }

    /// A worker that fails on every job must not bury all other warnings.
    pub(super) fn warn_of_failure(&self, consequence: Message, cause: Error) {
        let text = consequence.text(Locale::En);
        let mut state = self.state();
        state.warned_at.retain(|_, then| then.elapsed() < WARNS_AGAIN_AFTER);
        if let Entry::Vacant(entry) = state.warned_at.entry(text) {
            entry.insert(Instant::now());
            self.context.warn(consequence, Some(cause));
        }
    }

    /// Once, until the workers change.
    pub(super) fn say_it_judges_here(&self) {
        if !std::mem::replace(&mut self.state().has_said_it_judges_here, true) {
            let is_alone = self.places() == 0;
            let message = if is_alone { msg!("workers-none") } else { msg!("workers-none-able") };
            self.context.warn(message, None);
        }
    }

    pub(super) fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn connect(self: &Arc<Self>) -> Result<()> {
        let link = Link::connect(&self.context, &self.address).await?;
        let notes = link.subscribe(protocol::notes_to(&self.id)).await?;
        self.link.get_or_init(|| link);
        tokio::spawn(Arc::clone(self).hear(notes));
        Ok(())
    }

    async fn keep_calling_roll(self: Arc<Self>) {
        let link = loop {
            if let Some(link) = self.link.get() {
                break link;
            }
            sleep(RECONNECT_PAUSE).await;
            self.connect().await.unwrap_or_else(|error| self.note_outage(error));
        };
        let connections = || link.client.statistics().connects.load(Relaxed);
        let (mut reached_at, mut known_connections) = (Instant::now(), connections());
        loop {
            let called = self.call_roll(link).await;
            if called.is_err() || connections() != known_connections {
                known_connections = connections();
                self.schedule().excuse_all();
            }
            match called {
                Ok(()) => {
                    reached_at = Instant::now();
                    self.count_roll_call();
                }
                Err(error) if reached_at.elapsed() >= LONGEST_OUTAGE => self.note_outage(error),
                Err(_) => {}
            }
            sleep(ROLL_CALL_PERIOD).await;
        }
    }

    async fn call_roll(&self, link: &Link) -> Result<()> {
        if !link.is_up() {
            return Err(Error::new(Fault::Judge, msg!("nats-disconnected")));
        }
        // Its answer also proves that NATS is listening.
        link.queue().await?;
        let (latest, wanted) = self.schedule().wanted();
        let backlog = Some(self.state().backlog);
        let call = RollCall { sender: self.id.clone(), latest, wanted, backlog };
        link.publish(ROLL_CALLS.to_owned(), &call).await;
        Ok(())
    }

    fn count_roll_call(&self) {
        self.state().fault = None;
        let vanished = self.schedule().count_roll_call();
        for name in vanished {
            self.context.warn(msg!("workers-vanished", name), None);
            self.state().has_said_it_judges_here = false;
        }
    }

    fn note_outage(&self, error: Error) {
        if self.state().fault.replace(error.clone()).is_none() {
            self.context.warn(msg!("workers-none"), Some(error));
            self.state().has_said_it_judges_here = true;
        }
        self.schedule().forget_workers();
    }

    async fn hear(self: Arc<Self>, mut notes: Subscriber) {
        while let Some(message) = notes.next().await {
            match serde_json::from_slice(&message.payload) {
                Ok(Note::Attempt(attempt, news)) => {
                    self.schedule().hear_news(attempt, news, message.reply);
                }
                Ok(Note::Presence(presence)) => {
                    let name = presence.machine.name.clone();
                    if self.schedule().hear_presence(presence) {
                        tracing::info!(name, "{}", say!(self.context.app, "workers-joined"));
                        self.state().has_said_it_judges_here = false;
                    }
                }
                // Its attempt is found to be lost.
                Err(_) => {}
            }
        }
    }
}
