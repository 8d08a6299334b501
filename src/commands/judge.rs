//! `agon test` and `agon submit`.

use agon_judge::{Request, Result, Verdict};
use clap::Args;

use super::submission::Target;
use super::{Status, precompile, why};
use crate::app::App;
use crate::cli::LimitFlags;
use crate::render::{self, progress::Progress};

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    judging: Judging,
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
        self.judging.run(app, true)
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
        let problem = self.target.problem(app)?;
        let judge = app.judge()?;
        let submission = self.target.submission(&judge, &problem)?;
        let request = self.request(samples_only);
        let progress = Progress::new(app);
        let mut report =
            judge.judge(&problem, &submission, request, &|event| progress.observe(event))?;
        drop(progress);
        if !app.json {
            render::print(&render::report::page(app, &problem, &submission, &report));
        }
        if !self.no_diagnose {
            why::explain(app, &judge, (&problem, &submission, request), &mut report);
        }
        if app.json && !app.cancel.is_triggered() {
            render::print_json(&report);
        }
        precompile::in_background_if_wanted(app, &judge, &submission);
        Ok(if report.has_judge_error() {
            Status::JudgeError
        } else {
            Status::of(report.verdict == Verdict::Ac)
        })
    }
}
