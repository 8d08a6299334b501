//! Gets one job judged: sends it, follows it, and sends it again until there is a report to trust.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver};
use std::time::{Instant, SystemTime};

use agon_judge::{
    Error, Event, Fault, Job, Judge, Observer, Problem, Report, Request, Result, Submission,
};
use async_nats::Subject;

use super::attempt::Signal;
use super::demands::Demands;
use super::dispatcher::Dispatcher;
use crate::messages::msg;
use crate::service::context::{Context, Priority, interrupted};
use crate::service::workers::nats::failure::failure;
use crate::service::workers::nats::link::Link;
use crate::service::workers::protocol::{Assignment, Id, News, Payload};

/// After so many, the job is the likely cause, and becomes a judge error.
const MOST_DEATHS: usize = 3;
/// Of attempts that were lost or failed. After so many, the job is judged here.
const MOST_SETBACKS: usize = 3;

/// Stands in for a [`Judge`], for one submission.
pub struct Remote<'a> {
    pub dispatcher: &'a Dispatcher,
    /// It gives the job its priority, its language and its cancellation.
    pub context: &'a Context,
    /// It holds the job's files.
    pub judge: &'a Judge,
    /// Its waiting time, as the coach is shown it, runs from then.
    pub sent: SystemTime,
    /// The names of the workers that must not judge it.
    pub kept_out: BTreeSet<String>,
}

/// One job on its way.
struct Sending<'a> {
    remote: &'a Remote<'a>,
    job: &'a Job,
    bytes: Vec<u8>,
    observer: Observer<'a>,
    /// Whether it is for a verdict, and not for a diagnosis.
    gives_verdict: bool,
}

/// How an attempt on a worker ended.
enum Ending {
    Judged(Box<Report>),
    Failed(Error),
    Died,
    Lost,
    HandedBack,
}

/// An attempt's place in the schedule.
struct Turn<'a> {
    dispatcher: &'a Dispatcher,
    number: u64,
    signals: Receiver<Signal>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.dispatcher.schedule().remove(self.number);
    }
}

impl Remote<'_> {
    pub fn judge(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        observer: Observer,
    ) -> Result<Report> {
        let job = &self.judge_here().job(problem, submission, request, observer)?;
        let sending =
            Sending { remote: self, job, bytes: job.to_bytes(), observer, gives_verdict: true };
        sending.until_judged(self.demands(job, problem, submission), || {
            self.judge_here().judge(problem, submission, request, observer)
        })
    }

    pub fn diagnose(
        &self,
        problem: &Problem,
        submission: &Submission,
        request: Request,
        saved: &[String],
        report: &mut Report,
        observer: Observer,
    ) -> Result<()> {
        let here = || {
            let (judge, mut report) = (self.judge_here(), report.clone());
            judge.diagnose_with_progress(
                problem,
                submission,
                request,
                saved,
                &mut report,
                observer,
            )?;
            Ok(report)
        };
        let job = self.judge_here().diagnosis_job(problem, submission, request, saved, report)?;
        let diagnosed = match &job {
            Some(job) => {
                Sending { remote: self, job, bytes: job.to_bytes(), observer, gives_verdict: false }
                    .until_judged(self.demands(job, problem, submission), here)?
            }
            None => here()?,
        };
        (report.diagnosis, report.counterexample) = (diagnosed.diagnosis, diagnosed.counterexample);
        Ok(())
    }

    /// It has the job's priority only while it lives: waiting for a worker must hold up nobody.
    fn judge_here(&self) -> Judge {
        let Context { cancel, locale, priority, .. } = self.context;
        priority.given_to(self.judge.for_request(cancel.clone(), *locale))
    }

    fn demands(&self, job: &Job, problem: &Problem, submission: &Submission) -> Demands {
        let is_rust = submission.source().is_some_and(|(language, _)| language.id == "rust");
        Demands {
            priority: self.context.priority,
            turn_at: Instant::now(),
            languages: job.languages().into_iter().map(str::to_owned).collect(),
            rust_is_prebuilt: problem.folder.disk_path().is_none() && !is_rust,
            kept_out: self.kept_out.clone(),
            avoided: Vec::new(),
            doubt: None,
            is_suspect: false,
            stays_here: false,
        }
    }
}

impl Sending<'_> {
    fn until_judged(
        &self,
        mut demands: Demands,
        here: impl FnOnce() -> Result<Report>,
    ) -> Result<Report> {
        let Remote { dispatcher, context, sent, .. } = *self.remote;
        let digest = blake3::hash(&self.bytes);
        let (mut deaths, mut setbacks, mut is_first) = (0, 0, true);
        while !dispatcher.is_deadly(&digest) {
            let (sender, signals) = mpsc::channel();
            let number = dispatcher.schedule().add(demands.clone(), sender);
            let turn = Turn { dispatcher, number, signals };
            let place = context.receive(&turn.signals).ok_or_else(interrupted)?;
            let is_waited_for = self.gives_verdict && context.priority != Priority::Background;
            if std::mem::take(&mut is_first) && is_waited_for {
                dispatcher.note_wait(sent.elapsed().unwrap_or_default());
            }
            let (Signal::SendTo(worker, name), Some(link)) = (place, dispatcher.link.get()) else {
                if !demands.stays_here && demands.doubt.is_none() {
                    dispatcher.say_it_judges_here();
                }
                return here();
            };
            match self.attempt(link, &turn, &worker)? {
                // The worker may be its cause. If it is not, it comes again here.
                Ending::Judged(report) if self.gives_verdict && report.has_judge_error() => {
                    demands.stays_here = true;
                }
                Ending::Judged(mut report) => {
                    let may_doubt = self.gives_verdict && demands.doubt.is_none();
                    let doubt = || dispatcher.schedule().doubt(&worker, &report, &demands);
                    let Some(doubt) = may_doubt.then(doubt).flatten() else {
                        report.worker = Some(name);
                        return Ok(*report);
                    };
                    demands.doubt = Some(doubt);
                }
                Ending::Failed(cause) => {
                    dispatcher.warn_of_failure(msg!("workers-failed", name), cause);
                    demands.avoided.push(worker);
                    setbacks += 1;
                }
                Ending::Died => {
                    deaths += 1;
                    demands.is_suspect = true;
                }
                Ending::Lost => {
                    demands.avoided.push(worker);
                    setbacks += 1;
                }
                Ending::HandedBack => demands.avoided.push(worker),
            }
            demands.stays_here |= setbacks >= MOST_SETBACKS;
            if deaths >= MOST_DEATHS {
                dispatcher.mark_deadly(digest);
            }
        }
        Err(Error::new(Fault::Judge, msg!("workers-killed", count = MOST_DEATHS)))
    }

    /// It fails only if it is cancelled.
    fn attempt(&self, link: &Link, turn: &Turn, worker: &Id) -> Result<Ending> {
        let Remote { dispatcher, context, .. } = *self.remote;
        if let Err(cause) = dispatcher.runtime.block_on(self.enqueue(link, turn, worker)) {
            dispatcher.warn_of_failure(msg!("workers-not-sent"), cause);
            return Ok(Ending::Lost);
        }
        dispatcher.schedule().mark_sent(turn.number);
        let mut tested = 0;
        loop {
            let (news, reply) = match context.receive(&turn.signals).ok_or_else(interrupted)? {
                Signal::News(news, reply) => (news, reply),
                Signal::WorkerDied => return Ok(Ending::Died),
                Signal::Stuck => {
                    return Ok(Ending::Failed(Error::new(Fault::Judge, msg!("workers-stuck"))));
                }
                Signal::Lost | Signal::JudgeHere | Signal::SendTo(..) => return Ok(Ending::Lost),
            };
            match news {
                News::Started => (self.observer)(Event::Compiling),
                News::Needs { digest, damaged } => {
                    dispatcher.runtime.block_on(self.supply(link, &digest, damaged, reply));
                }
                // After one that was lost, the results would be shown beside the wrong tests.
                News::Tested { done, total, result } if (1..=tested + 1).contains(&done) => {
                    tested = done;
                    (self.observer)(Event::Tested { done, total, result: &result });
                }
                News::Tested { .. } => {}
                News::Shrunk { tokens, if_small } => {
                    (self.observer)(Event::Shrunk { tokens, if_small: if_small.as_deref() });
                }
                News::Finished(report) => {
                    let report = dispatcher.runtime.block_on(read_report(link, report));
                    return Ok(report.map_or_else(Ending::Failed, Ending::Judged));
                }
                News::Failed(cause) => {
                    let message = msg!("workers-cause", cause);
                    return Ok(Ending::Failed(Error::new(Fault::Judge, message)));
                }
                News::Stopping => return Ok(Ending::HandedBack),
            }
        }
    }

    async fn enqueue(&self, link: &Link, turn: &Turn<'_>, worker: &Id) -> Result<()> {
        let Remote { dispatcher, context, .. } = *self.remote;
        let assignment = Assignment {
            sender: dispatcher.id.clone(),
            attempt: turn.number,
            priority: context.priority,
            locale: context.locale,
            job: link.files.wrap(&self.bytes).await?,
        };
        link.enqueue(worker, &assignment).await
    }

    /// Stores one of the job's files, and no other file of the cache.
    async fn supply(
        &self,
        link: &Link,
        digest: &str,
        damaged: Option<String>,
        reply: Option<Subject>,
    ) {
        let Some(reply) = reply.filter(|_| self.job.digests().contains(digest)) else { return };
        let store = async {
            let file = tokio::fs::File::from_std(self.remote.judge.job_file(digest)?);
            link.files.store(digest, file, damaged.as_deref()).await
        };
        let cause = store.await.err().map(|error| error.text(self.remote.context.locale));
        // A worker that hears nothing asks again.
        let _ = link.client.publish(reply, cause.unwrap_or_default().into()).await;
    }
}

async fn read_report(link: &Link, payload: Payload) -> Result<Box<Report>> {
    serde_json::from_slice(&link.files.unwrap(payload).await?).map_err(failure)
}
