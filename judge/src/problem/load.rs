//! Reads `problem.toml`, finds what lies beside it, and checks that the whole can be judged.

use super::build_options::{BuildOptions, standards_by_file};
use super::{Channel, Compare, Input, Problem, Protocol, Rules, bounds, calls, subtasks};
use crate::check::icpc;
use crate::config::Value;
use crate::message::msg;
use crate::{Error, Folder, Result, parse_duration, parse_size};

pub const MANIFEST: &str = "problem.toml";
const MAX_PASSES: usize = 1000;
pub const MAX_INSTANCES: usize = 16;

#[rustfmt::skip]
const KEYS: [&str; 35] = [
    "title", "time_limit", "memory_limit", "output_limit", "max_score", "compare", "tolerance",
    "binary", "checker", "interactor", "validator", "generators", "protocol", "input_file",
    "output_file", "standard_streams", "output_only", "feedback", "generate", "scoring", "bounds",
    "subtask", "override", "max_passes", "processes", "exact_time_limit", "strict",
    "channel", "instances", "full_points", "macros", "online_judge", "standard", "standard_of",
    "solution_file",
];

impl Problem {
    pub fn load(folder: Folder) -> Result<Self> {
        let manifest = Value::read(&folder, MANIFEST)?;
        manifest.allow(&KEYS)?;
        let title = manifest.require("title", "\"Sum\"")?.localized()?;
        let rules = rules(&manifest)?;
        let bounds = manifest.or_default("bounds", bounds::declare)?;
        let (groups, tests) = subtasks::read(&folder, &manifest, &bounds, rules.max_score)?;
        let mut validators = match manifest.get("validator") {
            Some(named) => {
                named.items().iter().map(|one| calls::named(&folder, one)).collect::<Result<_>>()?
            }
            None => Vec::from_iter(calls::find(&folder, "", "validator")?),
        }
        .into_iter();
        let includes = folder.list("include")?.into_iter().filter(|entry| entry.is_folder);
        let mut problem = Self {
            id: folder.name(),
            binary: manifest.or_default("binary", Value::flag)?,
            checker: calls::program(&folder, &manifest, "checker")?,
            interactor: calls::program(&folder, &manifest, "interactor")?,
            validator: validators.next(),
            more_validators: validators.collect(),
            reference: calls::find(&folder, "solutions", "reference")?,
            graders: folder.files_in("graders")?,
            includes: includes.map(|entry| entry.name).collect(),
            build_options: BuildOptions::read(&manifest)?,
            standard_of: manifest
                .or_default("standard_of", |table| standards_by_file(&folder, table))?,
            solution_files: manifest.or_default("solution_file", |names| {
                names.items().iter().map(source_name).collect()
            })?,
            processes: manifest.or_default("processes", Value::flag)?,
            strict: manifest.optional("strict", Value::flag)?.unwrap_or(true),
            title,
            folder,
            rules,
            bounds,
            groups,
            tests,
        };
        problem.read_overrides(&manifest)?;
        problem.refuse_conflicts(&manifest)?;
        problem.require_answers()?;
        Ok(problem)
    }

    /// A setting that would be ignored could hide a verdict that the coach did not intend.
    fn refuse_conflicts(&self, manifest: &Value) -> Result<()> {
        let conflicts = [
            ("compare", self.checker.is_some(), "checker"),
            ("compare", self.is_interactive(), "interactor"),
            ("input_file", self.is_interactive(), "interactor"),
            ("output_file", self.is_interactive(), "interactor"),
            ("output_only", self.rules.output_only && self.is_interactive(), "interactor"),
            ("output_only", self.rules.output_only && self.has_graders(), "graders/"),
            (
                "protocol",
                self.rules.protocol != Protocol::Testlib
                    && self.is_interactive()
                    && self.checker.is_some(),
                "checker + interactor",
            ),
            ("max_passes", self.rules.output_only, "output_only"),
            ("full_points", self.rules.protocol != Protocol::Testlib, "protocol"),
            ("output_file", self.rules.output_file == self.rules.input_file, "input_file"),
        ];
        for (key, conflicts, other) in conflicts {
            if let Some(value) = manifest.get(key).filter(|_| conflicts) {
                return Err(value.error(msg!("key-conflicts", key = key, other = other)));
            }
        }
        let has_manager = self.rules.protocol == Protocol::Cms && self.is_interactive();
        for key in ["channel", "instances"] {
            if let Some(value) = manifest.get(key).filter(|_| !has_manager) {
                return Err(value.error(msg!("key-needs-manager", key = key)));
            }
        }
        let can_ask = self.rules.protocol == Protocol::Icpc
            && (self.checker.is_some() || self.is_interactive());
        match manifest.get("max_passes") {
            Some(passes) if !can_ask => Err(passes.error(msg!("passes-need-icpc"))),
            _ => Ok(()),
        }
    }

    fn require_answers(&self) -> Result<()> {
        if self.reference.is_some() || self.is_dialogue() {
            return Ok(());
        }
        let Some(index) = self.tests.iter().position(|test| test.answer.is_none()) else {
            return Ok(());
        };
        let message = match &self.tests[index].input {
            Input::Stored(file) => msg!("answer-missing", name = calls::stem(file)),
            Input::Generated(_) => msg!("reference-missing"),
        };
        Err(Error::user(message).in_file(&self.folder.path_of(self.file_of(index))))
    }
}

fn rules(manifest: &Value) -> Result<Rules> {
    let protocols =
        [("testlib", Protocol::Testlib), ("icpc", Protocol::Icpc), ("cms", Protocol::Cms)];
    Ok(Rules {
        time_limit: manifest.require("time_limit", "\"1s\"")?.parsed(parse_duration)?,
        memory_limit: manifest.require("memory_limit", "\"256MiB\"")?.parsed(parse_size)?,
        output_limit: manifest
            .optional("output_limit", |limit| limit.parsed(parse_size))?
            .unwrap_or(super::DEFAULT_OUTPUT_LIMIT),
        input_file: manifest.optional("input_file", file_name)?,
        output_file: manifest.optional("output_file", file_name)?,
        standard_streams: manifest.or_default("standard_streams", Value::flag)?,
        output_only: manifest.or_default("output_only", Value::flag)?,
        exam: manifest
            .or_default("feedback", |value| value.choice(&[("full", false), ("exam", true)]))?,
        max_score: manifest.optional("max_score", Value::number)?.unwrap_or(100.0),
        compare: compare(manifest)?,
        protocol: manifest
            .optional("protocol", |value| value.choice(&protocols))?
            .unwrap_or(Protocol::Testlib),
        exact_time_limit: manifest.or_default("exact_time_limit", Value::flag)?,
        passes: manifest.optional("max_passes", |passes| passes.count(MAX_PASSES))?.unwrap_or(1),
        channel: manifest.or_default("channel", |value| value.choice(&Channel::NAMES))?,
        instances: manifest.optional("instances", |count| count.count(MAX_INSTANCES))?.unwrap_or(1),
        full_points: manifest.optional("full_points", Value::number)?.unwrap_or(1.0),
    })
}

pub(super) fn compare(manifest: &Value) -> Result<Compare> {
    let floats = Compare::Floats {
        tolerance: manifest.optional("tolerance", Value::number)?.unwrap_or(1e-6),
    };
    let choices = [
        ("tokens", Compare::Tokens),
        ("case-insensitive", Compare::CaseInsensitive),
        ("lines", Compare::Lines),
        ("exact", Compare::Exact),
        ("floats", floats),
        ("icpc", Compare::Icpc(icpc::Flags::default())),
    ];
    let compare =
        manifest.or_default("compare", |value| match value.text()?.strip_prefix("icpc ") {
            Some(flags) => {
                value.parsed(|_| icpc::Flags::parse(flags.split_whitespace())).map(Compare::Icpc)
            }
            None => value.choice(&choices),
        })?;
    match manifest.get("tolerance") {
        Some(tolerance) if compare != floats => {
            Err(tolerance.error(msg!("tolerance-needs-floats")))
        }
        _ => Ok(compare),
    }
}

fn file_name(value: &Value) -> Result<String> {
    let name = value.text()?;
    if name.is_empty()
        || name.len() > 200
        || name.starts_with(['.', '*'])
        || name.contains(['/', '\\', '\0'])
    {
        return Err(value.error(msg!("file-name-bad", name = name)));
    }
    Ok(name)
}

/// It reaches a compiler's command line, where it must not pass for a flag.
fn source_name(value: &Value) -> Result<String> {
    let name = file_name(value)?;
    if name.starts_with(['-', '@']) || calls::extension(&name).is_empty() {
        return Err(value.error(msg!("solution-file-bad", name = name)));
    }
    Ok(name)
}
