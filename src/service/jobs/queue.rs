//! The jobs that wait, those that run, and the latest that are over.
//!
//! In each lane a user's jobs run one at a time, in the order they came. Users take turns: a user's
//! Nth waiting job is in the Nth round from now, so sending many delays nobody else.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use agon_judge::{ByteSize, Cancel};

use super::job::Job;
use super::order::JobKind;
use super::task::Source;
use crate::messages::msg;
use crate::record::database::{OWNER, UserId};
use crate::service::refusal::{Reason, Refusable};

/// Of one user.
const MOST_WAITING: usize = 100;
const MOST_WAITING_IN_ALL: usize = 5000;
/// Of the jobs that have no ticket, and so wait in memory.
const MOST_HELD: ByteSize = ByteSize::mib(64);
const MOST_HELD_FOR_MEMBER: ByteSize = ByteSize::mib(8);
/// Of one user. Whoever has sent more since is no longer looking at the first.
const MOST_AWAITING_DIAGNOSIS: usize = 3;
/// Of one user.
const MOST_REMEMBERED: usize = 100;
const MOST_REMEMBERED_IN_ALL: usize = 500;
/// Of the reports of those, unless the latest alone is larger.
const MOST_REMEMBERED_SIZE: ByteSize = ByteSize::mib(16);
/// How soon a new worker's places are used.
const ROOM_CHECK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// Tests on the samples and runs on one's own input, for which somebody is waiting.
    Quick,
    Submissions,
    /// In a class, where a diagnosis must hold up nobody's verdict.
    Diagnoses,
}

#[derive(Clone)]
struct Turn {
    job: Arc<Job>,
    lane: Lane,
    round: u64,
}

#[derive(Default)]
pub struct Queue {
    lists: Mutex<Lists>,
    changed: Condvar,
    /// Held from finding room to taking it.
    entrance: Mutex<()>,
}

#[derive(Default)]
struct Lists {
    /// By round, and then as they came.
    waiting: Vec<(Turn, Source)>,
    running: Vec<Turn>,
    /// For each lane, the latest that has begun.
    rounds: [u64; 3],
    /// The latest first, each with its size.
    over: VecDeque<(Arc<Job>, usize)>,
    /// Stops what a worker does while there is no job.
    idle_work: Option<Cancel>,
    is_closed: bool,
}

impl Turn {
    /// Whether this must end before the other begins, whichever came first.
    fn outranks(&self, other: &Self) -> bool {
        (self.lane, other.lane) == (Lane::Quick, Lane::Submissions)
            && self.job.user() == other.job.user()
    }

    fn is_in_line_of(&self, lane: Lane, user: UserId) -> bool {
        self.lane == lane && self.job.user() == user
    }
}

impl Lists {
    fn unfinished(&self) -> impl Iterator<Item = &Turn> {
        self.running.iter().chain(self.waiting.iter().map(|(turn, _)| turn))
    }

    fn add(&mut self, job: Arc<Job>, source: Source) {
        let lane = match (&source, job.kind) {
            (Source::Verdict(_), _) => Lane::Diagnoses,
            (_, JobKind::Submit) => Lane::Submissions,
            _ => Lane::Quick,
        };
        let own = self.unfinished().filter(|turn| turn.is_in_line_of(lane, job.user()));
        let round = own.map(|turn| turn.round + 1).fold(self.rounds[lane as usize], u64::max);
        let position = self.waiting.partition_point(|(turn, _)| turn.round <= round);
        self.waiting.insert(position, (Turn { job, lane, round }, source));
    }

    /// Where the job that this lane may start now is waiting.
    fn next(&self, lane: Lane) -> Option<usize> {
        self.waiting.iter().position(|(turn, _)| {
            turn.lane == lane
                && !self.running.iter().any(|other| other.is_in_line_of(lane, turn.job.user()))
                && !self.unfinished().any(|other| other.outranks(turn))
        })
    }

    /// How many jobs go before the one that waits at this position.
    fn ahead_of(&self, position: usize) -> usize {
        let turn = &self.waiting[position].0;
        let goes_first = |(at, other): &(usize, &Turn)| {
            other.outranks(turn) || other.lane == turn.lane && *at < self.running.len() + position
        };
        self.unfinished().enumerate().filter(goes_first).count()
    }

    /// Their jobs end with the verdicts that they have.
    fn drop_old_diagnoses(&mut self, user: UserId) {
        let is_own = |(turn, _): &(Turn, Source)| turn.is_in_line_of(Lane::Diagnoses, user);
        while self.waiting.iter().filter(|one| is_own(one)).count() > MOST_AWAITING_DIAGNOSIS
            && let Some(oldest) = self.waiting.iter().position(is_own)
        {
            let (Turn { job, .. }, _) = self.waiting.remove(oldest);
            job.update(|state| state.conclude());
            self.remember(job);
        }
    }

    fn remember(&mut self, job: Arc<Job>) {
        let (size, user) = (job.state.borrow().size(), job.user());
        self.over.push_front((job, size));
        let mut own = self.over.iter().enumerate().filter(|(_, (job, _))| job.user() == user);
        if let Some((oldest, _)) = own.nth(MOST_REMEMBERED) {
            self.over.remove(oldest);
        }
        self.over.truncate(MOST_REMEMBERED_IN_ALL);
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

    /// If there is room, makes the job and queues it. No two calls of `make` overlap.
    pub fn admit(
        &self,
        user: UserId,
        source: Source,
        make: impl FnOnce() -> Refusable<Job>,
    ) -> Refusable<Arc<Job>> {
        let _turn = self.entrance.lock().unwrap_or_else(PoisonError::into_inner);
        self.check_room(user, &source)?;
        let job = Arc::new(make()?);
        self.push(Arc::clone(&job), source);
        Ok(job)
    }

    fn check_room(&self, user: UserId, new: &Source) -> Refusable<()> {
        let lists = self.lists();
        let size = |source: &Source| match source {
            Source::Memory(order) => order.size() as u64,
            _ => 0,
        };
        let all = || lists.waiting.iter().filter(|(turn, _)| turn.lane != Lane::Diagnoses);
        let own = || all().filter(|(turn, _)| turn.job.user() == user);
        let held = all().map(|(_, source)| size(source)).sum::<u64>() + size(new);
        let own_held = own().map(|(_, source)| size(source)).sum::<u64>() + size(new);
        let count = if own().count() >= MOST_WAITING
            || user != OWNER && own_held > MOST_HELD_FOR_MEMBER.0
        {
            own().count()
        } else if all().count() >= MOST_WAITING_IN_ALL || size(new) > 0 && held > MOST_HELD.0 {
            all().count()
        } else {
            return Ok(());
        };
        Err(Reason::Busy.because(msg!("serve-queue-full", count)))
    }

    pub fn push(&self, job: Arc<Job>, source: Source) {
        let mut lists = self.lists();
        lists.add(job, source);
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
    pub fn take(&self, lane: Lane) -> Option<(Arc<Job>, Source)> {
        let must_wait = |lists: &mut Lists| lists.next(lane).is_none() && !lists.is_closed;
        let mut lists = self
            .changed
            .wait_while(self.lists(), must_wait)
            .unwrap_or_else(PoisonError::into_inner);
        let position = lists.next(lane).filter(|_| !lists.is_closed)?;
        let (turn, source) = lists.waiting.remove(position);
        lists.rounds[lane as usize] = turn.round.max(lists.rounds[lane as usize]);
        lists.running.push(turn.clone());
        Some((turn.job, source))
    }

    /// Waits until fewer of the lane's jobs are running than `most` gives, which may change.
    pub fn wait_for_room(&self, lane: Lane, most: impl Fn() -> usize) {
        let mut lists = self.lists();
        while !lists.is_closed
            && lists.running.iter().filter(|turn| turn.lane == lane).count() >= most()
        {
            let waited = self.changed.wait_timeout(lists, ROOM_CHECK);
            lists = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    /// For a job that was taken. With something `left` to do, it waits again.
    pub fn finish(&self, job: Arc<Job>, left: Option<Source>) {
        let mut lists = self.lists();
        lists.running.retain(|other| other.job.id != job.id);
        // Each may now be one place nearer. One that has its verdict does not show its place.
        let unjudged = lists.waiting.iter().filter(|(turn, _)| turn.lane != Lane::Diagnoses);
        unjudged.for_each(|(turn, _)| turn.job.update(|_| ()));
        match left {
            Some(source) => {
                let user = job.user();
                lists.add(job, source);
                lists.drop_old_diagnoses(user);
            }
            None => lists.remember(job),
        }
        self.changed.notify_all();
    }

    /// Whether it was still waiting.
    pub fn withdraw(&self, job: &Job) -> bool {
        let mut lists = self.lists();
        let position = lists.waiting.iter().position(|(other, _)| other.job.id == job.id);
        let withdrawn = position.map(|position| lists.waiting.remove(position));
        // A submission may have been waiting for it.
        self.changed.notify_all();
        withdrawn.map(|(turn, _)| lists.remember(turn.job)).is_some()
    }

    /// With how many jobs are ahead of it.
    pub fn find(&self, id: &str) -> Option<(Arc<Job>, usize)> {
        let lists = self.lists();
        if let Some(position) = lists.waiting.iter().position(|(turn, _)| turn.job.id == id) {
            return Some((Arc::clone(&lists.waiting[position].0.job), lists.ahead_of(position)));
        }
        let running = lists.running.iter().map(|turn| &turn.job);
        let mut others = running.chain(lists.over.iter().map(|(job, _)| job));
        others.find(|job| job.id == id).map(|job| (Arc::clone(job), 0))
    }

    pub fn has_unfinished(&self, user: UserId) -> bool {
        self.lists().unfinished().any(|turn| turn.job.user() == user)
    }

    /// Stops the running jobs. Tickets stay as they are, for the next server.
    pub fn close(&self) {
        let mut lists = self.lists();
        lists.is_closed = true;
        lists.idle_work.take().inspect(Cancel::trigger);
        lists.running.iter().for_each(|turn| turn.job.cancel.trigger());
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
    use crate::record::class::accounts::Account;
    use crate::service::jobs::state::JobReport;

    fn job(id: &str, user: UserId) -> Arc<Job> {
        let member = Account { id: user, username: "".into(), name: "".into(), is_coach: false };
        Arc::new(Job {
            id: id.to_owned(),
            kind: JobKind::Submit,
            sent: SystemTime::now(),
            problem: "sum".into(),
            locale: "en".into(),
            member: Some(member.into()),
            contest: None,
            cancel: Cancel::new().unwrap(),
            state: Default::default(),
        })
    }

    fn finished_job(id: usize, log: ByteSize) -> Arc<Job> {
        let report = json!({
            "problem": "sum", "language": "c", "sandbox": "none", "verdict": "CE",
            "score": 0, "max_score": 0, "subtasks": [], "tests": [],
            "limits": {"time_ms": 1, "time_factor": 1, "memory_kib": 1, "memory_extra_kib": 0},
            "compile_log": "x".repeat(log.0 as usize),
        });
        let report = JobReport::Judged(serde_json::from_value(report).unwrap());
        let job = job(&id.to_string(), 1);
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

    #[test]
    fn users_take_turns_however_many_jobs_one_has_sent() {
        let queue = Queue::default();
        let send = |id: &str, user| queue.push(job(id, user), Source::Ticket);
        let judge_next = || {
            let (job, _) = queue.take(Lane::Submissions).unwrap();
            queue.finish(Arc::clone(&job), None);
            job.id.clone()
        };
        ["a1", "a2", "a3", "a4"].into_iter().for_each(|id| send(id, 1));
        ["b1", "b2"].into_iter().for_each(|id| send(id, 2));
        assert_eq!([(); 3].map(|()| judge_next()), ["a1", "b1", "a2"]);
        send("c1", 3);
        assert_eq!(queue.find("c1").unwrap().1, 1);
        assert_eq!([(); 4].map(|()| judge_next()), ["b2", "c1", "a3", "a4"]);
    }

    #[test]
    fn a_user_holds_one_worker_at_a_time() {
        let queue = Queue::default();
        [("a1", 1), ("a2", 1)]
            .into_iter()
            .for_each(|(id, user)| queue.push(job(id, user), Source::Ticket));
        assert_eq!(queue.take(Lane::Submissions).unwrap().0.id, "a1");
        assert_eq!(queue.lists().next(Lane::Submissions), None);
    }
}
