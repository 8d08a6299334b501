//! Decides when each program is stopped or shown another's end, until all have ended.

use std::io::{self, PipeWriter};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use agon_sandbox::Remote;

use super::clock::Overrun;
use super::notice::Notice;
use super::relay::Relay;
use crate::engine::check::protocol;
use crate::engine::parallel::lock;
use crate::engine::run::Finished;
use crate::model::{Protocol, Result};

const TICK: Duration = Duration::from_millis(10);
/// One look says little about a longer gap, in which the judge itself was held up or suspended.
const LONGEST_GAP: Duration = Duration::from_millis(50);

pub struct Ending<'j> {
    /// The instance that failed first, or else the first one.
    pub submission: Finished<'j>,
    /// Its number, if it failed.
    pub number: Option<usize>,
    pub others: Vec<Finished<'j>>,
    pub interactor: Finished<'j>,
    /// Whether the interactor ended without having seen that instance's end.
    pub interactor_first: bool,
    pub flooded: bool,
    /// Why every program was stopped, and whether an instance had failed by then.
    pub stopped: Option<(Overrun, bool)>,
}

pub struct Coordinator<'r, 'j> {
    protocol: Protocol,
    relay: &'r Relay,
    interactor_remote: &'r Remote,
    interactor: Option<Result<Finished<'j>>>,
    instances: Vec<Instance<'r, 'j>>,
    first_to_fail: Option<usize>,
    stopped: Option<(Overrun, bool)>,
}

struct Instance<'r, 'j> {
    remote: &'r Remote,
    ended: Option<Result<Finished<'j>>>,
    to_interactor: Option<PipeWriter>,
    /// While the interactor was running.
    end_shown: bool,
    flooded: bool,
}

impl<'r> Instance<'r, '_> {
    fn new(remote: &'r Remote) -> Self {
        Self { remote, ended: None, to_interactor: None, end_shown: false, flooded: false }
    }

    fn has_failed(&self) -> bool {
        let ended_well = |run: &Finished| run.exit_code() == Some(0);
        self.flooded || self.ended.as_ref().is_some_and(|run| !run.as_ref().is_ok_and(ended_well))
    }
}

impl<'r, 'j> Coordinator<'r, 'j> {
    pub fn new(
        relay: &'r Relay,
        interactor_remote: &'r Remote,
        remotes: &'r [Remote],
        protocol: Protocol,
    ) -> Self {
        let instances = remotes.iter().map(Instance::new).collect();
        Self {
            protocol,
            relay,
            interactor_remote,
            interactor: None,
            instances,
            first_to_fail: None,
            stopped: None,
        }
    }

    pub fn follow(mut self, notices: Receiver<Notice<'j>>) -> Result<Ending<'j>> {
        let mut looked_at = Instant::now();
        loop {
            match notices.recv_timeout(TICK) {
                Ok(notice) => self.act_on(notice),
                Err(RecvTimeoutError::Timeout) => {
                    let gap = std::mem::replace(&mut looked_at, Instant::now()).elapsed();
                    self.keep_time(gap.min(LONGEST_GAP));
                }
                Err(RecvTimeoutError::Disconnected) => return self.ending(),
            }
        }
    }

    fn act_on(&mut self, notice: Notice<'j>) {
        let is_asleep = matches!(notice, Notice::InteractorAsleep);
        self.hear(notice);
        self.first_to_fail =
            self.first_to_fail.or(self.instances.iter().position(Instance::has_failed));
        (0..self.instances.len()).for_each(|number| self.show_end(number, is_asleep));
    }

    /// Tells the clock what the programs are doing, and stops them all if their time is up.
    fn keep_time(&mut self, gap: Duration) {
        let mut interactor = None;
        let is_idle = self.relay.is_asleep_with(|| {
            interactor = self.interactor_remote.activity();
            let instances = self.instances.iter().filter_map(|one| one.remote.activity());
            interactor.into_iter().chain(instances).all(|program| !program.is_busy)
        });
        let mut clock = lock(&self.relay.clock);
        clock.note_interactor_cpu(interactor.unwrap_or_default().cpu);
        if is_idle {
            clock.count_idle(gap);
        }
        let has_ended = self.instances.iter().all(|one| one.ended.is_some());
        let has_failed = self.first_to_fail.is_some();
        let is_over = self.stopped.is_some() || (has_ended && self.interactor.is_some());
        if let Some(overrun) = clock.overrun(has_ended && !has_failed).filter(|_| !is_over) {
            self.stopped = Some((overrun, has_failed));
            self.interactor_remote.kill();
            self.instances.iter().for_each(|instance| instance.remote.kill());
        }
    }

    fn hear(&mut self, notice: Notice<'j>) {
        match notice {
            Notice::Ended(number, ended) => self.instances[number].ended = Some(*ended),
            Notice::InteractorEnded(ended) => {
                let may_accept =
                    |run: &Finished| protocol::may_accept(self.protocol, run.exit_code());
                if !(*ended).as_ref().is_ok_and(may_accept) {
                    self.instances.iter().for_each(|instance| instance.remote.kill());
                }
                self.interactor = Some(*ended);
            }
            Notice::Relayed(number, pipe) => self.instances[number].to_interactor = Some(pipe),
            Notice::Flooded(number) => {
                self.instances[number].flooded = true;
                self.instances[number].remote.kill();
            }
            Notice::InteractorAsleep => {}
        }
    }

    fn show_end(&mut self, number: usize, is_interactor_asleep: bool) {
        let instance = &mut self.instances[number];
        let (Some(ended), Some(_)) = (&instance.ended, &instance.to_interactor) else { return };
        let is_running = self.interactor.is_none();
        if is_running && instance.has_failed() && ended.is_ok() && !is_interactor_asleep {
            return self.interactor_remote.report_sleep();
        }
        instance.end_shown = is_running;
        if self.protocol == Protocol::Cms && instance.has_failed() {
            self.interactor_remote.kill();
            // Whichever instance failed first, nothing that the manager does from now on counts.
            self.instances.iter_mut().for_each(|instance| instance.end_shown |= is_running);
        }
        self.instances[number].to_interactor = None;
    }

    fn ending(self) -> Result<Ending<'j>> {
        let lost = || Err(io::Error::other("an interactive run was lost").into());
        let position = self.first_to_fail.unwrap_or(0);
        let Instance { end_shown, flooded, .. } = self.instances[position];
        let runs = self.instances.into_iter().map(|instance| instance.ended.unwrap_or_else(lost));
        let mut others = runs.collect::<Result<Vec<_>>>()?;
        Ok(Ending {
            submission: others.remove(position),
            number: self.first_to_fail,
            others,
            interactor: self.interactor.unwrap_or_else(lost)?,
            interactor_first: !end_shown,
            flooded,
            stopped: self.stopped,
        })
    }
}
