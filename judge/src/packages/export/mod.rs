//! Writes a problem as another judge's package, which needs nothing of Agon.
//!
//! ```text
//! Problem + Suite --icpc, cms, plain or handout--> Package --write--> hidden folder --publish--> DEST
//! ```
//!
//! What a format cannot express is an error if it would change a score, or else a note.

mod adapt;
mod cms;
mod differences;
mod graders;
mod handout;
mod icpc;
mod package;
mod plain;
mod solutions;
mod source;
mod zip_file;

use std::path::Path;

use serde::Serialize;

use self::package::{Package, Target};
use crate::engine::Context;
use crate::engine::prepare::{self, ProblemPrograms};
use crate::model::{Error, Locale, Message, Observer, Problem, Result, Subtask, Suite, msg};

/// A format in which a problem can be written for another judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// An ICPC package in the `legacy` version, which DOMjudge and Kattis read.
    IcpcLegacy,
    /// An ICPC package in the `2025-09` version.
    Icpc2025,
    /// A CMS task, for the `italy_yaml` loader.
    Cms,
    /// A zip of the tests alone.
    Zip,
    /// Agon's own folder, without the hidden tests, the generators and the solutions.
    Student,
}

/// What to export a problem as, and the statements to put in the package.
#[derive(Debug)]
#[non_exhaustive]
pub struct ExportRequest {
    /// The package's format.
    pub format: ExportFormat,
    /// Whether to leave the subtasks out of an ICPC package.
    pub pass_fail: bool,
    /// The statements, one for each language. The first is the main one.
    pub statements: Vec<ExportedStatement>,
    /// The pictures that the statements show: plain names, and contents.
    pub images: Vec<(String, Vec<u8>)>,
}

/// One statement in each form that some judge shows.
#[derive(Debug)]
pub struct ExportedStatement {
    locale: Locale,
    markdown: String,
    tex: String,
    pdf: Vec<u8>,
}

/// A package that an export wrote.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Export {
    /// Its folder or zip.
    pub path: String,
    /// Its format: `icpc`, `icpc-2025-09`, `cms`, `zip` or `student`.
    pub format: &'static str,
    /// The number of its tests, with the samples. A test that is repeated counts once.
    pub tests: usize,
    /// The number of solutions in it.
    pub solutions: usize,
    /// What is left out, or works differently on the other judge.
    pub notes: Vec<String>,
}

/// What every format works from, and what it has made so far.
struct Exporter<'a> {
    context: &'a Context,
    problem: &'a Problem,
    programs: &'a ProblemPrograms<'a>,
    suite: &'a Suite,
    request: &'a ExportRequest,
    observer: Observer<'a>,
    package: Package,
    notes: Vec<Message>,
    solutions: usize,
    /// Whether some group's tests have no validators' arguments in common.
    has_unfit_validators: bool,
}

impl ExportFormat {
    fn name(self) -> &'static str {
        ["icpc", "icpc-2025-09", "cms", "zip", "student"][self as usize]
    }
}

impl ExportRequest {
    /// Makes a request that keeps the subtasks, and has no statements yet.
    pub fn new(format: ExportFormat) -> Self {
        Self { format, pass_fail: false, statements: Vec::new(), images: Vec::new() }
    }
}

impl ExportedStatement {
    /// Makes one from the same statement as Markdown, as TeX and as a PDF.
    pub fn new(locale: Locale, markdown: String, tex: String, pdf: Vec<u8>) -> Self {
        Self { locale, markdown, tex, pdf }
    }
}

/// Writes a new folder, or a zip if the format or the name asks for one.
pub fn export(
    context: &Context,
    problem: &Problem,
    path: &Path,
    request: &ExportRequest,
    observer: Observer,
) -> Result<Export> {
    let format = request.format;
    if request.pass_fail && !matches!(format, ExportFormat::IcpcLegacy | ExportFormat::Icpc2025) {
        return Err(Error::user(msg!("export-pass-fail-needs-icpc")));
    }
    problem.require_hidden_tests()?;
    context.retry_if_cache_damaged(|| {
        let target = Target::new(path, format, &problem.id)?;
        let programs = ProblemPrograms::new(context, problem);
        let samples_only = format == ExportFormat::Student && !problem.rules.output_only;
        let suite = prepare::pinned_suite(&programs, samples_only, observer)?;
        let mut exporter = Exporter {
            context,
            problem,
            programs: &programs,
            suite: &suite,
            request,
            observer,
            package: Package::default(),
            notes: Vec::new(),
            solutions: 0,
            has_unfit_validators: false,
        };
        exporter.refuse_inexpressible()?;
        match format {
            ExportFormat::Cms => exporter.cms()?,
            ExportFormat::Zip => exporter.plain(),
            ExportFormat::Student => exporter.handout()?,
            ExportFormat::IcpcLegacy | ExportFormat::Icpc2025 => exporter.icpc(&target.name())?,
        }
        // These two are read from a folder with the problem's name.
        let zip_folder = match format {
            ExportFormat::Cms => cms::task_name(&problem.id),
            ExportFormat::Student => problem.id.clone(),
            _ => String::new(),
        };
        Ok(Export {
            path: target.write(context, &exporter.package, &zip_folder)?.display().to_string(),
            format: format.name(),
            tests: suite.tests.len(),
            solutions: exporter.solutions,
            notes: exporter.notes.iter().map(|note| note.text(context.locale)).collect(),
        })
    })
}

impl<'a> Exporter<'a> {
    fn needed(&self, subtask: &Subtask) -> Vec<&'a Subtask> {
        self.suite.groups.iter().filter(|group| subtask.needs.contains(&group.name)).collect()
    }

    fn needed_tests(&self, subtask: &Subtask) -> Vec<usize> {
        merged(self.needed(subtask).into_iter().flat_map(|group| &group.tests))
    }

    fn tests_with_needed(&self, subtask: &Subtask) -> Vec<usize> {
        merged(self.needed_tests(subtask).iter().chain(&subtask.tests))
    }

    /// The statement in the user's language, or else the first.
    fn shown_statement(&self) -> Option<&'a ExportedStatement> {
        let all = &self.request.statements;
        all.iter().find(|statement| statement.locale == self.context.locale).or(all.first())
    }

    fn copy_folder(&mut self, from: &str, to: &str) -> Result<()> {
        let folder = self.problem.folder.join(from);
        for name in folder.files_below("")? {
            let content = self.context.store().put(folder.open(&name)?)?;
            self.package.stored(format!("{to}/{name}"), &content);
        }
        Ok(())
    }

    fn add_images(&mut self, folder: &str) {
        for (name, file) in &self.request.images {
            self.package.add(format!("{folder}/{}", package::safe_name(name)), &**file);
        }
    }

    /// Copies what lies in the problem's `attachments/`, flat.
    fn attach_files(&mut self, folder: &str) -> Result<()> {
        let attachments = self.problem.folder.join("attachments");
        for name in attachments.files_below("")? {
            let content = self.context.store().put(attachments.open(&name)?)?;
            self.package.stored(self.package.unused(folder, &name), &content);
        }
        Ok(())
    }
}

fn merged<'t>(tests: impl Iterator<Item = &'t usize>) -> Vec<usize> {
    tests.copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
