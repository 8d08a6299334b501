//! `agon stress`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use agon_judge::{
    Error, Problem, Result, StressPlan, StressReport, Submission, Verdict, parse_duration,
};
use clap::Args;

use super::submission;
use crate::cli::exit::Status;
use crate::cli::flags::LimitFlags;
use crate::cli::render::report::{compile_error, verdict_in_words};
use crate::cli::render::spinner::Spinner;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, why};
use crate::messages::{msg, say};
use crate::service::context::Context;
use crate::service::counterexamples;

#[derive(Args)]
#[command(
    override_usage = "agon stress [OPTIONS] <PROBLEM> <FILE>\n       agon stress [OPTIONS] <FILE> --generator <FILE> --brute <FILE>"
)]
pub struct Stress {
    /// A problem's id or folder; with --generator, the source file
    problem: PathBuf,
    /// The source file
    #[arg(required_unless_present = "generator", conflicts_with = "generator")]
    file: Option<PathBuf>,
    /// The programming language [default: from the file's extension]
    #[arg(short, long)]
    language: Option<String>,
    /// Your own generator, which gets a seed as its argument
    #[arg(long, alias = "gen", value_name = "FILE", requires = "brute")]
    generator: Option<PathBuf>,
    /// Your own solution that is slow but right
    #[arg(long, value_name = "FILE", requires = "generator")]
    brute: Option<PathBuf>,
    /// Your own validator, without which a failing input is not shrunk
    #[arg(long, value_name = "FILE", requires = "generator")]
    validator: Option<PathBuf>,
    /// Your own checker, where several outputs are right
    #[arg(long, value_name = "FILE", requires = "generator")]
    checker: Option<PathBuf>,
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
    /// Give the failing input as it was found
    #[arg(long)]
    no_diagnose: bool,
}

impl Stress {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let problem = match (&self.file, &self.generator, &self.brute) {
            (Some(file), ..) => submission::problem(context, &self.problem, file)?,
            (None, Some(generator), Some(brute)) => {
                let validator = self.validator.as_deref();
                Problem::improvised(generator, brute, validator, self.checker.as_deref())
            }
            _ => return Err(Error::user(msg!("why-stress-usage"))),
        };
        let judge = context.judge()?;
        let file = self.file.as_ref().unwrap_or(&self.problem);
        let source = submission::source(&judge, file, self.language.as_deref())?;
        let mut plan =
            StressPlan::new(self.limits.request(), self.seed, self.tries as usize, self.duration);
        plan.explain = !self.no_diagnose;
        let mut found = Spinner::during(ui, |observer| {
            counterexamples::stress(context, &judge, &problem, &source, plan, observer)
        });
        if self.generator.is_some() {
            found = found.map_err(Error::owned_by_user);
        }
        let (report, saved_as) = found?;
        ui.show(&report, || page(ui, &source, &report, saved_as.as_deref()));
        Ok(Status::of(report.verdict.is_none()))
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
