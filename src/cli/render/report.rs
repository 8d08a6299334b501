//! The result of `test`, `submit` and `run`, for a terminal.

use std::time::Duration;

use agon_judge::{
    AppliedLimits, ByteSize, Failure, Problem, Report, RunReport, Submission, TestResult, Verdict,
    format_duration,
};

use super::style::{self, FAINT, STRONG, paint};
use super::table::Table;
use super::text::{block, safe, safe_line, wrapped};
use super::{excerpt, points};
use crate::messages::say;
use crate::service::context::App;

const LOG_LINES: usize = 40;

pub fn page(app: &App, problem: &Problem, submission: &Submission, report: &Report) -> String {
    let mut page = heading(app, problem, submission, report) + "\n";
    if report.verdict == Verdict::Ce {
        page += &block(&report.compile_log, LOG_LINES);
    } else {
        page += &groups(app, report).to_string();
        let failed = report.failure.as_ref().and_then(|failure| {
            Some((failure, report.tests.iter().find(|test| test.name == failure.test)?))
        });
        if let Some((failure, test)) = failed {
            page += &format!("\n{}", first_failure(app, failure, test));
        }
        if let Some(test) = report
            .tests
            .iter()
            .find(|test| test.verdict == Verdict::Je)
            .filter(|_| report.verdict != Verdict::Je)
        {
            page += &format!("\n{}", test_line(app, test));
        }
    }
    let tally = match report.subtasks.is_empty() {
        true => say!(
            app,
            "samples-passed",
            passed = report.tests.iter().filter(|test| test.verdict == Verdict::Ac).count(),
            total = report.tests.len()
        ),
        false => say!(app, "score", score = points(report.score), max = points(report.max_score)),
    };
    format!("{page}\n{} · {tally}\n", verdict_in_words(app, report.verdict))
}

pub fn verdict_in_words(app: &App, verdict: Verdict) -> String {
    paint(
        style::of_verdict(verdict),
        &format!("{} {}", verdict.code(), say!(app, "verdict", code = verdict.code())),
    )
}

fn heading(app: &App, problem: &Problem, submission: &Submission, report: &Report) -> String {
    let mut parts = vec![paint(STRONG, &safe_line(problem.title.get(app.locale)))];
    if let Some((language, _)) = submission.source() {
        parts.extend([safe_line(&language.name), limits(app, &report.limits)]);
    }
    parts.push(say!(app, "sandbox", level = report.sandbox));
    wrapped(&parts.join(" · "), "")
}

fn limits(app: &App, limits: &AppliedLimits) -> String {
    let (mut time, mut memory) =
        (milliseconds(limits.time_ms), ByteSize::kib(limits.memory_kib).to_string());
    if limits.time_factor != 1.0 {
        time += &format!(" {}", say!(app, "time-allowance", factor = limits.time_factor));
    }
    if limits.memory_extra_kib > 0 {
        memory += &format!(
            " {}",
            say!(app, "memory-allowance", extra = ByteSize::kib(limits.memory_extra_kib))
        );
    }
    format!("{time} · {memory}")
}

pub fn milliseconds(ms: f64) -> String {
    format_duration(Duration::from_millis(ms.ceil() as u64))
}

fn usage(cpu_ms: f64, memory_kib: u64) -> [String; 2] {
    [milliseconds(cpu_ms), format!("{:.1} MiB", memory_kib as f64 / 1024.0)]
}

/// A line for each subtask, or for each sample when only they were run.
pub fn groups(app: &App, report: &Report) -> Table {
    let mut table = Table::indented().right_align([2, 3, 4]);
    let mut row = |name: String,
                   verdict: Verdict,
                   score: String,
                   tests: &[&TestResult],
                   blocked_by: Option<&String>| {
        let was_run = tests.iter().any(|test| test.verdict != Verdict::Skipped);
        let cpu_ms = tests.iter().map(|test| test.cpu_ms).fold(0.0, f64::max);
        let memory_kib = tests.iter().map(|test| test.memory_kib).max().unwrap_or(0);
        let note = match (tests.iter().find(|test| test.verdict.is_failure()), blocked_by) {
            (Some(test), _) if test.name != name => {
                say!(app, "failed-on", test = safe_line(&test.name))
            }
            (None, Some(blocker)) => say!(app, "needs", subtask = blocker),
            _ => String::new(),
        };
        let usage =
            if was_run && memory_kib > 0 { usage(cpu_ms, memory_kib) } else { Default::default() };
        table.row(
            [safe_line(&name), style::verdict(verdict), score]
                .into_iter()
                .chain(usage)
                .chain([note]),
        );
    };
    let samples: Vec<_> = report.tests.iter().filter(|test| test.is_sample()).collect();
    if report.subtasks.is_empty() {
        samples
            .iter()
            .for_each(|test| row(test.name.clone(), test.verdict, String::new(), &[test], None));
    } else if let Some(first) = samples.first() {
        let verdict = samples
            .iter()
            .map(|test| test.verdict)
            .find(|verdict| verdict.is_failure())
            .unwrap_or(first.verdict);
        row(say!(app, "samples"), verdict, String::new(), &samples, None);
    }
    for subtask in &report.subtasks {
        let tests: Vec<_> = subtask.tests.iter().map(|&test| &report.tests[test]).collect();
        let score = format!("{}/{}", points(subtask.score), points(subtask.max_score));
        row(subtask.name.clone(), subtask.verdict, score, &tests, subtask.blocked_by.as_ref());
    }
    table
}

fn test_line(app: &App, test: &TestResult) -> String {
    let title = say!(
        app,
        "test-failed",
        test = safe_line(&test.name),
        verdict = say!(app, "verdict", code = test.verdict.code())
    );
    paint(style::of_verdict(test.verdict), &title)
        + "\n"
        + &if test.message.is_empty() { String::new() } else { wrapped(&safe(&test.message), "  ") }
}

pub fn first_failure(app: &App, failure: &Failure, test: &TestResult) -> String {
    let mut page = test_line(app, test);
    if let (Some(expected), Some(output)) = (&failure.expected, &failure.output) {
        page.extend(excerpt::explanation(app, expected, output).map(|why| wrapped(&why, "  ")));
    }
    let expected =
        if failure.checked { say!(app, "a-right-output") } else { say!(app, "expected-output") };
    for (heading, excerpt) in [
        (say!(app, "input"), Some(&failure.input)),
        (expected, failure.expected.as_ref()),
        (say!(app, "your-output"), failure.output.as_ref()),
    ] {
        page.extend(
            excerpt.map(|excerpt| format!("\n{}", excerpt::section(app, &heading, excerpt))),
        );
    }
    let transcript = &failure.transcript[failure.transcript.len().saturating_sub(16)..];
    for (heading, text) in [
        (say!(app, "transcript"), transcript.join("\n")),
        (say!(app, "your-errors"), failure.stderr.clone()),
    ] {
        if !text.trim().is_empty() {
            page += &format!("\n{}\n{}", paint(STRONG, &heading), block(&text, 16));
        }
    }
    page
}

pub fn run_summary(app: &App, report: &RunReport) -> String {
    let measured = usage(report.cpu_ms, report.memory_kib).join(" · ");
    let facts =
        paint(FAINT, &format!("{measured} · {}", say!(app, "sandbox", level = report.sandbox)));
    match report.verdict {
        Some(Verdict::Ce) => format!(
            "{}\n{}\n",
            block(&report.compile_log, LOG_LINES),
            verdict_in_words(app, Verdict::Ce)
        ),
        Some(verdict) => format!(
            "{} · {facts}\n{}",
            verdict_in_words(app, verdict),
            wrapped(&safe(&report.message), "  ")
        ),
        None => format!("{} · {facts}\n", paint(FAINT, &say!(app, "run-finished"))),
    }
}
