//! `agon test` and `agon submit`.

use std::time::SystemTime;

use agon_judge::{Problem, Report, Request, Result, Submission, Verdict};
use clap::Args;

use super::submission::Target;
use super::{Status, precompile, watch, why};
use crate::cli::grammar::LimitFlags;
use crate::cli::render::{self, points, progress::Progress};
use crate::messages::say;
use crate::record::{self, NewSubmission, Record};
use crate::service::context::App;

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    judging: Judging,
    /// Judge again each time the file is saved
    #[arg(long)]
    watch: bool,
}

#[derive(Args)]
pub struct Submit {
    #[command(flatten)]
    judging: Judging,
}

#[derive(Args)]
struct Judging {
    #[command(flatten)]
    target: Target,
    /// Run every test, also after a failure
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    limits: LimitFlags,
    /// Give the verdict alone, without looking for its cause
    #[arg(long)]
    no_diagnose: bool,
    /// Reveal nothing of the hidden tests
    #[arg(long)]
    exam: bool,
}

impl Test {
    pub fn run(self, app: &App) -> Result<Status> {
        if !self.watch {
            return self.judging.run(app, true);
        }
        // No save would mend a wrong problem.
        self.judging.target.problem(app)?;
        watch::on_each_save(app, &self.judging.target.file, || self.judging.run(app, true))
    }
}

impl Submit {
    pub fn run(self, app: &App) -> Result<Status> {
        self.judging.run(app, false)
    }
}

impl Judging {
    fn request(&self, samples_only: bool) -> Request {
        let mut request = self.limits.request();
        (request.samples_only, request.all, request.exam) = (samples_only, self.all, self.exam);
        request
    }

    fn run(&self, app: &App, samples_only: bool) -> Result<Status> {
        let sent = SystemTime::now();
        let problem = self.target.problem(app)?;
        let judge = app.judge()?;
        let submission = self.target.submission(&judge, &problem)?;
        let request = self.request(samples_only);
        let progress = Progress::new(app);
        let mut report =
            judge.judge(&problem, &submission, request, &|event| progress.observe(event))?;
        drop(progress);
        // Before the verdict is shown: whoever has seen it may close the terminal.
        let recorded = (!samples_only).then(|| self.record(app, sent, &submission, &report));
        if !app.json {
            render::print(&render::report::page(app, &problem, &submission, &report));
        }
        // A failure of the record is only a warning: the verdict and its exit code stand.
        let warn = |error: &_| record::warn(app, &say!(app, "record-not-written"), error);
        let number = recorded.and_then(|recorded| recorded.inspect_err(warn).ok());
        if !self.no_diagnose {
            why::explain(app, &judge, (&problem, &submission, request), &mut report);
        }
        if let Some(number) = number
            && let Err(error) = Record::of(app).add_diagnosis(number, &report)
        {
            record::warn(app, &say!(app, "record-no-diagnosis"), &error);
        }
        if !app.cancel.is_triggered() {
            if app.json {
                render::print_json(&report);
            } else if number.is_some() {
                self.note_best_score(app, &problem, &report);
            }
        }
        precompile::in_background_if_wanted(app, &judge, &submission);
        Ok(if report.has_judge_error() {
            Status::JudgeError
        } else {
            Status::of(report.verdict == Verdict::Ac)
        })
    }

    /// Whether it counts towards the best score.
    fn counts(&self, report: &Report) -> bool {
        let Request { time_limit, memory_limit, .. } = self.limits.request();
        time_limit.is_none() && memory_limit.is_none() && !report.has_judge_error()
    }

    fn record(
        &self,
        app: &App,
        sent: SystemTime,
        submission: &Submission,
        report: &Report,
    ) -> Result<u32> {
        let file = &self.target.file.file_name().unwrap_or_default().to_string_lossy();
        let source = submission.source().map(|(_, source)| source);
        let counts = self.counts(report);
        Record::of(app).add(&NewSubmission { sent, file, source, report, counts })
    }

    fn note_best_score(&self, app: &App, problem: &Problem, report: &Report) {
        if !self.counts(report) {
            render::note(&say!(app, "record-not-counted"));
        } else if report.verdict != Verdict::Ac
            && let Ok(standing) = Record::of(app).standing()
            && let Some(best) = standing.best_score(problem)
            && points(best) != points(report.score)
        {
            let (best, max) = (points(best), points(report.max_score));
            render::note(&say!(app, "record-best", score = best, max = max));
        }
    }
}
