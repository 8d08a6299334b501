//! Judges every attempt, `--jobs` at a time, or as many as the workers can take.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::io;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use agon_judge::{Fault, Judge, Problem, Report, Request, Result, Submission, Verdict};
use blake3::{Hash, Hasher};
use tokio::runtime::Handle;
use tokio::task::JoinSet;

use super::attempt::{Attempt, Files};
use super::class::Class;
use super::journal::Journal;
use super::mark::{Explanation, Mark, Outcome};
use super::sorting::{Assignment, Sorted};
use crate::record::fingerprint;
use crate::service::context::Context;
use crate::service::workers::dispatch::{Dispatcher, Remote};

/// How many different sources repay the building of a precompiled header.
const WORTH_A_HEADER: usize = 3;

/// Is told how many attempts are done, out of how many, and which file starts.
pub type OnStart<'a> = &'a dyn Fn(usize, usize, &str);

pub struct Marker {
    pub sorted: Sorted,
    pub journal: Journal,
    pub judge: Judge,
    pub request: Request,
    /// Whether it looks for the cause of each failure.
    pub explains: bool,
    pub class: Class,
    /// If other machines help.
    pub dispatcher: Option<Arc<Dispatcher>>,
    /// The names of the workers that must not.
    pub kept_out: BTreeSet<String>,
    context: Context,
    fingerprints: HashMap<usize, Hash>,
}

/// One problem's attempts. They go one by one until its tests have been generated.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<usize>,
    running: usize,
    has_tests: bool,
}

impl Queue {
    fn start(&mut self) -> Option<usize> {
        if self.running > 0 && !self.has_tests {
            return None;
        }
        self.waiting.pop_front().inspect(|_| self.running += 1)
    }
}

impl Marker {
    /// It starts with no journal, and with each problem's own limits.
    pub fn new(context: &Context, class: Class, assignment: Assignment) -> Result<Self> {
        let judge = context.judge()?;
        let sorted = Sorted::new(context, judge.languages(), &class, assignment)?;
        let loaded = sorted.problems.iter().filter_map(|(index, (_, problem))| {
            problem.as_ref().ok().map(|problem| (*index, fingerprint::problem(problem)))
        });
        let journal = Journal::default();
        let request = Request::default();
        Ok(Self {
            fingerprints: loaded.collect(),
            sorted,
            journal,
            judge,
            class,
            request,
            explains: false,
            dispatcher: None,
            kept_out: BTreeSet::new(),
            context: context.clone(),
        })
    }

    /// One outcome for each attempt, in their order.
    pub fn mark_all(
        self: &Arc<Self>,
        context: &Context,
        on_start: OnStart,
    ) -> Result<Vec<Outcome>> {
        let attempts = &self.sorted.attempts;
        let began = Instant::now();
        if self.places_elsewhere() == 0 {
            self.precompile();
        }
        let mut queues = BTreeMap::<usize, Queue>::new();
        for (index, attempt) in attempts.iter().enumerate() {
            queues.entry(attempt.problem).or_default().waiting.push_back(index);
        }
        let mut outcomes = BTreeMap::new();
        let mut running = JoinSet::new();
        loop {
            if let Some(dispatcher) = &self.dispatcher {
                dispatcher.set_backlog(attempts.len() - outcomes.len(), began.elapsed(), 0);
            }
            // Twice the workers' places, so that the next job is ready when one ends.
            while running.len() < self.judge.jobs().max(2 * self.places_elsewhere())
                && !context.cancel.is_triggered()
                && let Some(index) = queues.values_mut().find_map(Queue::start)
            {
                on_start(outcomes.len(), attempts.len(), &attempts[index].path);
                let marker = Arc::clone(self);
                let cancel = context.cancel.clone();
                running.spawn_blocking(move || {
                    (index, marker.mark(&marker.sorted.attempts[index], || cancel.is_triggered()))
                });
            }
            let Some(ended) = Handle::current().block_on(running.join_next()) else { break };
            let (index, outcome) = ended.map_err(io::Error::from)?;
            let queue = queues.entry(attempts[index].problem).or_default();
            queue.running -= 1;
            queue.has_tests |= matches!(outcome, Outcome::Judged(_) | Outcome::JudgeError(_));
            outcomes.insert(index, outcome);
        }
        context.stop_if_cancelled()?;
        Ok(outcomes.into_values().collect())
    }

    fn places_elsewhere(&self) -> usize {
        self.dispatcher.as_deref().map_or(0, Dispatcher::places)
    }

    /// If it fails, builds are only slower.
    fn precompile(&self) {
        let mut gaining = HashMap::<&str, HashSet<Hash>>::new();
        for attempt in &self.sorted.attempts {
            let Files::Source(language, ..) = &attempt.files else { continue };
            let sources = gaining.entry(&language.id).or_default();
            if sources.len() < WORTH_A_HEADER
                && let Ok(Some((submission, digest))) = attempt.read(&self.class, &self.judge)
                && let Some((_, text)) = submission.source()
                && self.judge.would_gain_from_header(language, text).unwrap_or(false)
                && sources.insert(digest)
                && sources.len() == WORTH_A_HEADER
            {
                let _ = self.judge.precompile(language);
            }
        }
    }

    fn mark(&self, attempt: &Attempt, is_interrupted: impl Fn() -> bool) -> Outcome {
        let problem = match &self.sorted.problems[&attempt.problem].1 {
            Ok(problem) => problem,
            Err(error) => return Outcome::NotJudged(error.clone()),
        };
        let (mut submission, digest) = match attempt.read(&self.class, &self.judge) {
            Ok(Some(read)) => read,
            Ok(None) => return Outcome::Empty,
            Err(error) if error.fault() == Fault::User => return Outcome::Unreadable(error),
            Err(error) => return Outcome::NotJudged(error),
        };
        submission.prefer_interpreter_of(&self.judge, problem);
        let key = self.key(attempt, &digest);
        let counts =
            |mark: &Mark| mark.worker.as_ref().is_none_or(|name| !self.kept_out.contains(name));
        if let Some(mark) = self.journal.recall(&key).filter(counts) {
            return Outcome::Resumed(mark);
        }
        match self.report(problem, &submission) {
            Err(error) => Outcome::NotJudged(error),
            Ok(report) if report.has_judge_error() => Outcome::JudgeError(judge_error(&report)),
            Ok(report) => {
                let explanation = self.explains.then(|| Explanation::of(&report));
                let mark = Mark::of(report, explanation.unwrap_or_default());
                // The interruption itself may be what ended the program.
                if !is_interrupted() {
                    self.journal.remember(&key, &mark);
                }
                Outcome::Judged(mark)
            }
        }
    }

    /// With its diagnosis, if that is wanted.
    fn report(&self, problem: &Problem, submission: &Submission) -> Result<Report> {
        let Self { context, judge, request, kept_out, .. } = self;
        let remote = self.dispatcher.as_deref().map(|dispatcher| Remote {
            dispatcher,
            context,
            judge,
            sent: SystemTime::now(),
            kept_out: kept_out.clone(),
        });
        let mut report = match &remote {
            Some(remote) => remote.judge(problem, submission, *request, &|_| ())?,
            None => judge.judge(problem, submission, *request, &|_| ())?,
        };
        if self.explains && report.verdict != Verdict::Ac && !report.has_judge_error() {
            // The mark stands even if its cause cannot be looked for.
            let _ = match &remote {
                Some(remote) => {
                    remote.diagnose(problem, submission, *request, &[], &mut report, &|_| ())
                }
                None => judge.diagnose(problem, submission, *request, &[], &mut report),
            };
        }
        Ok(report)
    }

    /// Covers everything that a mark depends on.
    fn key(&self, attempt: &Attempt, content: &Hash) -> Hash {
        let conditions = format!(
            "{:?}",
            (
                &attempt.path,
                self.request,
                self.explains.then_some(self.context.locale),
                self.judge.level().ok()
            )
        );
        let mut key = Hasher::new();
        key.update(fingerprint::executable().as_bytes());
        key.update(self.fingerprints[&attempt.problem].as_bytes()).update(content.as_bytes());
        key.update(conditions.as_bytes()).finalize()
    }
}

/// An exam's report keeps the test and the message to itself.
fn judge_error(report: &Report) -> String {
    let failed = report.tests.iter().find(|test| test.verdict == Verdict::Je);
    failed.map_or_else(|| "JE".to_owned(), |test| format!("{}: {}", test.name, test.message))
}
