//! A worker's life: it answers roll calls and takes jobs, until it is told to stop and has finished.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use agon_judge::{Cancel, Error, Fault, Report, Result, Verdict};
use async_nats::Subscriber;
use futures_util::StreamExt;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::cache_use::CacheUse;
use super::held::Held;
use super::preparation::Offer;
use super::task::Task;
use crate::messages::{abridged, msg, say};
use crate::service::context::{CANCEL_CHECK, Context, surviving_bugs};
use crate::service::workers::machine::Machine;
use crate::service::workers::nats::address::NatsAddress;
use crate::service::workers::nats::link::{Link, RECONNECT_PAUSE, json};
use crate::service::workers::protocol::{
    self, Assignment, Id, News, Note, Presence, ROLL_CALL_PERIOD, ROLL_CALLS, RollCall,
};

/// One sender gives each place two jobs at most.
const MOST_JOBS_FOR_PLACE: usize = 8;
/// A laptop slows down on its battery, and a compiler may be upgraded.
const EXAMINES_EVERY: Duration = Duration::from_secs(60);
const LONGEST_CAUSE: usize = 4000;

pub struct Worker {
    /// Its cancellation tells the worker to stop. Each job has another.
    context: Context,
    offer: Offer,
    id: Id,
    link: Link,
    machine: Mutex<Machine>,
    held: Mutex<Held>,
    cache_use: CacheUse,
}

impl Worker {
    /// Waits for NATS, if it is not there yet. It must be called on a blocking thread of the runtime.
    pub fn connect(context: &Context, address: &NatsAddress, offer: Offer) -> Result<Self> {
        let mut has_warned = false;
        let link = loop {
            match Handle::current().block_on(Link::connect(context, address)) {
                Ok(link) => break link,
                Err(error) if error.fault() == Fault::User => return Err(error),
                Err(_) if has_warned => {}
                Err(error) => context.warn(msg!("worker-waiting"), Some(error)),
            }
            has_warned = true;
            context.sleep(RECONNECT_PAUSE)?;
        };
        Ok(Self {
            context: context.clone(),
            machine: offer.examine(context)?.into(),
            offer,
            id: Id::new()?,
            link,
            held: Mutex::default(),
            cache_use: CacheUse::default(),
        })
    }

    /// `ready` is called once senders can find it.
    pub fn serve(self, ready: impl FnOnce(&Machine) -> Result<()>) -> Result<()> {
        let worker = Arc::new(self);
        Handle::current().block_on(async {
            let calls = worker.link.subscribe(ROLL_CALLS.to_owned()).await?;
            worker.link.consumer(&worker.id).await?;
            ready(&lock(&worker.machine).clone())?;
            tokio::select! {
                () = worker.answer_roll_calls(calls) => {}
                () = worker.take_jobs() => {}
                () = worker.keep_examining() => {}
                () = worker.until_drained() => {}
            }
            Ok(())
        })
    }

    fn is_stopping(&self) -> bool {
        self.context.cancel.is_triggered()
    }

    async fn answer_roll_calls(&self, mut calls: Subscriber) {
        while let Some(message) = calls.next().await {
            let Ok(call) = serde_json::from_slice::<RollCall>(&message.payload) else { continue };
            let attempts = lock(&self.held).answer(&call);
            let presence = Presence {
                id: self.id.clone(),
                machine: lock(&self.machine).clone(),
                is_stopping: self.is_stopping(),
                running: lock(&self.held).count(),
                attempts,
            };
            self.link.publish(protocol::notes_to(&call.sender), &Note::Presence(presence)).await;
        }
    }

    async fn take_jobs(self: &Arc<Self>) {
        let mut is_cut_off = false;
        loop {
            let Err(cause) = self.take_jobs_while_connected(&mut is_cut_off).await;
            if !std::mem::replace(&mut is_cut_off, true) {
                self.context.warn(msg!("worker-waiting"), Some(cause));
            }
            sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn take_jobs_while_connected(
        self: &Arc<Self>,
        is_cut_off: &mut bool,
    ) -> Result<Infallible> {
        let consumer = self.link.consumer(&self.id).await?;
        if std::mem::take(is_cut_off) {
            tracing::info!("{}", say!(self.context, "worker-connected"));
        }
        while self.link.is_up() {
            if let Some(message) = self.link.dequeue(&self.id, &consumer).await? {
                self.accept(&message.payload)?;
            }
        }
        Err(Error::new(Fault::Judge, msg!("nats-disconnected")))
    }

    fn accept(self: &Arc<Self>, message: &[u8]) -> Result<()> {
        let assignment: Assignment = match serde_json::from_slice(message) {
            Ok(assignment) => assignment,
            Err(cause) => {
                self.context.warn(msg!("worker-job-unreadable", cause), None);
                return Ok(());
            }
        };
        let (key, cancel) = ((assignment.sender.clone(), assignment.attempt), Cancel::new()?);
        if lock(&self.held).add(key.clone(), cancel.clone()) {
            let worker = Arc::clone(self);
            spawn_blocking(move || {
                worker.judge_and_answer(assignment, cancel);
                lock(&worker.held).remove(&key);
            });
        }
        Ok(())
    }

    fn judge_and_answer(&self, assignment: Assignment, cancel: Cancel) {
        let Assignment { sender, attempt, priority, locale, job } = assignment;
        let context = &Context { cancel, priority, locale, ..self.context.clone() };
        let (link, runtime) = (&self.link, &Handle::current());
        let task = Task { context, link, runtime, subject: protocol::notes_to(&sender), attempt };
        if self.is_stopping() {
            return task.tell(News::Stopping);
        }
        let most = MOST_JOBS_FOR_PLACE * lock(&self.machine).places;
        let judged = if lock(&self.held).count() > most {
            Err(Error::new(Fault::Judge, msg!("serve-queue-full", count = most)))
        } else {
            surviving_bugs(|| task.perform(job, &self.cache_use))
        };
        if context.cancel.is_triggered() {
            return;
        }
        if self.is_stopping() && judged.as_ref().is_ok_and(may_owe_to_shutdown) {
            return task.tell(News::Stopping);
        }
        let sendable = judged.and_then(|report| {
            let (problem, verdict) = (&report.problem, report.verdict.code());
            tracing::info!(problem, verdict, "{}", say!(self.context, "worker-done"));
            runtime.block_on(link.files.wrap(&json(&report)))
        });
        task.tell(sendable.map(News::Finished).unwrap_or_else(|error| {
            let cause = abridged(&error.text(locale), LONGEST_CAUSE);
            self.context.warn(msg!("worker-failed"), Some(error));
            News::Failed(cause)
        }));
    }

    async fn keep_examining(self: &Arc<Self>) {
        loop {
            sleep(EXAMINES_EVERY).await;
            while lock(&self.held).count() > 0 {
                sleep(ROLL_CALL_PERIOD).await;
            }
            let worker = Arc::clone(self);
            // If it fails, so will a job, and its sender is told why.
            if let Ok(Ok(machine)) =
                spawn_blocking(move || worker.offer.examine(&worker.context)).await
            {
                *lock(&self.machine) = machine;
            }
        }
    }

    async fn until_drained(&self) {
        let mut told_at = None;
        loop {
            sleep(CANCEL_CHECK).await;
            lock(&self.held).cancel_abandoned();
            let jobs = lock(&self.held).count();
            if self.is_stopping() && told_at.is_none() {
                tracing::info!(jobs, "{}", say!(self.context, "worker-stopping"));
                told_at = Some(Instant::now());
            }
            // By then every sender has heard that it is stopping.
            if jobs == 0 && told_at.is_some_and(|then| then.elapsed() > 2 * ROLL_CALL_PERIOD) {
                self.link.flush().await;
                return;
            }
        }
    }
}

/// A machine that shuts down signals every process, the student's program and its compiler too.
fn may_owe_to_shutdown(report: &Report) -> bool {
    let of_subtasks = report.subtasks.iter().map(|subtask| subtask.verdict);
    let mut verdicts = report.tests.iter().map(|test| test.verdict).chain(of_subtasks);
    report.verdict == Verdict::Ce || verdicts.any(|verdict| verdict == Verdict::Re)
}

fn lock<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}
