//! The jobs that wait, those that run, and the latest that are over.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use agon_judge::{ByteSize, Cancel};

use super::job::{Job, Lane, Source};
use crate::messages::msg;
use crate::service::refusal::{Reason, Refusable};

const MOST_WAITING: usize = 100;
/// Of the jobs that have no ticket, and so wait in memory.
const MOST_HELD: ByteSize = ByteSize::mib(64);
const MOST_REMEMBERED: usize = 100;
/// Of the reports of those, unless the latest alone is larger.
const MOST_REMEMBERED_SIZE: ByteSize = ByteSize::mib(16);

type Waiting = (Arc<Job>, Source);

#[derive(Default)]
pub struct Queue {
    lists: Mutex<Lists>,
    changed: Condvar,
    /// Held from finding room to taking it.
    entrance: Mutex<()>,
}

#[derive(Default)]
struct Lists {
    waiting: VecDeque<Waiting>,
    /// At most one of each lane.
    running: Vec<Arc<Job>>,
    /// The latest first, each with its size.
    over: VecDeque<(Arc<Job>, usize)>,
    /// Stops what a worker does while there is no job.
    idle_work: Option<Cancel>,
    is_closed: bool,
}

impl Lists {
    fn unfinished(&self) -> impl Iterator<Item = &Arc<Job>> {
        self.running.iter().chain(self.waiting.iter().map(|(job, _)| job))
    }

    /// Where the job that this lane may start now is waiting. Quick jobs go before submissions.
    fn next(&self, lane: Lane) -> Option<usize> {
        if lane == Lane::Submissions && self.unfinished().any(|job| job.lane() == Lane::Quick) {
            return None;
        }
        self.waiting.iter().position(|(job, _)| job.lane() == lane)
    }

    /// How many jobs must end before the one that waits at this position starts.
    fn ahead_of(&self, position: usize) -> usize {
        let lane = self.waiting[position].0.lane();
        let goes_first = |(at, other): &(usize, &Arc<Job>)| match other.lane() {
            same if same == lane => *at < self.running.len() + position,
            different => different == Lane::Quick,
        };
        self.unfinished().enumerate().filter(goes_first).count()
    }

    fn remember(&mut self, job: Arc<Job>) {
        let size = job.state.borrow().size();
        self.over.push_front((job, size));
        self.over.truncate(MOST_REMEMBERED);
        while self.over.len() > 1
            && self.over.iter().map(|(_, size)| *size as u64).sum::<u64>() > MOST_REMEMBERED_SIZE.0
        {
            self.over.pop_back();
        }
    }
}

impl Queue {
    fn lists(&self) -> MutexGuard<'_, Lists> {
        self.lists.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// If there is room, and `persist` then succeeds.
    pub fn admit(
        &self,
        (job, source): Waiting,
        persist: impl FnOnce() -> agon_judge::Result<()>,
    ) -> Refusable<()> {
        let _turn = self.entrance.lock().unwrap_or_else(PoisonError::into_inner);
        let lists = self.lists();
        let size = |source: &Source| match source {
            Source::Memory(order) => order.size(),
            Source::Ticket | Source::InheritedTicket => 0,
        };
        let sources = lists.waiting.iter().map(|(_, source)| source).chain([&source]);
        let held = sources.map(size).sum::<usize>();
        let count = lists.waiting.len();
        drop(lists);
        if count >= MOST_WAITING || held as u64 > MOST_HELD.0 {
            return Err(Reason::Busy.because(msg!("serve-queue-full", count)));
        }
        persist()?;
        self.push(job, source);
        Ok(())
    }

    pub fn push(&self, job: Arc<Job>, source: Source) {
        let mut lists = self.lists();
        lists.waiting.push_back((job, source));
        lists.idle_work.take().inspect(Cancel::trigger);
        self.changed.notify_all();
    }

    /// If no job waits or runs, gives what is triggered when one comes or the queue is closed.
    pub fn idle_until_cancelled(&self) -> Option<Cancel> {
        let mut lists = self.lists();
        let is_idle = lists.unfinished().next().is_none() && !lists.is_closed;
        lists.idle_work = if is_idle { Cancel::new().ok() } else { None };
        lists.idle_work.clone()
    }

    /// For other work than a job, which should not wait for it either.
    pub fn cancel_idle_work(&self) {
        self.lists().idle_work.take().inspect(Cancel::trigger);
    }

    /// Waits for the lane's next job. Nothing once the queue is closed.
    pub fn take(&self, lane: Lane) -> Option<Waiting> {
        let must_wait = |lists: &mut Lists| lists.next(lane).is_none() && !lists.is_closed;
        let mut lists = self
            .changed
            .wait_while(self.lists(), must_wait)
            .unwrap_or_else(PoisonError::into_inner);
        let position = lists.next(lane).filter(|_| !lists.is_closed)?;
        let next = lists.waiting.remove(position)?;
        lists.running.push(Arc::clone(&next.0));
        Some(next)
    }

    /// For a job that was taken.
    pub fn finish(&self, job: Arc<Job>) {
        let mut lists = self.lists();
        lists.running.retain(|other| other.id != job.id);
        lists.remember(job);
        // Each may now be one place nearer.
        lists.waiting.iter().for_each(|(job, _)| job.update(|_| ()));
        self.changed.notify_all();
    }

    /// Whether it was still waiting.
    pub fn withdraw(&self, job: &Job) -> bool {
        let mut lists = self.lists();
        let position = lists.waiting.iter().position(|(other, _)| other.id == job.id);
        let withdrawn = position.and_then(|position| lists.waiting.remove(position));
        // A submission may have been waiting for it.
        self.changed.notify_all();
        withdrawn.map(|(job, _)| lists.remember(job)).is_some()
    }

    /// With how many jobs are ahead of it.
    pub fn find(&self, id: &str) -> Option<(Arc<Job>, usize)> {
        let lists = self.lists();
        if let Some(position) = lists.waiting.iter().position(|(job, _)| job.id == id) {
            return Some((Arc::clone(&lists.waiting[position].0), lists.ahead_of(position)));
        }
        let mut others = lists.running.iter().chain(lists.over.iter().map(|(job, _)| job));
        others.find(|job| job.id == id).map(|job| (Arc::clone(job), 0))
    }

    /// Stops the running jobs. Tickets stay as they are, for the next server.
    pub fn close(&self) {
        let mut lists = self.lists();
        lists.is_closed = true;
        lists.idle_work.take().inspect(Cancel::trigger);
        lists.running.iter().for_each(|job| job.cancel.trigger());
        self.changed.notify_all();
    }

    pub fn is_closed(&self) -> bool {
        self.lists().is_closed
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use serde_json::json;

    use super::*;
    use crate::service::jobs::order::JobKind;
    use crate::service::jobs::state::JobReport;

    fn finished_job(id: usize, log: ByteSize) -> Arc<Job> {
        let report = json!({
            "problem": "sum", "language": "c", "sandbox": "none", "verdict": "CE",
            "score": 0, "max_score": 0, "subtasks": [], "tests": [],
            "limits": {"time_ms": 1, "time_factor": 1, "memory_kib": 1, "memory_extra_kib": 0},
            "compile_log": "x".repeat(log.0 as usize),
        });
        let report = JobReport::Judged(serde_json::from_value(report).unwrap());
        let job =
            Job::new(id.to_string(), JobKind::Test, SystemTime::now(), "sum".into(), "en".into())
                .unwrap();
        job.update(|state| state.report = Some(Arc::new(report)));
        job
    }

    #[test]
    fn large_reports_push_older_jobs_out_but_the_latest_stays() {
        let queue = Queue::default();
        let known = || [0, 1, 2, 3].map(|id| queue.find(&id.to_string()).is_some());
        (0..3).for_each(|id| queue.lists().remember(finished_job(id, ByteSize::mib(6))));
        assert_eq!(known(), [false, true, true, false]);
        queue.lists().remember(finished_job(3, ByteSize::mib(17)));
        assert_eq!(known(), [false, false, false, true]);
    }
}
