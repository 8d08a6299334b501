//! The result of `test`, `submit` and `run`, for a terminal.

use std::time::Duration;

use agon_judge::{
    AppliedLimits, ByteSize, Failure, Problem, Report, RunReport, Submission, TestResult, Verdict,
    Written, format_duration,
};

use super::Ui;
use super::style::{self, FAINT, STRONG, paint};
use super::table::Table;
use super::text::{self, block, wrapped};
use super::{compile_error, excerpt, why};
use crate::documents::points::points;
use crate::messages::{safe, safe_line, say};

const WRITTEN_LINES: usize = 200;

pub fn page(ui: Ui, problem: &Problem, submission: &Submission, report: &Report) -> String {
    let mut page = heading(ui, problem, submission, report) + "\n";
    page += &match report.verdict {
        Verdict::Ce => compile_error::page(ui, submission, &report.compile_log),
        _ => details(ui, report),
    };
    if !matches!(report.verdict, Verdict::Ce | Verdict::Je)
        && let Some(test) = report.tests.iter().find(|test| test.verdict == Verdict::Je)
    {
        page += &format!("\n{}", test_line(ui, test));
    }
    format!("{page}\n{}", conclusion(ui, report))
}

/// The verdict, with the points, or with how many tests passed where points would mislead.
pub fn conclusion(ui: Ui, report: &Report) -> String {
    let mut parts = vec![verdict_in_words(ui, report.verdict)];
    if !report.subtasks.is_empty() && !report.only_samples {
        parts.push(say!(ui, "score", score = points(report.score), max = points(report.max_score)));
        return parts.join(" · ") + "\n";
    }
    let (unchecked, checked): (Vec<_>, Vec<_>) =
        report.tests.iter().partition(|test| test.verdict == Verdict::Ran);
    let tally = |is_own: bool| {
        let tests = || checked.iter().filter(|test| test.own == is_own);
        let passed = tests().filter(|test| test.verdict == Verdict::Ac).count();
        Some((passed, tests().count())).filter(|(_, total)| *total > 0)
    };
    parts.extend(tally(false).map(|(passed, total)| say!(ui, "samples-passed", passed, total)));
    parts.extend(tally(true).map(|(passed, total)| say!(ui, "cases-passed", passed, total)));
    parts.extend(
        (!unchecked.is_empty()).then(|| say!(ui, "cases-unchecked", count = unchecked.len())),
    );
    parts.join(" · ") + "\n"
}

/// The compiler's errors, or else the subtasks and the first test that failed.
pub fn details(ui: Ui, report: &Report) -> String {
    if report.verdict == Verdict::Ce {
        return compile_error::whole_log(&report.compile_log);
    }
    let mut page = groups(ui, report).to_string();
    let is_first_failure = |name: &str| report.failure.as_ref().is_some_and(|one| one.test == name);
    page.extend(
        report
            .tests
            .iter()
            .filter(|test| !is_first_failure(&test.name))
            .map(|test| written(ui, test)),
    );
    if let Some(failure) = &report.failure
        && let Some(test) = report.tests.iter().find(|test| test.name == failure.test)
    {
        page += &format!("\n{}", first_failure(ui, failure, test));
    }
    page
}

/// What the program wrote, if the report has kept that.
fn written(ui: Ui, test: &TestResult) -> String {
    let Some(Written { output, stderr, .. }) = &test.written else { return String::new() };
    let empty = say!(ui, "excerpt-empty");
    let output = if output.trim().is_empty() { &empty } else { output };
    let mut page = format!("\n{}", test_line(ui, test));
    page +=
        &format!("{}\n{}", paint(STRONG, &say!(ui, "your-output")), block(output, WRITTEN_LINES));
    if !stderr.trim().is_empty() {
        page += &format!(
            "{}\n{}",
            paint(STRONG, &say!(ui, "your-errors")),
            block(stderr, WRITTEN_LINES)
        );
    }
    page
}

pub fn compile_error(ui: Ui, submission: &Submission, log: &str) -> String {
    format!("{}\n{}\n", compile_error::page(ui, submission, log), verdict_in_words(ui, Verdict::Ce))
}

pub fn verdict_in_words(ui: Ui, verdict: Verdict) -> String {
    let words = say!(ui, "verdict", code = verdict.code());
    paint(style::of_verdict(verdict), &format!("{} {words}", verdict.code()))
}

fn heading(ui: Ui, problem: &Problem, submission: &Submission, report: &Report) -> String {
    let mut parts = vec![paint(STRONG, &safe_line(problem.title.get(ui.locale)))];
    if let Some((language, _)) = submission.source() {
        parts.extend([safe_line(&language.name), limits(ui, &report.limits)]);
    }
    parts.push(say!(ui, "sandbox", level = report.sandbox));
    parts.extend(report.worker.iter().map(|name| say!(ui, "workers-judged-by", name)));
    wrapped(&parts.join(" · "), "")
}

fn limits(ui: Ui, limits: &AppliedLimits) -> String {
    let mut time = milliseconds(limits.time_ms);
    let mut memory = ByteSize::kib(limits.memory_kib).to_string();
    if limits.time_factor != 1.0 {
        time += &format!(" {}", say!(ui, "time-allowance", factor = limits.time_factor));
    }
    if limits.memory_extra_kib > 0 {
        let extra = ByteSize::kib(limits.memory_extra_kib);
        memory += &format!(" {}", say!(ui, "memory-allowance", extra));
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
fn groups(ui: Ui, report: &Report) -> Table {
    let mut table = Table::indented().right_align([2, 3, 4]);
    let mut row = |name: &str, verdict, score, tests: &[&TestResult], blocker: Option<&String>| {
        let was_run = tests.iter().any(|test| test.verdict != Verdict::Skipped);
        let cpu_ms = tests.iter().map(|test| test.cpu_ms).fold(0.0, f64::max);
        let memory_kib = tests.iter().map(|test| test.memory_kib).max().unwrap_or(0);
        let note = match (tests.iter().find(|test| test.verdict.is_failure()), blocker) {
            (Some(test), _) if test.name != name => {
                say!(ui, "failed-on", test = safe_line(&test.name))
            }
            (None, Some(blocker)) => say!(ui, "needs", subtask = blocker),
            _ => String::new(),
        };
        let [time, memory] =
            if was_run && memory_kib > 0 { usage(cpu_ms, memory_kib) } else { Default::default() };
        table.row([safe_line(name), style::verdict(verdict), score, time, memory, note]);
    };
    let samples: Vec<_> = report.tests.iter().filter(|test| test.is_sample() || test.own).collect();
    let subtasks = if report.only_samples { &[] } else { &report.subtasks[..] };
    if subtasks.is_empty() {
        samples.iter().for_each(|test| row(&test.name, test.verdict, String::new(), &[test], None));
    } else if let Some(first) = samples.first() {
        let worst = samples.iter().find(|test| test.verdict.is_failure()).unwrap_or(first);
        row(&say!(ui, "samples"), worst.verdict, String::new(), &samples, None);
    }
    for subtask in subtasks {
        let tests: Vec<_> = subtask.tests.iter().map(|&test| &report.tests[test]).collect();
        let score = format!("{}/{}", points(subtask.score), points(subtask.max_score));
        row(&subtask.name, subtask.verdict, score, &tests, subtask.blocked_by.as_ref());
    }
    table
}

fn test_line(ui: Ui, test: &TestResult) -> String {
    let verdict = say!(ui, "verdict", code = test.verdict.code());
    let title = say!(ui, "test-failed", test = safe_line(&test.name), verdict);
    paint(style::of_verdict(test.verdict), &title) + "\n" + &text::remark(&test.message)
}

fn first_failure(ui: Ui, failure: &Failure, test: &TestResult) -> String {
    let mut page = test_line(ui, test);
    if let (Some(expected), Some(output)) = (&failure.expected, &failure.output) {
        page.extend(excerpt::explanation(ui, expected, output).map(|why| wrapped(&why, "  ")));
    }
    let expected =
        if failure.checked { say!(ui, "a-right-output") } else { say!(ui, "expected-output") };
    for (heading, excerpt) in [
        (say!(ui, "input"), Some(&failure.input)),
        (expected, failure.expected.as_ref()),
        (say!(ui, "your-output"), failure.output.as_ref()),
    ] {
        let Some(excerpt) = excerpt else { continue };
        page += &format!("\n{}", excerpt::section(ui, &heading, excerpt));
    }
    let transcript = &failure.transcript[failure.transcript.len().saturating_sub(16)..];
    for (heading, text) in [
        (say!(ui, "transcript"), transcript.join("\n")),
        (say!(ui, "your-errors"), failure.stderr.clone()),
    ] {
        if !text.trim().is_empty() {
            page += &format!("\n{}\n{}", paint(STRONG, &heading), block(&text, 16));
        }
    }
    page
}

pub fn run_summary(ui: Ui, submission: &Submission, report: &RunReport) -> String {
    let measured = usage(report.cpu_ms, report.memory_kib).join(" · ");
    let facts =
        paint(FAINT, &format!("{measured} · {}", say!(ui, "sandbox", level = report.sandbox)));
    match report.verdict {
        Some(Verdict::Ce) => compile_error(ui, submission, &report.compile_log),
        Some(verdict) => {
            let message = wrapped(&safe(&report.message), "  ");
            let why = why::page(ui, None, None, &report.diagnosis);
            format!("{} · {facts}\n{message}{why}", verdict_in_words(ui, verdict))
        }
        None => format!("{} · {facts}\n", paint(FAINT, &say!(ui, "run-finished"))),
    }
}
