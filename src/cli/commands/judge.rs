//! `agon test` and `agon submit`.

use std::path::PathBuf;
use std::time::SystemTime;

use agon_judge::{Error, Problem, Report, Request, Result};
use clap::Args;

use super::own_checking::OwnChecking;
use super::submission::{self, Target};
use super::{precompile, watch};
use crate::cli::exit::Status;
use crate::cli::flags::{BuildFlags, LimitFlags};
use crate::cli::render::spinner::Spinner;
use crate::cli::render::{self, Ui, report, why};
use crate::documents::points::points;
use crate::messages::say;
use crate::service::context::Context;
use crate::service::judging::{Judged, Judging};
use crate::service::own_build;

#[derive(Args)]
#[command(override_usage = "agon test [OPTIONS] [PROBLEM] <FILE>")]
pub struct Test {
    #[command(flatten)]
    flags: Submit,
    /// Judge again each time the file is saved
    #[arg(long)]
    watch: bool,
    /// Also show the output and standard error of tests that pass
    #[arg(short, long)]
    verbose: bool,
    /// Build with run-time checks, and define LOCAL
    #[arg(long)]
    debug: bool,
    #[command(flatten)]
    checking: OwnChecking,
}

#[derive(Args)]
#[command(override_usage = "agon submit [OPTIONS] [PROBLEM] <FILE>")]
pub struct Submit {
    #[command(flatten)]
    target: Target,
    /// Run every test, also after a failure
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    /// Give the verdict alone, without looking for its cause
    #[arg(long)]
    no_diagnose: bool,
    /// Search N times as long for a small failing input
    #[arg(long, value_name = "N", conflicts_with = "no_diagnose", value_parser = clap::value_parser!(u32).range(1..=100))]
    effort: Option<u32>,
    /// Reveal nothing of the hidden tests
    #[arg(long)]
    exam: bool,
}

impl Test {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        if !self.watch {
            return self.judge(context, ui);
        }
        // No save would put a wrong problem right.
        self.flags.target.subject(context)?;
        // Whatever stops this is reported when the file is judged.
        let own_files = || self.own_files(context).unwrap_or_default();
        let judge = || self.judge(context, ui);
        watch::on_each_save(context, ui, self.flags.target.file(), own_files, judge)
    }

    fn own_files(&self, context: &Context) -> Result<Vec<PathBuf>> {
        let Submit { target, build, .. } = &self.flags;
        let source =
            submission::source(&context.judge()?, target.file(), target.language.as_deref())?;
        let source = own_build::with_settings(context, source, build.choices())?;
        Ok(source.own_files().map(PathBuf::from).collect())
    }

    fn judge(&self, context: &Context, ui: Ui) -> Result<Status> {
        let mut subject = self.flags.target.subject(context)?;
        subject.problem.rules.exam |= self.flags.exam;
        let mut problem = subject.for_testing(context)?;
        let tools = self.checking.tools();
        problem.use_own_tools(&tools)?;
        own_build::complete_tools(context, &mut problem, &tools, &self.flags.build.choices())?;
        let mut request = self.flags.request();
        request.samples_only = true;
        request.keeps_outputs = self.verbose;
        let judged = self.flags.judge(context, ui, &problem, request, self.debug);
        if self.checking.is_given() { judged.map_err(Error::owned_by_user) } else { judged }
    }
}

impl Submit {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = self.target.subject(context)?.for_submitting()?;
        self.judge(context, ui, &problem, self.request(), false)
    }

    fn request(&self) -> Request {
        let mut request = self.limits.request();
        request.all = self.all;
        request.exam = self.exam;
        request.effort = self.effort;
        request
    }

    fn judge(
        &self,
        context: &Context,
        ui: Ui,
        problem: &Problem,
        request: Request,
        debug: bool,
    ) -> Result<Status> {
        let sent = SystemTime::now();
        let judge = &context.judge()?;
        let is_exam = request.exam || problem.rules.exam;
        let submission = self.target.submission(judge, problem)?;
        let mut submission =
            own_build::complete(context, submission, self.build.choices(), is_exam)?;
        if debug {
            submission.add_checks();
        }
        let submission = &submission;
        let file = &self.target.file().file_name().unwrap_or_default().to_string_lossy();
        let judging = Judging {
            context,
            judge,
            problem,
            submission,
            request,
            file,
            sent,
            ticket: None,
            remote: None,
        };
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
        Ok(Status::of(!judged.report.verdict.is_failure()))
    }
}

fn diagnose(ui: Ui, judging: &Judging, judged: &mut Judged) {
    let spinner = Spinner::new(ui);
    spinner.say(say!(ui, "why-searching"));
    let saved_as = judging.diagnose(judged, &|event| spinner.observe(event));
    drop(spinner);
    // The cause of a compile error was printed above the compiler's log.
    let is_shown = judged.report.verdict == agon_judge::Verdict::Ce;
    if !ui.json && !is_shown && !judging.context.cancel.is_triggered() {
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
    } else if may_be_one_of_many_answers(judging.problem, report) {
        render::note(&say!(ui, "samples-no-checker"));
    } else if report.only_samples && !report.verdict.is_failure() {
        render::note(&say!(ui, "samples-only"));
    } else if number.is_some() && !counts {
        render::note(&say!(ui, "record-not-counted"));
    } else if let Some(best) = number.and_then(|_| judging.better_score(report)) {
        let max = points(report.max_score);
        render::note(&say!(ui, "record-best", score = points(best), max));
    }
}

/// A site's checker does not come with its samples, so such a wrong answer may be a right one.
fn may_be_one_of_many_answers(problem: &Problem, report: &Report) -> bool {
    let was_compared =
        report.failure.as_ref().is_some_and(|one| !one.checked && one.expected.is_some());
    let is_explained = report.diagnosis.iter().any(|reason| reason.kind != "letter-case");
    was_compared && problem.has_only_samples() && !is_explained
}
