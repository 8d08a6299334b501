//! `agon stress`.

use std::path::PathBuf;
use std::time::Duration;

use agon_judge::{Error, Problem, Result, StressPlan, Verdict, parse_duration};
use clap::Args;

use super::submission::{self, Target};
use super::{Status, why};
use crate::cli::grammar::LimitFlags;
use crate::cli::render::report::verdict_in_words;
use crate::cli::render::text::{block, wrapped};
use crate::cli::render::{self, progress::Progress};
use crate::messages::{msg, say};
use crate::record::counterexamples::Saved;
use crate::service::context::App;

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
    pub fn run(self, app: &App) -> Result<Status> {
        let (problem, file) = match (&self.file, &self.generator, &self.brute) {
            (Some(file), ..) => (
                Target { problem: self.problem, file: file.clone(), language: None }
                    .problem(app)?,
                file.clone(),
            ),
            (None, Some(generator), Some(brute)) => (
                Problem::improvised(
                    generator,
                    brute,
                    self.validator.as_deref(),
                    self.checker.as_deref(),
                ),
                self.problem,
            ),
            _ => return Err(Error::user(msg!("why-stress-usage"))),
        };
        let judge = app.judge()?;
        let source = submission::source(&judge, &file, self.language.as_deref())?;
        let saved = Saved::of(app, &problem.id);
        let mut plan =
            StressPlan::new(self.limits.request(), self.seed, self.tries as usize, self.duration);
        (plan.saved, plan.explain) = (saved.inputs(), !self.no_diagnose);
        let progress = Progress::new(app);
        let report = judge.stress(&problem, &source, &plan, &|event| progress.observe(event));
        let report =
            report.map_err(
                |error| if self.generator.is_some() { error.owned_by_user() } else { error },
            )?;
        drop(progress);
        let saved_as =
            report.counterexample.as_ref().and_then(|found| why::save(app, &saved, &found.input));
        let tally = say!(
            app,
            "why-tried",
            tries = report.tries,
            seconds = format!("{:.1}", report.seconds),
            seed = report.seed
        );
        match report.verdict {
            _ if app.json => render::print_json(&report),
            None => {
                render::print(&wrapped(&format!("{} {tally}", say!(app, "why-nothing-found")), ""))
            }
            Some(Verdict::Ce) => render::print(&format!(
                "{}\n{}\n",
                block(&report.compile_log, 40),
                verdict_in_words(app, Verdict::Ce)
            )),
            Some(verdict) => {
                let why = render::why::page(
                    app,
                    report.counterexample.as_ref(),
                    saved_as.as_deref(),
                    &report.diagnosis,
                );
                render::print(&format!("{} · {tally}\n{why}", verdict_in_words(app, verdict)));
            }
        }
        Ok(Status::of(report.verdict.is_none()))
    }
}
