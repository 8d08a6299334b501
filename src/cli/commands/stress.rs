//! `agon stress`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use agon_judge::{Error, Result, StressPlan, StressReport, Submission, Verdict, parse_duration};
use clap::Args;

use super::own_checking::OwnChecking;
use super::precompile;
use super::submission::{self, Target};
use crate::cli::exit::Status;
use crate::cli::flags::{BuildFlags, LimitFlags};
use crate::cli::render::report::{compile_error, verdict_in_words};
use crate::cli::render::spinner::Spinner;
use crate::cli::render::text::wrapped;
use crate::cli::render::{self, Ui, why};
use crate::messages::{msg, say};
use crate::service::context::Context;
use crate::service::counterexamples::{self, Hunt};
use crate::service::own_build;
use crate::service::subject::Subject;

/// For a source with no problem. The inputs are small, so this is only met by one that hangs.
const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(override_usage = "agon stress [OPTIONS] [PROBLEM] <FILE>")]
pub struct Stress {
    #[command(flatten)]
    target: Target,
    /// Your own generator, which gets a seed as its argument
    #[arg(long, alias = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// Your own solution that is slow but right
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// Your own validator. Without any, a failing input is not shrunk
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    #[command(flatten)]
    checking: OwnChecking,
    /// The first seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop after this many inputs
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    tries: u32,
    /// Stop after this long
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = parse_duration)]
    duration: Duration,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    build: BuildFlags,
    /// Give the failing input as it was found
    #[arg(long)]
    no_diagnose: bool,
    /// Search N times as long for a small failing input
    #[arg(long, value_name = "N", conflicts_with = "no_diagnose", value_parser = clap::value_parser!(u32).range(1..=100))]
    effort: Option<u32>,
}

impl Stress {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let has_own_programs = self.generator.is_some() || self.brute.is_some();
        let subject = self.subject(context)?;
        let mut problem = subject.problem.clone();
        let mut tools = self.checking.tools();
        tools.generator = self.generator;
        tools.brute = self.brute;
        tools.validator = self.validator;
        problem.use_own_tools(&tools)?;
        let judge = context.judge()?;
        let source =
            submission::source(&judge, self.target.file(), self.target.language.as_deref())?;
        let source = own_build::complete(context, source, self.build.choices(), false)?;
        own_build::complete_tools(context, &mut problem, &tools, &self.build.choices())?;
        let mut plan =
            StressPlan::new(self.limits.request(), self.seed, self.tries as usize, self.duration);
        plan.request.effort = self.effort;
        plan.explain = !self.no_diagnose;
        let owner = has_own_programs.then(|| subject.owner());
        let mut found = Spinner::during(ui, |observer| {
            counterexamples::stress(context, &judge, (&problem, owner), &source, plan, observer)
        });
        if has_own_programs || self.checking.is_given() {
            found = found.map_err(Error::owned_by_user);
        }
        let Hunt { report, saved_as, own_case } = found?;
        ui.show(&report, || page(ui, &source, &report, saved_as.as_deref()));
        if let Some(name) = own_case.filter(|_| !ui.json) {
            render::note(&say!(ui, "case-from-stress", name, file = self.target.file().display()));
        }
        precompile::in_background_if_wanted(context, &judge, &source);
        Ok(Status::of(report.verdict.is_none()))
    }

    fn subject(&self, context: &Context) -> Result<Subject> {
        let needs_no_problem = self.generator.is_some() && self.brute.is_some();
        let mut subject = if needs_no_problem && self.target.is_only_a_file() {
            // Only a problem that is known to be this file's may lend its rules.
            Subject::if_started(context, self.target.file())?
        } else {
            self.target.subject(context)?
        };
        if subject.is_stand_in() {
            if !needs_no_problem {
                return Err(Error::user(msg!("why-stress-usage")));
            }
            subject.problem.id = "stress".to_owned();
            subject.problem.rules.time_limit = subject.problem.rules.time_limit.min(TIME_LIMIT);
        }
        Ok(subject)
    }
}

fn page(ui: Ui, source: &Submission, report: &StressReport, saved_as: Option<&Path>) -> String {
    let seconds = format!("{:.1}", report.seconds);
    let tally = say!(ui, "why-tried", tries = report.tries, seconds, seed = report.seed);
    match report.verdict {
        None => wrapped(&format!("{} {tally}", say!(ui, "why-nothing-found")), ""),
        Some(Verdict::Ce) => compile_error(ui, source, &report.compile_log),
        Some(verdict) => {
            let why = why::page(ui, report.counterexample.as_ref(), saved_as, &report.diagnosis);
            format!("{} · {tally}\n{why}", verdict_in_words(ui, verdict))
        }
    }
}
