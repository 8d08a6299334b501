//! `agon import`.

use std::path::PathBuf;

use agon_judge::{ByteSize, Event, ImportRequest, ImportedProblem, Result};
use clap::Args;

use crate::cli::exit::Status;
use crate::cli::flags::LimitFlags;
use crate::cli::render::report::milliseconds;
use crate::cli::render::spinner::Spinner;
use crate::cli::render::style::{STRONG, paint};
use crate::cli::render::text::{bullets, wrapped};
use crate::cli::render::{self, Ui};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::packages::Imported;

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
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        let mut request = ImportRequest::default();
        request.time_limit = self.limits.time_limit;
        request.memory_limit = self.limits.memory_limit;
        request.keep_going = self.keep_going;
        let spinner = Spinner::new(ui);
        let import = context.judge()?.import(&self.source, &self.dir, request, &|event| {
            if let Event::Importing { name } = event {
                spinner.prefix(name);
                spinner.say(say!(ui, "progress-importing"));
            }
            spinner.observe(event);
        })?;
        drop(spinner);
        let errors: Vec<_> = import.failures.iter().map(|error| error.text(ui.locale)).collect();
        let error = (!errors.is_empty()).then(|| errors.join("\n"));
        let view = Imported { problems: import.problems, errors, error, sources: Vec::new() };
        ui.show(&view, || view.problems.iter().map(|problem| page(ui, problem)).collect());
        import.failures.iter().for_each(|error| ui.show_failure(error));
        match &view.problems[..] {
            [] if self.keep_going => {}
            [] => render::note(&say!(ui, "import-nothing-written")),
            _ if ui.json => {}
            [problem] => render::note(&say!(ui, "import-next", problems = problem.path)),
            _ => render::note(&say!(ui, "import-next", problems = self.dir.join("*").display())),
        }
        Ok(if import.failures.is_empty() { Status::Done } else { Status::UserError })
    }
}

pub(super) fn page(ui: Ui, problem: &ImportedProblem) -> String {
    let mut facts = vec![
        problem.format.to_owned(),
        milliseconds(problem.time_ms),
        ByteSize::kib(problem.memory_kib).to_string(),
        say!(ui, "verify-counts", tests = problem.tests, solutions = problem.solutions),
    ];
    if problem.subtasks > 1 {
        facts.push(say!(ui, "import-subtasks", count = problem.subtasks));
    }
    let path = paint(STRONG, &safe_line(&problem.path));
    let facts = wrapped(&facts.join(" · "), "  ");
    format!("{path}: {}\n{facts}{}\n", safe_line(&problem.title), bullets(&problem.notes))
}
