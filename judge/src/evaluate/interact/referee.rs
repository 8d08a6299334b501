//! Decides when each program is stopped or shown another's end, until all have ended.

use std::io::{self, PipeWriter};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use agon_sandbox::Remote;

use crate::Result;
use crate::execute::Finished;
use crate::problem::Protocol;

/// A number is that of an instance of the submission.
pub enum News<'j> {
    Ended(usize, Box<Result<Finished<'j>>>),
    InteractorEnded(Box<Result<Finished<'j>>>),
    /// All that it wrote has been passed on. Dropping the pipe shows the interactor its end.
    Relayed(usize, PipeWriter),
    Flooded(usize),
    /// The interactor took this long over its replies.
    KeptWaiting(usize, Duration),
    InteractorAsleep,
}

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
}

pub struct Referee<'r, 'j> {
    protocol: Protocol,
    interactor_remote: &'r Remote,
    interactor: Option<Result<Finished<'j>>>,
    instances: Vec<Instance<'r, 'j>>,
    first_to_fail: Option<usize>,
}

struct Instance<'r, 'j> {
    remote: &'r Remote,
    ended: Option<Result<Finished<'j>>>,
    to_interactor: Option<PipeWriter>,
    /// While the interactor was running.
    end_shown: bool,
    flooded: bool,
}

impl Instance<'_, '_> {
    fn has_failed(&self) -> bool {
        let ended_well = |run: &Finished| run.exit_code() == Some(0);
        self.flooded || self.ended.as_ref().is_some_and(|run| !run.as_ref().is_ok_and(ended_well))
    }
}

impl<'r, 'j> Referee<'r, 'j> {
    pub fn new(interactor_remote: &'r Remote, remotes: &'r [Remote], protocol: Protocol) -> Self {
        let instance = |remote| Instance {
            remote,
            ended: None,
            to_interactor: None,
            end_shown: false,
            flooded: false,
        };
        let instances = remotes.iter().map(instance).collect();
        Self { protocol, interactor_remote, interactor: None, instances, first_to_fail: None }
    }

    pub fn follow(mut self, news: Receiver<News<'j>>) -> Result<Ending<'j>> {
        for item in news {
            let is_asleep = matches!(item, News::InteractorAsleep);
            self.hear(item);
            self.first_to_fail =
                self.first_to_fail.or(self.instances.iter().position(Instance::has_failed));
            (0..self.instances.len()).for_each(|number| self.show_end(number, is_asleep));
        }
        self.ending()
    }

    fn hear(&mut self, news: News<'j>) {
        match news {
            News::Ended(number, ended) => self.instances[number].ended = Some(*ended),
            News::InteractorEnded(ended) => {
                if !(*ended).as_ref().is_ok_and(|run| self.protocol.may_accept(run.exit_code())) {
                    self.instances.iter().for_each(|instance| instance.remote.kill());
                }
                self.interactor = Some(*ended);
            }
            News::Relayed(number, pipe) => self.instances[number].to_interactor = Some(pipe),
            News::Flooded(number) => {
                self.instances[number].flooded = true;
                self.instances[number].remote.kill();
            }
            News::KeptWaiting(number, wait) => self.instances[number].remote.excuse(wait),
            News::InteractorAsleep => {}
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
        })
    }
}
