//! Reads `problem.toml`, finds what lies beside it, and checks that the whole can be judged.

use super::build_options::{self, standards_by_file};
use super::{Value, bounds, calls, overrides, subtasks, task_type};
use crate::model::file_name::{extension, stem};
use crate::model::input_picture::Part;
use crate::model::limits::DEFAULT_OUTPUT_LIMIT;
use crate::model::problem::MANIFEST;
use crate::model::units::{parse_duration, parse_size};
use crate::model::{Call, Error, Folder, Input, Problem, Result, Rules, msg};

const HARDEST: usize = 5;

#[rustfmt::skip]
const KEYS: [&str; 42] = [
    "title", "time_limit", "memory_limit", "output_limit", "max_score", "compare", "tolerance",
    "binary", "checker", "interactor", "validator", "generators", "protocol", "input_file",
    "output_file", "standard_streams", "output_only", "feedback", "generate", "scoring", "bounds",
    "subtask", "override", "max_passes", "processes", "exact_time_limit", "strict",
    "channel", "instances", "full_points", "macros", "online_judge", "standard", "standard_of",
    "solution_file", "validators_left_out", "handout", "stress", "python", "topics", "difficulty",
    "picture",
];

impl Problem {
    /// Reads the problem in a folder, and checks that it can be judged. No program is run.
    pub fn load(folder: Folder) -> Result<Self> {
        let manifest = Value::read(&folder, MANIFEST)?;
        manifest.allow(&KEYS)?;
        let title = manifest.require("title", "\"Sum\"")?.localized()?;
        let rules = rules(&manifest)?;
        let intended_score = manifest.optional("max_score", Value::number)?.unwrap_or(100.0);
        let bounds = manifest.or_default("bounds", bounds::declare)?;
        let (groups, tests) = subtasks::read(&folder, &manifest, &bounds, intended_score)?;
        let includes = folder.list("include")?.into_iter().filter(|entry| entry.is_folder);
        let mut problem = Self {
            id: folder.name(),
            binary: manifest.or_default("binary", Value::flag)?,
            validators: validators(&folder, &manifest)?,
            validators_left_out: manifest.or_default("validators_left_out", |names| {
                names.items().iter().map(Value::text).collect()
            })?,
            task: task_type::read(&folder, &manifest)?,
            reference: calls::find(&folder, "solutions", "reference")?,
            graders: folder.files_in("graders")?,
            includes: includes.map(|entry| entry.name).collect(),
            build_options: build_options::read(&manifest)?,
            standard_of: manifest
                .or_default("standard_of", |table| standards_by_file(&folder, table))?,
            solution_files: manifest.or_default("solution_file", |names| {
                names.items().iter().map(source_name).collect()
            })?,
            processes: manifest.or_default("processes", Value::flag)?,
            strict: manifest.optional("strict", Value::flag)?.unwrap_or(true),
            is_handout: manifest.or_default("handout", Value::flag)?,
            spare_calls: manifest
                .or_default("stress", |lines| spare_calls(&folder, &manifest, lines))?,
            prefers_pypy: manifest
                .or_default("python", |name| name.choice(&[("python", false), ("pypy", true)]))?,
            topics: manifest
                .or_default("topics", |names| names.items().iter().map(Value::text).collect())?,
            difficulty: manifest.optional("difficulty", |level| level.count(HARDEST))?,
            picture: manifest.or_default("picture", picture)?,
            title,
            folder,
            rules,
            intended_score,
            bounds,
            groups,
            tests,
            own_cases: Vec::new(),
            own_sources: Vec::new(),
        };
        overrides::apply(&mut problem, &manifest)?;
        require_usable_streams(&problem, &manifest)?;
        require_answers(&problem)?;
        Ok(problem)
    }
}

fn spare_calls(folder: &Folder, manifest: &Value, lines: &Value) -> Result<Vec<Call>> {
    let generators = calls::generators_folder(manifest)?;
    let mut calls = Vec::new();
    for line in lines.items() {
        // Seeds are chosen later, so one call of each line is enough.
        calls.extend(calls::generator_calls(folder, &generators, line)?.into_iter().next());
    }
    Ok(calls)
}

fn picture(list: &Value) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for item in list.items() {
        let text = item.text()?;
        let part = Part::parse(&text, &parts);
        parts.push(part.ok_or_else(|| item.error(msg!("picture-bad-part", text)))?);
    }
    Ok(parts)
}

fn validators(folder: &Folder, manifest: &Value) -> Result<Vec<Call>> {
    match manifest.get("validator") {
        Some(named) => named.items().iter().map(|one| calls::named(folder, one)).collect(),
        None => Ok(Vec::from_iter(calls::find(folder, "", "validator")?)),
    }
}

/// An interactor talks through the standard streams, and outputs that are handed in run nothing.
fn require_usable_streams(problem: &Problem, manifest: &Value) -> Result<()> {
    let Problem { rules, .. } = problem;
    if problem.is_interactive() {
        manifest.refuse("input_file", "interactor")?;
        manifest.refuse("output_file", "interactor")?;
    }
    if rules.output_only && (problem.is_interactive() || problem.has_graders()) {
        let other = if problem.is_interactive() { "interactor" } else { "graders/" };
        manifest.refuse("output_only", other)?;
    }
    if rules.output_only {
        manifest.refuse("max_passes", "output_only")?;
    }
    if rules.output_file == rules.input_file {
        manifest.refuse("output_file", "input_file")?;
    }
    Ok(())
}

fn require_answers(problem: &Problem) -> Result<()> {
    if problem.reference.is_some() || problem.task.is_dialogue() || problem.is_handout {
        return Ok(());
    }
    let unanswered = problem.tests.iter().position(|test| test.answer.is_none());
    let Some(index) = unanswered else { return Ok(()) };
    let message = match &problem.tests[index].input {
        Input::Stored(file) => msg!("answer-missing", name = stem(file)),
        Input::Generated(_) => msg!("reference-missing"),
    };
    Err(Error::user(message).in_file(&problem.folder.path_of(problem.file_of(index))))
}

fn rules(manifest: &Value) -> Result<Rules> {
    Ok(Rules {
        time_limit: manifest.require("time_limit", "\"1s\"")?.parsed(parse_duration)?,
        memory_limit: manifest.require("memory_limit", "\"256MiB\"")?.parsed(parse_size)?,
        output_limit: manifest
            .optional("output_limit", |limit| limit.parsed(parse_size))?
            .unwrap_or(DEFAULT_OUTPUT_LIMIT),
        input_file: manifest.optional("input_file", file_name)?,
        output_file: manifest.optional("output_file", file_name)?,
        standard_streams: manifest.or_default("standard_streams", Value::flag)?,
        output_only: manifest.or_default("output_only", Value::flag)?,
        exam: manifest
            .or_default("feedback", |value| value.choice(&[("full", false), ("exam", true)]))?,
        exact_time_limit: manifest.or_default("exact_time_limit", Value::flag)?,
    })
}

fn file_name(value: &Value) -> Result<String> {
    let name = value.text()?;
    let is_plain = !name.starts_with(['.', '*']) && !name.contains(['/', '\\', '\0']);
    if !is_plain || !(1..=200).contains(&name.len()) {
        return Err(value.error(msg!("file-name-bad", name)));
    }
    Ok(name)
}

/// It reaches a compiler's command line, where it must not pass for a flag.
fn source_name(value: &Value) -> Result<String> {
    let name = file_name(value)?;
    if name.starts_with(['-', '@']) || extension(&name).is_empty() {
        return Err(value.error(msg!("solution-file-bad", name)));
    }
    Ok(name)
}
