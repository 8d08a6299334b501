//! `agon test` and `agon submit`.

use std::time::SystemTime;

use agon_judge::{Result, Verdict};
use clap::Args;

use super::submission::{self, Target};
use super::{precompile, watch};
use crate::cli::exit::Status;
use crate::cli::flags::LimitFlags;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui, report, why};
use crate::documents::points::points;
use crate::messages::say;
use crate::service::context::Context;
use crate::service::judging::{Judged, Judging};

#[derive(Args)]
pub struct Test {
    #[command(flatten)]
    flags: Submit,
    /// Judge again each time the file is saved
    #[arg(long)]
    watch: bool,
}

#[derive(Args)]
pub struct Submit {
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
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let judge = || self.flags.judge(context, ui, true);
        if !self.watch {
            return judge();
        }
        // No save would put a wrong problem right.
        let Target { problem, file, .. } = &self.flags.target;
        submission::problem(context, problem, file)?;
        watch::on_each_save(context, ui, file, judge)
    }
}

impl Submit {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        self.judge(context, ui, false)
    }

    fn judge(&self, context: &Context, ui: Ui, samples_only: bool) -> Result<Status> {
        let sent = SystemTime::now();
        let problem = &submission::problem(context, &self.target.problem, &self.target.file)?;
        let judge = &context.judge()?;
        let submission = &self.target.submission(judge, problem)?;
        let mut request = self.limits.request();
        request.samples_only = samples_only;
        request.all = self.all;
        request.exam = self.exam;
        let file = &self.target.file.file_name().unwrap_or_default().to_string_lossy();
        let judging =
            Judging { context, judge, problem, submission, request, file, sent, ticket: None };
        let mut judged = Spinner::during(ui, |observer| judging.judge_and_record(observer))?;
        if !ui.json {
            render::print(&report::page(ui, problem, submission, &judged.report));
        }
        print_warnings(ui, &mut judged);
        if !self.no_diagnose {
            diagnose(ui, &judging, &mut judged);
        }
        if !context.cancel.is_triggered() {
            conclude(ui, &judging, &judged);
        }
        precompile::in_background_if_wanted(context, judge, submission);
        if judged.report.has_judge_error() {
            return Ok(Status::JudgeError);
        }
        Ok(Status::of(judged.report.verdict == Verdict::Ac))
    }
}

fn diagnose(ui: Ui, judging: &Judging, judged: &mut Judged) {
    let spinner = Spinner::new(ui);
    spinner.say(say!(ui, "why-searching"));
    let saved_as = judging.diagnose(judged);
    drop(spinner);
    if !ui.json && !judging.context.cancel.is_triggered() {
        let found = judged.report.counterexample.as_ref();
        render::print(&why::page(ui, found, saved_as.as_deref(), &judged.report.diagnosis));
    }
    print_warnings(ui, judged);
}

fn print_warnings(ui: Ui, judged: &mut Judged) {
    judged.warnings.drain(..).for_each(|warning| render::print_warning(ui.locale, &warning));
}

/// The JSON document, or else how a recorded submission bears on the best score.
fn conclude(ui: Ui, judging: &Judging, Judged { report, number, counts, .. }: &Judged) {
    if ui.json {
        render::print_json(report);
    } else if number.is_some() && !counts {
        render::note(&say!(ui, "record-not-counted"));
    } else if let Some(best) = number.and_then(|_| judging.better_score(report)) {
        let max = points(report.max_score);
        render::note(&say!(ui, "record-best", score = points(best), max));
    }
}
