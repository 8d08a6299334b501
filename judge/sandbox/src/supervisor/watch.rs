//! Waits for the program, and kills it at the first limit that it passes.

use std::fs::File;
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionread, retry_on_intr};

use super::launch::{Child, MAX_TASKS, largest_file};
use super::metadata::{Known, StatCalls};
use super::sample::{self, Sample};
use super::{Result, Step, Supervisor, rules};
use crate::protocol::{self, Reply, Report, Request, Run};
use crate::{ByteSize, Ending, Limit, Limits};

const TICK: Duration = Duration::from_millis(4);
/// Sampling a whole group is dearer, and a compiler's limits need no precision.
const GROUP_TICK: Duration = Duration::from_millis(20);
/// One sample says little about a longer gap, in which the supervisor itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(50);
/// A longer gap means that the whole machine was paused, as when a laptop's lid is shut.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

/// Whether one of these is a pipe with bytes that wait for its reader.
fn has_backlog(streams: &[File]) -> bool {
    let is_pipe = |file: &&File| file.metadata().is_ok_and(|file| file.file_type().is_fifo());
    streams.iter().filter(is_pipe).any(|pipe| ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0))
}

impl Supervisor {
    pub fn watch(&self, mut child: Child, run: &Run, streams: &[File; 3]) -> Result<Report> {
        let limits = &run.limits;
        let killed_for = self.wait_for_end_or_limit(&child, run, streams)?;
        let (ending, usage) = child.finish()?;
        let measured = || {
            let wrote_too_much = ending == Ending::Signalled(libc::SIGXFSZ);
            (usage.memory > limits.memory)
                .then_some(Limit::Memory)
                .or((usage.cpu > limits.cpu).then_some(Limit::Cpu))
                .or(wrote_too_much.then_some(Limit::Output))
                .or_else(|| self.passed_size(limits, streams, None))
        };
        Ok(Report {
            ending,
            exceeded: killed_for.or_else(measured),
            usage,
            scarce_room: self.scratch.scarce_room(),
        })
    }

    fn wait_for_end_or_limit(
        &self,
        child: &Child,
        Run { limits, is_background, .. }: &Run,
        streams: &[File; 3],
    ) -> Result<Option<Limit>> {
        let tick = if self.policy.may_fork { GROUP_TICK } else { TICK };
        let patience = limits.wall.saturating_mul(10).saturating_add(Duration::from_secs(30));
        let mut sampled_at = child.started;
        let mut previous = Sample::default();
        let mut asleep = Duration::ZERO;
        let mut watched = Duration::ZERO;
        let mut wall = limits.wall;
        // Samples in a row with no sign of life, counted once the caller has asked.
        let mut quiet_samples = None;
        let mut proc_entry = None;
        let mut must_give_way = *is_background;
        loop {
            let listener = child.stat_calls.as_ref().map(StatCalls::listener);
            let awaited = [child.pidfd.as_fd(), self.socket.as_fd()].into_iter().chain(listener);
            let mut ready: Vec<_> =
                awaited.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
            let timeout = Timespec::try_from(tick).step("timing")?;
            retry_on_intr(|| poll(&mut ready, Some(&timeout))).step("waiting")?;
            if !ready[0].revents().is_empty() {
                return Ok(None);
            }
            if let (Some(calls), Some(paths)) = (&child.stat_calls, &self.known_paths)
                && ready[2].revents().contains(PollFlags::IN)
            {
                let _ = calls.answer_next(self.pass, &Known { paths, streams });
                // A flood of calls must not keep the limits from being checked.
                if sampled_at.elapsed() < tick {
                    continue;
                }
            }
            if !ready[1].revents().is_empty() {
                match protocol::receive(self.socket.as_fd(), &mut [0; 64])
                    .step("reading a request")?
                {
                    Some((Request::ReportSleep, _)) => quiet_samples = Some(0),
                    Some((Request::Excuse(wait), _)) => wall = wall.saturating_add(wait),
                    _ => return Ok(None),
                }
                continue;
            }
            // Held open so that the kernel keeps the inode that the Landlock rule is tied to.
            proc_entry
                .get_or_insert_with(|| rules::handle(Path::new(&format!("/proc/{}", child.pid))));

            must_give_way = must_give_way && self.lower_priority(child.pid);
            let now = if self.policy.may_fork {
                sample::group(child.pid)
            } else {
                sample::process(child.pid)
            };
            // A reader of its output that is slow or suspended holds it up through no fault of its own.
            if now.active || !has_backlog(&streams[1..]) {
                watched += sampled_at.elapsed().min(LONGEST_PAUSE);
                if !now.active {
                    asleep += sampled_at.elapsed().min(LONGEST_GAP);
                }
            }
            sampled_at = Instant::now();
            let elapsed = sampled_at - child.started;
            let passed = [
                (now.memory > limits.memory, Limit::Memory),
                (now.cpu > limits.cpu, Limit::Cpu),
                (now.tasks > MAX_TASKS, Limit::Tasks),
                (elapsed.min(now.cpu + asleep) > wall, Limit::Wall),
                (watched > patience, Limit::Starved),
            ];
            let passed = passed.into_iter().find_map(|(passed, limit)| passed.then_some(limit));
            if let Some(limit) =
                passed.or_else(|| self.passed_size(limits, streams, Some(child.pid)))
            {
                return Ok(Some(limit));
            }
            if let Some(count) = &mut quiet_samples {
                // With input left to read, or waiting for room to write, it is only pausing.
                let is_busy = now.active || now.cpu != previous.cpu || has_backlog(&streams[..2]);
                *count = if is_busy { 0 } else { *count + 1 };
                if *count == 2 {
                    quiet_samples = None;
                    self.reply(&Reply::Asleep, &[])?;
                }
            }
            previous = now;
        }
    }

    /// Sizes decide, because Python survives `SIGXFSZ`.
    fn passed_size(
        &self,
        limits: &Limits,
        [_, output, errors]: &[File; 3],
        running: Option<i32>,
    ) -> Option<Limit> {
        let size = |file: &File| ByteSize(file.metadata().map_or(0, |file| file.len()));
        if size(output) > limits.output || size(errors) > largest_file(limits) {
            return Some(Limit::Output);
        }
        self.scratch.is_overfull(running, largest_file(limits)).then_some(Limit::Scratch)
    }
}
