//! Passes on what the interactor and each instance of the submission say to each other.

use std::fs::File;
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::os::unix::fs::FileExt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::Sender;
use std::sync::{Mutex, OnceLock};
use std::thread::Scope;

use agon_sandbox::ByteSize;

use super::clock::Clock;
use super::notice::Notice;
use super::processor::Processor;
use super::transcript::Transcript;
use super::{Ends, Side};
use crate::engine::parallel::lock;

/// The pipes between one instance and the interactor.
pub struct Link {
    pub submission: Ends,
    pub interactor: Ends,
    /// Keeps the pipe from a manager open until the manager has written to it, or ended.
    pub held: Option<PipeWriter>,
}

pub struct Relay {
    pub clock: Mutex<Clock>,
    /// On what each instance writes.
    limit: ByteSize,
    transcript: Mutex<Transcript>,
    links: Vec<LinkState>,
    /// Counts the reads and writes that have ended.
    transfers: AtomicU64,
    processor: Processor,
}

#[derive(Default)]
struct LinkState {
    held: Mutex<Option<PipeWriter>>,
    /// The `stat` file of the thread for each side, once that has started.
    threads: [OnceLock<Option<File>>; 2],
}

impl Relay {
    pub fn new(instances: usize, limit: ByteSize, clock: Clock, processor: Processor) -> Self {
        Self {
            clock: Mutex::new(clock),
            limit,
            transcript: Mutex::default(),
            links: (0..instances).map(|_| LinkState::default()).collect(),
            transfers: AtomicU64::new(0),
            processor,
        }
    }

    pub fn start<'s, 'j: 's>(
        &'s self,
        scope: &'s Scope<'s, '_>,
        number: usize,
        Link { submission, interactor, held }: Link,
        notices: &Sender<Notice<'j>>,
    ) {
        *lock(&self.links[number].held) = held;
        for (side, from, mut to) in [
            (Side::Submission, submission.0, interactor.1),
            (Side::Interactor, interactor.0, submission.1),
        ] {
            let notices = notices.clone();
            scope.spawn(move || {
                self.processor.move_this_thread();
                self.links[number].threads[side as usize]
                    .get_or_init(|| File::open("/proc/thread-self/stat").ok());
                self.pass_on(side, number, from, &mut to, &notices);
                if side == Side::Submission {
                    let _ = notices.send(Notice::Relayed(number, to));
                }
            });
        }
    }

    /// For when the interactor has ended.
    pub fn let_go(&self) {
        self.links.iter().for_each(|link| *lock(&link.held) = None);
    }

    pub fn transcript(&self) -> Vec<String> {
        lock(&self.transcript).lines(self.links.len() > 1)
    }

    /// Whether the relay was asleep together with the programs. It is looked at after them: one that
    /// spoke and then fell asleep has by then woken a thread here, or been passed on.
    pub fn is_asleep_with(&self, programs_are_asleep: impl FnOnce() -> bool) -> bool {
        let before = self.transfers.load(SeqCst);
        let mut threads = self.links.iter().flat_map(|link| &link.threads);
        programs_are_asleep()
            && threads
                .all(|stat| stat.get().is_some_and(|stat| !stat.as_ref().is_some_and(is_busy)))
            && self.transfers.load(SeqCst) == before
    }

    /// It keeps draining one side after the other has gone, so that `SIGPIPE` decides nothing.
    fn pass_on(
        &self,
        side: Side,
        number: usize,
        mut from: PipeReader,
        to: &mut PipeWriter,
        notices: &Sender<Notice>,
    ) {
        let mut buffer = vec![0; 64 << 10];
        let mut total = 0;
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            self.transfers.fetch_add(1, SeqCst);
            total += length as u64;
            if side == Side::Submission && total > self.limit.0 {
                let _ = notices.send(Notice::Flooded(number));
                continue;
            }
            lock(&self.transcript).record((side, number), &buffer[..length]);
            lock(&self.clock).hear(side);
            if side == Side::Interactor {
                *lock(&self.links[number].held) = None;
            }
            let _ = to.write_all(&buffer[..length]);
            self.transfers.fetch_add(1, SeqCst);
        }
    }
}

/// Whether a thread runs, or waits for a processor or the disk. One that has ended cannot be read.
fn is_busy(stat: &File) -> bool {
    let mut start = [0; 64];
    let length = stat.read_at(&mut start, 0).unwrap_or(0);
    // The state follows the thread's name, which is in brackets.
    let after_name = start[..length].rsplit(|&byte| byte == b')').next();
    matches!(after_name, Some([b' ', b'R' | b'D', ..]))
}
