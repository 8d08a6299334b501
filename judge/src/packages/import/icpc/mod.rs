//! The ICPC/Kattis problem package format: `legacy` as DOMjudge and Kattis use it, and `2025-09`.

mod data;
mod generated;
pub(super) mod glob;
mod grader_trial;
mod graders;
mod groups;
mod metadata;
mod plan;
mod programs;
pub(super) mod recipes;
mod statement;
mod submissions;

use self::metadata::Metadata;
use super::Format;
use super::draft::Draft;
use super::importer::Importer;
use super::package::Package;
use crate::model::{Protocol, Result, msg, text};

pub const FORMAT: Format = Format { name: "icpc", recognises, is_last_resort: false, read };

/// What is read, at the top of a package.
#[rustfmt::skip]
const KNOWN: [&str; 14] = [
    "problem.yaml", "domjudge-problem.ini", "data", "submissions", "statement", "problem_statement",
    "attachments", "solution", "include", "input_validators", "input_format_validators",
    "output_validator", "output_validators", "graders",
];

/// One problem that is being read.
struct Reader<'a> {
    package: &'a Package,
    importer: &'a Importer<'a>,
    metadata: Metadata,
    draft: Draft,
}

fn recognises(package: &Package) -> bool {
    let folders = ["data", "submissions", "statement", "problem_statement", "generators"];
    (package.has_file("problem.yaml") || package.has_file("domjudge-problem.ini"))
        && folders.iter().any(|name| package.has_folder(name))
}

fn read(package: &Package, importer: &Importer) -> Result<Draft> {
    let mut draft = Draft { protocol: Protocol::Icpc, exact_time_limit: true, ..Draft::default() };
    let metadata = Metadata::read(package, &mut draft)?;
    let mut reader = Reader { package, importer, metadata, draft };
    reader.read_programs()?;
    let generated = reader.with_generated_cases()?;
    let mut reader = Reader { package: generated.as_ref().unwrap_or(package), ..reader };
    let data = reader.read_data()?;
    let plan = if !reader.metadata.is_scoring {
        reader.plan_pass_fail(&data)?
    } else if reader.metadata.is_legacy || data.has_legacy_grading() {
        reader.plan_by_graders(&data)?
    } else {
        reader.plan_by_groups(&data)?
    };
    let paths = reader.add_tests(&data, &plan)?;
    reader.read_submissions(&paths, &plan)?;
    reader.name_solution_files();
    reader.read_statements()?;

    let mut others: Vec<_> = package.list("")?.into_iter().map(|entry| entry.name).collect();
    others.retain(|name| !KNOWN.contains(&name.as_str()) && !name.starts_with("problem."));
    others.retain(|name| name != "generators" || reader.draft.generators.is_empty());
    reader.note_left_out(&others);
    Ok(reader.draft)
}

impl Reader<'_> {
    /// Whether a test is more than one output, so that it needs no answer file.
    fn is_dialogue(&self) -> bool {
        self.metadata.is_interactive || self.draft.passes.is_some()
    }

    fn note_left_out(&mut self, names: &[String]) {
        if !names.is_empty() {
            let names = text::shortened(&names.join(", "), 600);
            self.draft.notes.push(msg!("import-left-out", names));
        }
    }
}
