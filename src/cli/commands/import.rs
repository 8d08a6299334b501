//! `agon import`.

use std::path::PathBuf;

use agon_judge::{ByteSize, Event, ImportRequest, ImportedProblem, Result};
use clap::Args;
use serde_json::json;

use super::Status;
use crate::cli::grammar::LimitFlags;
use crate::cli::render::report::milliseconds;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::text::{hanging, safe, safe_line, wrapped};
use crate::cli::render::{self, progress::Progress};
use crate::messages::say;
use crate::service::context::App;

#[derive(Args)]
pub struct Import {
    /// A problem's or a contest's folder or zip
    source: PathBuf,
    /// The new problem's folder; for a contest, the folder to hold its problems
    dir: PathBuf,
    #[command(flatten)]
    limits: LimitFlags,
    /// Write the problems of a contest that can be imported, even if others cannot
    #[arg(long)]
    keep_going: bool,
}

impl Import {
    pub fn run(self, app: &App) -> Result<Status> {
        let (limits, mut request) = (self.limits.request(), ImportRequest::default());
        (request.time_limit, request.memory_limit) = (limits.time_limit, limits.memory_limit);
        request.keep_going = self.keep_going;
        let progress = Progress::new(app);
        let import =
            app.judge()?.import(&self.source, &self.dir, request, &|event| match event {
                Event::Importing { name } => {
                    progress.prefix(name);
                    progress.say(say!(app, "progress-importing"));
                }
                event => progress.observe(event),
            })?;
        drop(progress);
        if app.json {
            let errors: Vec<_> =
                import.failures.iter().map(|error| error.text(app.locale)).collect();
            let mut document = json!({ "problems": import.problems, "errors": errors });
            if !errors.is_empty() {
                document["error"] = errors.join("\n").into();
            }
            render::print_json(&document);
        } else {
            import.problems.iter().for_each(|problem| render::print(&page(app, problem)));
        }
        import.failures.iter().for_each(|error| render::print_failure(app.locale, error));
        match &import.problems[..] {
            [] if self.keep_going => {}
            [] => render::note(&say!(app, "import-nothing-written")),
            _ if app.json => {}
            [problem] => render::note(&say!(app, "import-next", problems = problem.path)),
            _ => render::note(&say!(app, "import-next", problems = self.dir.join("*").display())),
        }
        Ok(if import.failures.is_empty() { Status::Done } else { Status::UserError })
    }
}

pub(super) fn page(app: &App, problem: &ImportedProblem) -> String {
    let facts = [
        problem.format.to_owned(),
        milliseconds(problem.time_ms),
        ByteSize::kib(problem.memory_kib).to_string(),
        say!(app, "verify-counts", tests = problem.tests, solutions = problem.solutions),
    ];
    let subtasks =
        (problem.subtasks > 1).then(|| say!(app, "import-subtasks", count = problem.subtasks));
    let facts: Vec<_> = facts.into_iter().chain(subtasks).collect();
    let mut page =
        format!("{}: {}\n", paint(STRONG, &safe_line(&problem.path)), safe_line(&problem.title));
    page += &wrapped(&facts.join(" · "), "  ");
    page.extend(problem.notes.iter().map(|note| hanging(&safe(note), "  - ", "    ")));
    page + "\n"
}
