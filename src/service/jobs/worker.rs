//! The threads that take jobs from the queue.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;

use agon_judge::{Error, Fault};
use tokio::sync::RwLock;

use super::job::Job;
use super::order::JobKind;
use super::performing::Performance;
use super::queue::{Lane, Queue};
use super::state::Stage;
use super::task::Source;
use crate::messages::msg;
use crate::record::tickets::CANCELLED;
use crate::service::context::{Context, Priority, surviving_bugs};
use crate::service::precompile;
use crate::service::workers::dispatch::Dispatcher;

#[derive(Clone, Copy)]
pub struct Workers<'a> {
    pub server: &'a Context,
    pub queue: &'a Queue,
    /// Set once a precompiled header would have helped.
    pub wants_header: &'a AtomicBool,
    /// If other machines help.
    pub dispatcher: Option<&'a Dispatcher>,
}

impl Workers<'_> {
    /// One for each lane, until the queue is closed. Each job holds `machine` for reading.
    pub fn work_for_one_user(self, machine: &RwLock<()>) {
        let work_in = |lane, priority| {
            while let Some((job, source)) = self.queue.take(lane) {
                let shared = machine.blocking_read();
                let left = self.perform_or_end(&job, source, priority);
                self.queue.finish(job, left);
                drop(shared);
                if self.wants_header.load(SeqCst) && self.precompile_while_idle(machine) {
                    self.wants_header.store(false, SeqCst);
                }
            }
        };
        thread::scope(|scope| {
            scope.spawn(|| work_in(Lane::Quick, Priority::First));
            work_in(Lane::Submissions, Priority::Usual);
        });
    }

    /// Until the queue is closed. The judge's gate lets only so many `programs` run at once.
    pub fn work_for_class(self, programs: usize) {
        let most_at_once = |lane| match lane {
            Lane::Quick => programs,
            // More than can run, so that a few slow solutions do not keep a quick one waiting.
            Lane::Submissions => 2 * self.places_elsewhere().max(programs),
            Lane::Diagnoses => self.places_elsewhere().max(programs),
        };
        let lanes = [
            (Lane::Quick, Priority::First),
            (Lane::Submissions, Priority::First),
            (Lane::Diagnoses, Priority::Background),
        ];
        thread::scope(|scope| {
            for (lane, priority) in lanes {
                scope.spawn(move || {
                    while let Some((job, source)) = self.queue.take(lane) {
                        scope.spawn(move || {
                            let left = self.perform_or_end(&job, source, priority);
                            self.queue.finish(job, left);
                        });
                        self.queue.wait_for_room(lane, || most_at_once(lane));
                    }
                });
            }
        });
    }

    /// How many programs other machines run at once.
    pub fn places_elsewhere(self) -> usize {
        self.dispatcher.map_or(0, Dispatcher::places)
    }

    /// Gives what is left to do.
    fn perform_or_end(self, job: &Job, source: Source, priority: Priority) -> Option<Source> {
        let server = self.server.in_language(&job.locale);
        let own = job.member.clone().map(|member| server.acting_for(member)).unwrap_or(server);
        let context = &Context { cancel: job.cancel.clone(), priority, ..own };
        // Tests on the samples and runs stay here, where their senders' own cases are.
        let dispatcher = self.dispatcher.filter(|_| job.kind == JobKind::Submit);
        let performance = Performance { context, job, wants_header: self.wants_header, dispatcher };
        surviving_bugs(|| performance.perform(source)).unwrap_or_else(|error| {
            if !self.queue.is_closed() {
                end(context, job, Some(error).filter(|_| !job.cancel.is_triggered()));
            }
            None
        })
    }

    /// Says whether it finished before the next job came. If it fails, builds are as slow as they
    /// were.
    fn precompile_while_idle(self, machine: &RwLock<()>) -> bool {
        let Ok(_alone) = machine.try_write() else { return false };
        let Some(cancel) = self.queue.idle_until_cancelled() else { return false };
        let context = Context { cancel, ..self.server.clone() };
        let _ = surviving_bugs(|| precompile::build(&context));
        !context.cancel.is_triggered()
    }
}

/// Ends a job with an error, or else as cancelled. One that has a verdict keeps it.
pub fn end(context: &Context, job: &Job, error: Option<Error>) {
    if job.state.borrow().report.is_some() {
        return job.update(|state| state.conclude());
    }
    let text = error.as_ref().map(|error| error.text(context.locale));
    if job.kind == JobKind::Submit
        && let Err(cause) = context.record.end_ticket(&job.id, text.as_deref().unwrap_or(CANCELLED))
    {
        context.warn(msg!("record-not-written"), Some(cause));
    }
    // Only these can be the sender's own doing: a bad input, or a bad archive of outputs.
    let may_be_own = job.kind != JobKind::Submit || job.state.borrow().has_outputs;
    let shown = error.map(|error| match error.fault() {
        Fault::User if may_be_own => error,
        _ => context.withhold(error),
    });
    job.update(|state| {
        state.stage = if shown.is_some() { Stage::Failed } else { Stage::Cancelled };
        state.error = shown.map(|error| error.text(context.locale));
        state.tests = Vec::new();
    });
}
