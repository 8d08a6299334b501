//! Judges one assignment, on a thread that may block.

use std::fs::File;
use std::io::{self, Seek};
use std::time::Duration;

use agon_judge::{ByteSize, Error, Event, Fault, Job, Report, Result};
use async_nats::Request;
use tokio::runtime::Handle;

use super::cache_use::CacheUse;
use crate::messages::msg;
use crate::service::context::{Context, Priority};
use crate::service::workers::nats::files::Miss;
use crate::service::workers::nats::link::{Link, RECONNECT_PAUSE, json};
use crate::service::workers::protocol::{News, Note, Payload};

const LARGEST_FILE: ByteSize = ByteSize::mib(2048);
const MOST_FETCHES: usize = 4;
const ASKS_AGAIN_AFTER: Duration = Duration::from_secs(3);

pub struct Task<'a> {
    /// With the job's own priority, language and cancellation.
    pub context: &'a Context,
    pub link: &'a Link,
    pub runtime: &'a Handle,
    /// That of its sender's notes.
    pub subject: String,
    pub attempt: u64,
}

impl Task<'_> {
    pub fn perform(&self, job: Payload, cache_use: &CacheUse) -> Result<Report> {
        let context = self.context;
        self.tell(News::Started);
        // It must have left before the job can kill this process.
        self.runtime.block_on(self.link.flush());
        let job = Job::from_bytes(&self.runtime.block_on(self.link.files.unwrap(job))?)?;
        // Without its precedence, which would stop the very jobs that it may have to wait for.
        let judge = Context { priority: Priority::Usual, ..context.clone() }.judge()?;
        judge.require_harmless(&job)?;
        let _in_use = cache_use.begin(&judge);
        let judge = context.priority.given_to(judge);
        judge.evaluate(&job, |digest| self.fetch(digest), &|event| self.pass_on(event))
    }

    pub fn tell(&self, news: News) {
        let note = Note::Attempt(self.attempt, news);
        self.runtime.block_on(self.link.publish(self.subject.clone(), &note));
    }

    fn pass_on(&self, event: Event) {
        match event {
            Event::Tested { done, total, result } => {
                self.tell(News::Tested { done, total, result: result.clone().into() });
            }
            Event::Shrunk { tokens, if_small } => {
                self.tell(News::Shrunk { tokens, if_small: if_small.cloned().map(Box::new) });
            }
            _ => {}
        }
    }

    fn fetch(&self, digest: &str) -> io::Result<File> {
        let fetched = self.runtime.block_on(self.download(digest));
        fetched.map_err(|error| io::Error::other(error.text(self.context.locale)))
    }

    /// Whole and checked, so that a damaged copy can still be replaced.
    async fn download(&self, digest: &str) -> Result<File> {
        let Self { context, link, .. } = *self;
        let mut fetches = 0;
        loop {
            let mut file = tempfile::tempfile_in(&context.app.paths.cache)?;
            let is_cancelled = || context.cancel.is_triggered();
            fetches += 1;
            let damaged = match link.files.fetch(digest, LARGEST_FILE, &file, is_cancelled).await {
                Ok(()) => return Ok(file.rewind().map(|()| file)?),
                Err(miss) if fetches == MOST_FETCHES => return Err(miss.into_error(digest)),
                Err(Miss::Damaged(copy)) => Some(copy),
                Err(Miss::Absent) => None,
                Err(Miss::Failed(_)) => {
                    tokio::time::sleep(2 * RECONNECT_PAUSE).await;
                    None
                }
            };
            self.ask_for(digest, damaged).await?;
        }
    }

    /// Waits until the sender has stored it, or no longer wants the job.
    async fn ask_for(&self, digest: &str, damaged: Option<String>) -> Result<()> {
        let note =
            json(&Note::Attempt(self.attempt, News::Needs { digest: digest.into(), damaged }));
        loop {
            self.context.stop_if_cancelled()?;
            let request =
                Request::new().payload(note.clone().into()).timeout(Some(ASKS_AGAIN_AFTER));
            match self.link.client.send_request(self.subject.clone(), request).await {
                Ok(reply) if reply.payload.is_empty() => return Ok(()),
                Ok(reply) => {
                    let cause = String::from_utf8_lossy(&reply.payload);
                    return Err(Error::new(Fault::Judge, msg!("workers-cause", cause)));
                }
                Err(_) => tokio::time::sleep(RECONNECT_PAUSE).await,
            }
        }
    }
}
