//! Decides when a conversation has gone on too long, by measures that a busy or suspended machine
//! cannot stretch.
//!
//! Time is idle only while every program and the relay are asleep at once. Whoever speaks next was
//! the one who slept. If nobody does, each side is waiting for the other.

use std::time::Duration;

use agon_sandbox::Limits;

use super::Side;

/// The most that one reply counts for. A few slow replies are the interactor's own doing; only a
/// great many are the submission's.
const LONGEST_REPLY: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    /// Nobody spoke.
    Silence,
    /// The submission slept between its messages.
    Sleep,
    /// The submission kept asking.
    Questions,
    /// The interactor slept on after the submission had ended well.
    Interactor,
}

#[derive(Default)]
pub struct Clock {
    max_idle: Duration,
    max_interactor_idle: Duration,
    max_replying: Duration,
    /// Idle time since the last message.
    silence: Duration,
    submission_idle: Duration,
    /// The interactor's sleep and half its CPU time, over all its replies.
    replying: Duration,
    interactor_cpu: Duration,
    interactor_cpu_at_reply: Duration,
}

impl Clock {
    pub fn new(submission: &Limits, interactor: &Limits) -> Self {
        Self {
            max_idle: submission.wall,
            max_interactor_idle: interactor.wall,
            max_replying: submission.cpu * 2 + Duration::from_secs(3),
            ..Self::default()
        }
    }

    pub fn count_idle(&mut self, time: Duration) {
        self.silence += time;
    }

    pub fn note_interactor_cpu(&mut self, total: Duration) {
        self.interactor_cpu = self.interactor_cpu.max(total);
    }

    pub fn hear(&mut self, speaker: Side) {
        let slept = std::mem::take(&mut self.silence);
        match speaker {
            Side::Submission => self.submission_idle += slept,
            Side::Interactor => {
                // Computing counts half, since it also depends on the processor's speed.
                let computed = self.interactor_cpu - self.interactor_cpu_at_reply;
                self.replying += (slept + computed / 2).min(LONGEST_REPLY);
                self.interactor_cpu_at_reply = self.interactor_cpu;
            }
        }
    }

    pub fn overrun(&self, submission_ended_well: bool) -> Option<Overrun> {
        if self.replying > self.max_replying {
            Some(Overrun::Questions)
        } else if submission_ended_well {
            (self.silence > self.max_interactor_idle).then_some(Overrun::Interactor)
        } else if self.submission_idle + self.silence <= self.max_idle {
            None
        } else if self.silence > self.submission_idle {
            Some(Overrun::Silence)
        } else {
            Some(Overrun::Sleep)
        }
    }
}

#[cfg(test)]
mod tests {
    use agon_sandbox::ByteSize;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    /// The overrun after some rounds, in each of which `sleeper` sleeps and then speaks.
    fn after(rounds: u32, sleeper: Side, sleep: Duration) -> Option<Overrun> {
        let limits = |cpu| Limits::new(cpu, ByteSize::mib(1), ByteSize::mib(1));
        let mut clock = Clock::new(&limits(SECOND), &limits(SECOND * 30));
        for _ in 0..rounds {
            clock.count_idle(sleep);
            clock.hear(sleeper);
        }
        clock.overrun(false)
    }

    #[test]
    fn a_few_slow_replies_are_excused_and_a_great_many_are_not() {
        assert_eq!(after(40, Side::Interactor, SECOND), None);
        assert_eq!(after(4000, Side::Interactor, SECOND / 1000), None);
        assert_eq!(after(6000, Side::Interactor, SECOND / 1000), Some(Overrun::Questions));
    }

    #[test]
    fn the_submission_answers_for_its_own_sleep() {
        assert_eq!(after(2, Side::Submission, SECOND), None);
        assert_eq!(after(4, Side::Submission, SECOND), Some(Overrun::Sleep));
    }
}
