//! Runs a job's tests in parallel, with the results that running them in order would give.

use std::sync::Mutex;

use agon_sandbox::Limits;

use super::bench::{Attempt, Bench};
use super::{Entry, Event, Job, Observer};
use crate::check::Award;
use crate::compile::Executable;
use crate::gate::lock;
use crate::message::msg;
use crate::prepare::Test;
use crate::score::Needed;
use crate::{Error, Failure, Result, TestResult, Verdict, parallel};

pub struct Session<'a> {
    bench: &'a Bench<'a>,
    job: &'a Job,
    executable: Option<&'a Executable>,
    limits: Limits,
    progress: Mutex<Progress>,
}

struct Progress {
    needed: Needed,
    results: Vec<Option<TestResult>>,
    /// The results before this position are final, and have been announced.
    announced: usize,
    earliest_failure: Option<(usize, Failure)>,
}

impl<'a> Session<'a> {
    pub fn new(
        bench: &'a Bench<'a>,
        job: &'a Job,
        executable: Option<&'a Executable>,
        limits: Limits,
    ) -> Self {
        let count = job.suite.tests.len();
        let needed =
            Needed::new(&job.suite.groups, count, job.request.all || job.request.samples_only);
        let progress =
            Progress { needed, results: vec![None; count], announced: 0, earliest_failure: None };
        Self { bench, job, executable, limits, progress: Mutex::new(progress) }
    }

    pub fn run(self, observer: Observer) -> Result<(Vec<TestResult>, Option<Failure>)> {
        parallel::map(self.bench.judge.jobs, &self.job.suite.tests, |index, test| {
            self.run_test(index, test)?;
            self.announce(observer);
            Ok(())
        })?;
        let mut progress = lock(&self.progress);
        Ok((
            progress.results.drain(..).flatten().collect(),
            progress.earliest_failure.take().map(|(_, failure)| failure),
        ))
    }

    fn run_test(&self, index: usize, test: &'a Test) -> Result<()> {
        let gate = &self.bench.judge.gate;
        let is_needed = || lock(&self.progress).needed.contains(index);
        for alone in [false, true] {
            if !is_needed() {
                break;
            }
            let permit = if alone { gate.alone() } else { gate.shared() };
            let Some(attempt) =
                is_needed().then(|| self.attempt(index, test)).transpose()?.flatten()
            else {
                break;
            };
            if !(self.job.confirms_slowness && attempt.may_owe_to_load() && permit.had_company()) {
                if attempt.was_killed() && self.bench.judge.machine.has_run_out_of_memory() {
                    return Err(Error::judge(msg!("machine-overloaded")));
                }
                return self.record(index, test, &attempt);
            }
        }
        lock(&self.progress).results[index] = Some(TestResult::skipped(test));
        Ok(())
    }

    /// Nothing is run for a sample that an output-only submission leaves out.
    fn attempt(&self, index: usize, test: &'a Test) -> Result<Option<Attempt<'a>>> {
        let (bench, case) = (self.bench, self.bench.case(test));
        let submitted = match &self.job.entry {
            Entry::Outputs(outputs) => outputs[index].as_ref(),
            Entry::Program(_) => None,
        };
        let is_scored = self.job.request.samples_only
            || test.group > 0
            || self.job.suite.groups.iter().skip(1).any(|group| {
                group.tests.contains(&index) || group.needs.contains(&self.job.suite.groups[0].name)
            });
        Ok(Some(match (self.executable, submitted) {
            (Some(executable), _) => bench.attempt(executable, case, self.limits)?,
            (None, Some(output)) if output.size > self.limits.output.0 => {
                bench.failed(Verdict::Ole, &msg!("wrote-too-much", limit = self.limits.output))
            }
            (None, Some(output)) => bench.check(case, bench.judge.store.open_file(output)?)?,
            (None, None) if is_scored => bench.failed(
                Verdict::Wa,
                &msg!("output-not-submitted", name = crate::submission::flat_name(&test.name)),
            ),
            (None, None) => return Ok(None),
        }))
    }

    fn record(&self, index: usize, test: &Test, attempt: &Attempt) -> Result<()> {
        let ruling = &attempt.ruling;
        if ruling.verdict.is_failure() {
            [&test.input, &test.answer]
                .into_iter()
                .try_for_each(|blob| self.bench.judge.store.audit(blob))?;
        }
        let mut progress = lock(&self.progress);
        if ruling.verdict.is_failure()
            && progress.earliest_failure.as_ref().is_none_or(|(earliest, _)| index < *earliest)
        {
            progress.earliest_failure = Some((index, self.bench.failure(test, attempt)?));
        }
        if ruling.share == 0.0 {
            progress.needed.record_zero(index);
        }
        let mut result = TestResult::of(
            test,
            ruling.verdict,
            ruling.share,
            attempt.usage(),
            ruling.message.clone(),
        );
        let has_formula = self.job.suite.groups[test.group].formula.is_some();
        match ruling.award {
            Some(Award::Points(points)) if has_formula => result.points = Some(points),
            Some(Award::Share(share)) if share < 1.0 && test.group > 0 => {
                (result.verdict, result.share) = (Verdict::Partial, share)
            }
            _ => {}
        }
        progress.results[index] = Some(result);
        Ok(())
    }

    fn announce(&self, observer: Observer) {
        let Progress { needed, results, announced, .. } = &mut *lock(&self.progress);
        let total = results.len();
        while let Some(Some(result)) = results.get_mut(*announced) {
            // It was started before the failure that made it needless was known.
            if !needed.contains(*announced) {
                *result = TestResult::skipped(&self.job.suite.tests[*announced]);
            }
            *announced += 1;
            observer(Event::Tested { done: *announced, total, result });
        }
    }
}
