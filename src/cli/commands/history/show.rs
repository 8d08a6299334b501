//! One past submission.

use std::io::IsTerminal;

use agon_judge::{Report, Result, Verdict};

use super::{Whole, source_of};
use crate::cli::render;
use crate::cli::render::report::{first_failure, groups, verdict_in_words};
use crate::cli::render::style::{FAINT, STRONG, paint};
use crate::cli::render::text::{block, safe, safe_line, wrapped};
use crate::messages::say;
use crate::record::{Entry, Reader, SourceAndReport};
use crate::service::context::App;

const LOG_LINES: usize = 40;

pub fn whole(app: &App, reader: &Reader, entry: Entry) -> Result<()> {
    if app.json {
        render::print_json(&Whole::read(reader, entry)?);
        return Ok(());
    }
    let SourceAndReport { source, report } = reader.report(&entry)?;
    let title = paint(STRONG, &say!(app, "history-title", id = entry.id));
    let facts = [&entry.problem, &entry.file, &entry.language, &entry.local_time];
    let mut page =
        wrapped(&format!("{title} · {}", facts.map(|fact| safe_line(fact)).join(" · ")), "");
    page.extend(source.map(|source| format!("\n{}", numbered(&String::from_utf8_lossy(&source)))));
    page += &format!(
        "\n{}\n{} · {}\n",
        details(app, &report),
        verdict_in_words(app, entry.verdict),
        say!(app, "score", score = entry.score, max = entry.max_score)
    );
    page.extend((!entry.counts).then(|| wrapped(&say!(app, "history-uncounted"), "")));
    render::print(&page);
    Ok(())
}

/// Byte for byte, unless it goes to a terminal.
pub fn source(app: &App, reader: &Reader, entry: &Entry) -> Result<()> {
    let source = source_of(reader, entry)?;
    let out = std::io::stdout();
    if app.json {
        render::print_json(&serde_json::json!({ "source": String::from_utf8_lossy(&source) }));
    } else if out.is_terminal() {
        render::print(&safe(&String::from_utf8_lossy(&source)));
    } else {
        render::output::stdout(out).send(&source);
    }
    Ok(())
}

/// The report names lines by their numbers.
fn numbered(source: &str) -> String {
    let width = source.lines().count().to_string().len();
    let line = |(number, text)| {
        format!("  {} {}\n", paint(FAINT, &format!("{number:>width$} |")), safe(text))
    };
    (1..).zip(source.lines()).map(line).collect()
}

fn details(app: &App, report: &Report) -> String {
    if report.verdict == Verdict::Ce {
        return block(&report.compile_log, LOG_LINES);
    }
    let mut page = groups(app, report).to_string();
    if let Some(failure) = &report.failure
        && let Some(test) = report.tests.iter().find(|test| test.name == failure.test)
    {
        page += &format!("\n{}", first_failure(app, failure, test));
    }
    page + &render::why::page(app, report.counterexample.as_ref(), None, &report.diagnosis)
}
