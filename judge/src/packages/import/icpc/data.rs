//! Reads `data/` as a tree of groups and test cases, each with its settings.

use std::collections::{BTreeSet, HashSet};

use super::Reader;
use super::metadata::{note_unknown, optional_words};
use crate::load::Value;
use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_TESTS;
use crate::model::{Compare, Error, Flags, Message, Result, msg};
use crate::packages::import::draft::{Program, Test};
use crate::packages::import::package::LazyFile;
use crate::packages::paths::{folder_of, joined};

const MAX_DEPTH: usize = 8;
const SETTINGS_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const LEGACY_GRADING: [&str; 6] =
    ["on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range"];
#[rustfmt::skip]
const KEYS: [&str; 16] = [
    "max_score", "score_aggregation", "require_pass", "scoring", "args", "input_validator_args",
    "output_validator_args", "input_validator_flags", "output_validator_flags", "input_visualizer_args",
    "output_visualizer_args", "visualizer_args", "full_feedback", "hint", "description", "static_validator_args",
];

pub struct Group {
    /// From `data/`.
    pub path: String,
    pub settings: Settings,
    /// In the order of judging. No group is empty.
    pub items: Vec<Item>,
}

pub enum Item {
    Case(Box<Case>),
    Group(Group),
}

pub struct Case {
    /// From `data/`, without `.in`.
    pub path: String,
    pub test: Test,
    /// For each input validator.
    pub validator_args: Vec<Vec<String>>,
}

/// The settings files from `data/` down, where each has one.
#[derive(Clone, Default)]
pub struct Settings(Vec<Option<Value>>);

impl Settings {
    pub fn file(&self) -> Option<&Value> {
        self.0.last()?.as_ref()
    }

    pub fn own(&self, key: &str) -> Option<&Value> {
        self.file()?.get(key)
    }

    /// The nearest that gives it.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.0.iter().rev().flatten().find_map(|file| file.get(key))
    }
}

impl Group {
    pub fn groups(&self) -> impl Iterator<Item = &Self> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Group(group) = item { Some(group) } else { None })
    }

    pub fn child(&self, path: &str) -> Option<&Self> {
        self.groups().find(|group| group.path == path)
    }

    pub fn cases(&self) -> Vec<&Case> {
        let each = self.items.iter().flat_map(|item| match item {
            Item::Case(case) => vec![&**case],
            Item::Group(group) => group.cases(),
        });
        each.collect()
    }

    /// Itself, and all that are below it.
    pub fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.groups().flat_map(Self::descendants)).collect()
    }

    /// Packages of the draft versions may still be graded as legacy ones are.
    pub fn has_legacy_grading(&self) -> bool {
        let mut settings = self.descendants().into_iter().map(|group| &group.settings);
        settings.any(|settings| LEGACY_GRADING.iter().any(|key| settings.own(key).is_some()))
    }
}

/// What has been seen of `data/` so far.
#[derive(Default)]
struct Progress {
    entries: usize,
    left_out: BTreeSet<String>,
}

impl Reader<'_> {
    pub(super) fn read_data(&mut self) -> Result<Group> {
        let mut progress = Progress::default();
        let data = self.group("", &Settings::default(), &mut progress)?;
        if data.child("secret").is_none() {
            // Judging on the samples, where there should be more, could give a false AC.
            let has_more = self.metadata.is_scoring || self.package.has_folder("generators");
            if data.items.is_empty() || has_more {
                return Err(self.package.error("data/secret", msg!("icpc-no-tests")));
            }
            self.draft.notes.push(msg!("icpc-only-samples"));
        }
        self.note_left_out(&Vec::from_iter(progress.left_out));
        Ok(data)
    }

    /// An error about a group, in its settings file if it has one.
    pub(super) fn refusal(&self, group: &Group, message: Message) -> Error {
        match group.settings.file() {
            Some(file) => file.error(message),
            None => self.package.error(&format!("data/{}", group.path), message),
        }
    }

    pub(super) fn unsupported(&self, group: &Group) -> Error {
        self.refusal(group, msg!("icpc-scoring-unsupported"))
    }

    fn settings(&mut self, above: &Settings, files: &[String]) -> Result<Settings> {
        let mut own = None;
        if let Some(file) = files.iter().find(|file| self.package.has_file(file)) {
            let text = self.metadata.substitute(&self.package.read_text(file)?, "{{", "}}");
            let yaml = own.insert(Value::parse_yaml(self.package.path_of(file), text)?);
            if let Some(score) = yaml.get("static_validation_score") {
                return Err(score.error(msg!("icpc-static-validator")));
            }
            note_unknown(yaml, &[&KEYS[..], &LEGACY_GRADING].concat(), file, &mut self.draft)?;
        }
        Ok(Settings(above.0.iter().cloned().chain([own]).collect()))
    }

    fn group(&mut self, path: &str, above: &Settings, progress: &mut Progress) -> Result<Group> {
        let folder = joined("data", path);
        let settings = self.settings(above, &SETTINGS_FILES.map(|name| joined(&folder, name)))?;
        let mut entries = self.package.list(&folder)?;
        progress.entries += entries.len();
        if above.0.len() > MAX_DEPTH {
            return Err(self.package.error(&folder, msg!("import-too-deep", limit = MAX_DEPTH)));
        } else if progress.entries > 3 * MAX_TESTS {
            return Err(self.package.error("data", msg!("tests-too-many", limit = MAX_TESTS)));
        }
        entries.retain(|entry| !entry.name.starts_with('-'));
        entries
            .sort_by_key(|entry| entry.name.strip_suffix(".in").unwrap_or(&entry.name).to_owned());
        let cases: HashSet<_> =
            entries.iter().filter_map(|entry| entry.name.strip_suffix(".in")).collect();
        let mut items = Vec::new();
        for entry in &entries {
            let name = entry.name.as_str();
            let inner = joined(path, &entry.name);
            let file = joined("data", &inner);
            let is_judged = !path.is_empty() || matches!(name, "sample" | "secret");
            let ending = extension(name);
            let is_of_case =
                cases.contains(stem(name)) && matches!(&*ending, "ans" | "yaml" | "files");
            let is_shown = path.starts_with("sample")
                && matches!(&*ending, "interaction" | "statement" | "out");
            if SETTINGS_FILES.contains(&name) || (is_judged && is_of_case) {
                continue;
            } else if !is_judged || (entry.is_folder && self.is_working_folder(&file)?) {
                progress.left_out.insert(file);
            } else if entry.is_folder {
                let group = self.group(&inner, &settings, progress)?;
                items.extend((!group.items.is_empty()).then_some(Item::Group(group)));
            } else if let Some(case) = inner.strip_suffix(".in") {
                items.push(Item::Case(Box::new(self.case(case, &settings)?)));
            } else if ending == "ans" || ending == "in" || name.ends_with(".in.txt") {
                // Passing over a test could give a false AC.
                return Err(self.package.error(&file, msg!("icpc-input-missing")));
            } else if ending.is_empty() {
                // It may be a link to a group that is out of reach.
                self.package.file(&file)?;
                progress.left_out.insert(format!("data/**/{name}"));
            } else if !is_shown {
                progress.left_out.insert(format!("data/**/*.{ending}"));
            }
        }
        Ok(Group { path: path.to_owned(), settings, items })
    }

    /// Whether it holds inputs, but no answer and no settings, and lies beside real test cases.
    fn is_working_folder(&self, folder: &str) -> Result<bool> {
        let is_of_group = |file: &String| file.ends_with(".ans") || file.ends_with(".yaml");
        Ok(!self.is_dialogue()
            && folder.matches('/').count() > 1
            && self.package.files_in(folder_of(folder))?.iter().any(|file| file.ends_with(".ans"))
            && !self.package.files_below(folder)?.iter().any(is_of_group))
    }

    /// Unpacked on Windows, a link to another group's test is a file that holds the link's target.
    fn test_file(&mut self, file: &str) -> Result<LazyFile> {
        let content = self.package.file(file)?;
        if (5..300).contains(&content.size())
            && let Ok(target) = String::from_utf8(content.head(300)?)
            && target.starts_with("../")
            && extension(&target) == extension(file)
            && let Ok(linked) = self.package.file(&joined(folder_of(file), &target))
        {
            self.draft.notes.push(msg!("icpc-links-as-text"));
            return Ok(linked);
        }
        Ok(content)
    }

    fn case(&mut self, path: &str, above: &Settings) -> Result<Case> {
        let package = self.package;
        let file = |ending: &str| format!("data/{path}{ending}");
        let settings = self.settings(above, &[file(".yaml")])?;
        let has_answer = package.has_file(&file(".ans"));
        if !has_answer && !self.is_dialogue() {
            return Err(package.error(&file(".in"), msg!("icpc-answer-missing")));
        }
        let answer = has_answer.then(|| self.test_file(&file(".ans"))).transpose()?;
        let mut test = Test::new(path, self.test_file(&file(".in"))?, answer);
        test.is_sample = path.starts_with("sample/");
        for name in package.files_below(&file(".files"))? {
            let ending = format!(".files/{name}");
            test.beside.push((ending.clone(), package.file(&file(&ending))?));
        }
        for (ending, native) in [
            (".in.statement", ".in.shown"),
            (".ans.statement", ".out.shown"),
            (".out", ".out.shown"),
        ] {
            if test.is_sample && package.has_file(&file(ending)) {
                test.beside.push((native.to_owned(), package.file(&file(ending))?));
            }
        }
        test.overrides.args = optional_words(settings.get("args"))?;
        let own = settings.get("output_validator_args").or(settings.get("output_validator_flags"));
        let own_flags =
            own.and_then(|value| if value.is_table() { value.get("flags") } else { Some(value) });
        let flags = [self.metadata.validator_flags.clone(), optional_words(own_flags)?].concat();
        if self.draft.has_judging_program() {
            test.overrides.checker_args = Some(flags);
        } else {
            let flags =
                Flags::parse(flags.iter().map(String::as_str)).map_err(|error| match own {
                    Some(value) => value.locate(error),
                    None => error.in_file(&package.path_of("problem.yaml")),
                })?;
            let is_plain = flags == Flags { case_sensitive: true, ..Flags::default() };
            test.overrides.compare =
                Some(if is_plain { Compare::Tokens } else { Compare::Icpc(flags) });
        }
        let given = settings.get("input_validator_args").or(settings.get("input_validator_flags"));
        let each = self.draft.validators.iter().map(|validator| validator_args(given, validator));
        Ok(Case { path: path.to_owned(), test, validator_args: each.collect::<Result<_>>()? })
    }
}

fn validator_args(given: Option<&Value>, validator: &Program) -> Result<Vec<String>> {
    let is_meant = |name: &str| name == validator.name || name == stem(&validator.name);
    let own = match given {
        Some(table) if table.is_table() => match (table.get("name"), table.get("flags")) {
            (Some(name), flags @ Some(_)) => {
                flags.filter(|_| name.text().is_ok_and(|name| is_meant(&name)))
            }
            _ => table.entries()?.iter().find(|entry| is_meant(&entry.key)),
        },
        given => given,
    };
    optional_words(own)
}
