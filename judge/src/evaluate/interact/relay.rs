//! Passes on what the interactor and each instance of the submission say to each other.

use std::io::{PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;
use std::sync::mpsc::Sender;
use std::thread::Scope;
use std::time::{Duration, Instant};

use super::referee::News;
use super::transcript::Transcript;
use super::{Ends, Side};
use crate::ByteSize;
use crate::gate::lock;

/// Waits are passed on in sums of at least this, so that a quick exchange costs no message.
const WAIT_WORTH_EXCUSING: Duration = Duration::from_millis(20);

/// The pipes between one instance and the interactor.
pub struct Link {
    pub submission: Ends,
    pub interactor: Ends,
    /// Keeps the pipe from a manager open until the manager has written to it, or ended.
    pub held: Option<PipeWriter>,
}

pub struct Relay {
    /// On what each instance writes.
    limit: ByteSize,
    transcript: Mutex<Transcript>,
    links: Vec<Mutex<LinkState>>,
}

#[derive(Default)]
struct LinkState {
    held: Option<PipeWriter>,
    /// The time from what the submission says to the reply. A slow interactor or a busy machine
    /// stretches it, so it is not the submission's idleness.
    waited: Duration,
    waits_since: Option<Instant>,
}

impl Relay {
    pub fn new(instances: usize, limit: ByteSize) -> Self {
        let links = (0..instances).map(|_| Mutex::default()).collect();
        Self { limit, transcript: Mutex::default(), links }
    }

    pub fn start<'s, 'j: 's>(
        &'s self,
        scope: &'s Scope<'s, '_>,
        number: usize,
        Link { submission, interactor, held }: Link,
        news: &Sender<News<'j>>,
    ) {
        *lock(&self.links[number]) =
            LinkState { held, waits_since: Some(Instant::now()), ..LinkState::default() };
        for (side, from, mut to) in [
            (Side::Submission, submission.0, interactor.1),
            (Side::Interactor, interactor.0, submission.1),
        ] {
            let news = news.clone();
            scope.spawn(move || {
                self.pass_on(side, number, from, &mut to, &news);
                if side == Side::Submission {
                    let _ = news.send(News::Relayed(number, to));
                }
            });
        }
    }

    /// For when the interactor has ended.
    pub fn let_go(&self) {
        self.links.iter().for_each(|link| lock(link).held = None);
    }

    pub fn transcript(&self) -> Vec<String> {
        lock(&self.transcript).lines(self.links.len() > 1)
    }

    /// It keeps draining one side after the other has gone, so that `SIGPIPE` decides nothing.
    fn pass_on(
        &self,
        side: Side,
        number: usize,
        mut from: PipeReader,
        to: &mut PipeWriter,
        news: &Sender<News>,
    ) {
        let mut buffer = vec![0; 64 << 10];
        let mut total = 0;
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            total += length as u64;
            if side == Side::Submission && total > self.limit.0 {
                let _ = news.send(News::Flooded(number));
                continue;
            }
            lock(&self.transcript).record((side, number), &buffer[..length]);
            if let Some(wait) = lock(&self.links[number]).hear(side) {
                let _ = news.send(News::KeptWaiting(number, wait));
            }
            let _ = to.write_all(&buffer[..length]);
        }
    }
}

impl LinkState {
    /// Gives a wait that is worth excusing.
    fn hear(&mut self, side: Side) -> Option<Duration> {
        match side {
            Side::Submission => self.waits_since = Some(Instant::now()),
            Side::Interactor => {
                self.held = None;
                self.waited += self.waits_since.take()?.elapsed();
            }
        }
        (self.waited >= WAIT_WORTH_EXCUSING).then(|| std::mem::take(&mut self.waited))
    }
}
