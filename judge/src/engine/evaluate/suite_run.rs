//! Runs a job's tests in parallel, with the results that running them in order would give.

use std::iter;
use std::sync::Mutex;

use agon_sandbox::Limits;

use crate::engine::Permit;
use crate::engine::check::Award;
use crate::engine::parallel::{self, lock};
use crate::engine::run::{Executable, Invocation};
use crate::engine::test_runner::{Attempt, TestRunner};
use crate::model::file_name::flat_name;
use crate::model::{
    Error, Event, Failure, JobData, Needed, Observer, Result, Test, TestResult, Verdict, msg,
};

pub struct SuiteRun<'a> {
    runner: &'a TestRunner<'a>,
    job: &'a JobData,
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

impl<'a> SuiteRun<'a> {
    pub fn new(
        runner: &'a TestRunner<'a>,
        job: &'a JobData,
        executable: Option<&'a Executable>,
        limits: Limits,
    ) -> Self {
        let count = job.suite.tests.len();
        let needed =
            Needed::new(&job.suite.groups, count, job.request.all || job.request.samples_only);
        let progress =
            Progress { needed, results: vec![None; count], announced: 0, earliest_failure: None };
        Self { runner, job, executable, limits, progress: Mutex::new(progress) }
    }

    pub fn run(self, observer: Observer) -> Result<(Vec<TestResult>, Option<Failure>)> {
        parallel::map(self.runner.context.jobs(), &self.job.suite.tests, |index, test| {
            self.run_test(index, test)?;
            self.announce(observer);
            Ok(())
        })?;
        let mut progress = lock(&self.progress);
        let results = progress.results.drain(..).flatten().collect();
        Ok((results, progress.earliest_failure.take().map(|(_, failure)| failure)))
    }

    fn run_test(&self, index: usize, test: &'a Test) -> Result<()> {
        let context = self.runner.context;
        let is_needed = || lock(&self.progress).needed.contains(index);
        // Only in the background can a run that began alone be joined, and so need a third.
        for alone in iter::once(false).chain(iter::repeat(true)) {
            if !is_needed() {
                break;
            }
            let permit = if alone { context.permit_alone() } else { context.permit() }?;
            // An earlier test may have failed during the wait.
            let attempt = if is_needed() { self.attempt(&permit, index, test)? } else { None };
            let Some(attempt) = attempt else { break };
            if self.job.confirms_slowness && attempt.may_owe_to_load() && permit.had_company() {
                continue;
            }
            if attempt.was_killed() && context.machine.has_run_out_of_memory() {
                return Err(Error::judge(msg!("machine-overloaded")));
            }
            return self.record(index, test, &attempt);
        }
        lock(&self.progress).results[index] = Some(TestResult::skipped(test));
        Ok(())
    }

    /// Nothing is run for a sample that an output-only submission leaves out.
    fn attempt<'p>(
        &'p self,
        permit: &'p Permit,
        index: usize,
        test: &'a Test,
    ) -> Result<Option<Attempt<'p>>> {
        let runner = self.runner;
        let case = self.runner.case(test);
        let submitted = self.job.outputs().and_then(|outputs| outputs[index].as_ref());
        let is_scored = self.job.request.samples_only
            || test.group > 0
            || self.job.suite.groups.iter().skip(1).any(|group| {
                group.tests.contains(&index) || group.needs.contains(&self.job.suite.groups[0].name)
            });
        Ok(Some(match (self.executable, submitted) {
            (Some(executable), _) => {
                runner.attempt(permit, executable, case, Invocation::new(self.limits))?
            }
            (None, Some(output)) if output.size > self.limits.output.0 => {
                runner.failed(Verdict::Ole, &msg!("wrote-too-much", limit = self.limits.output))
            }
            (None, Some(output)) => {
                runner.check(permit, case, runner.context.store().open_file(output)?)?
            }
            (None, None) if is_scored => runner
                .failed(Verdict::Wa, &msg!("output-not-submitted", name = flat_name(&test.name))),
            (None, None) => return Ok(None),
        }))
    }

    fn record(&self, index: usize, test: &Test, attempt: &Attempt) -> Result<()> {
        let ruling = &attempt.ruling;
        if ruling.verdict.is_failure() {
            self.runner.context.store().audit(&test.input)?;
            self.runner.context.store().audit(&test.answer)?;
        }
        let mut progress = lock(&self.progress);
        if ruling.verdict.is_failure()
            && progress.earliest_failure.as_ref().is_none_or(|(earliest, _)| index < *earliest)
        {
            progress.earliest_failure = Some((index, self.runner.failure(test, attempt)?));
        }
        if ruling.share == 0.0 {
            progress.needed.record_zero(index);
        }
        let mut result = TestResult::new(test, ruling.verdict, attempt.usage());
        result.share = ruling.share;
        result.message.clone_from(&ruling.message);
        if test.group == 0 && (self.job.request.keeps_outputs || ruling.verdict == Verdict::Ran) {
            result.written = Some(attempt.written()?);
        }
        let has_formula = self.job.suite.groups[test.group].formula.is_some();
        match ruling.award {
            Some(Award::Points(points)) if has_formula => result.points = Some(points),
            Some(Award::Share(share)) if share < 1.0 && test.group > 0 => {
                result.verdict = Verdict::Partial;
                result.share = share;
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
