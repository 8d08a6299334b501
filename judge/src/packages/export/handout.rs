//! A problem's folder for students: what it takes to read it, start it and try its samples.
//!
//! Every file and key is chosen by name, so that nothing secret comes along by default.

use std::collections::BTreeSet;

use toml::{Table, Value as Toml};

use super::Exporter;
use crate::load::{Value, overrides};
use crate::model::directives::HeaderName;
use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_SOURCE;
use crate::model::problem::MANIFEST;
use crate::model::{Call, Error, Input, Locale, Problem, Result, msg};
use crate::packages::paths::{folder_of, is_header, joined};

#[rustfmt::skip]
const PUBLIC_KEYS: [&str; 30] = [
    "format", "title", "time_limit", "memory_limit", "output_limit", "max_score", "compare",
    "tolerance", "binary", "protocol", "input_file", "output_file", "standard_streams",
    "output_only", "feedback", "scoring", "bounds", "max_passes", "processes", "exact_time_limit",
    "channel", "instances", "full_points", "macros", "online_judge", "standard", "solution_file",
    "python", "difficulty", "picture",
];
const PUBLIC_SUBTASK_KEYS: [&str; 6] = ["name", "points", "about", "bounds", "needs", "scoring"];
const PUBLIC_OVERRIDE_KEYS: [&str; 3] = ["compare", "checker_args", "args"];

impl Exporter<'_> {
    pub(super) fn handout(&mut self) -> Result<()> {
        let problem = self.problem;
        let translated = Locale::ALL.map(|locale| format!("statement.{}.md", locale.code()));
        for file in translated.iter().map(String::as_str).chain(["statement.md"]) {
            if problem.folder.has_file(file) {
                self.copy_file(file, file)?;
            }
        }
        for folder in ["graders", "include", "attachments"] {
            for name in problem.folder.files_below(folder)? {
                let path = joined(folder, &name);
                if leads_to_secrets(problem, &path) {
                    self.notes.push(msg!("export-link-left-out", name = path));
                } else {
                    self.copy_file(&path, &path)?;
                }
            }
        }
        if !problem.folder.files_below("graders")?.is_empty() {
            self.notes.push(msg!("export-handout-program", name = "graders/"));
        }
        self.add_open_tests()?;
        let mut manifest = self.public_manifest()?;
        let programs =
            [("checker", problem.task.checker()), ("interactor", problem.task.interactor())];
        for (role, call) in programs.into_iter().filter_map(|(role, call)| Some((role, call?))) {
            self.add_judging_program(role, call, &mut manifest)?;
        }
        self.package.add(MANIFEST, manifest.to_string());
        Ok(())
    }

    /// The samples, and the inputs of an output-only task.
    fn add_open_tests(&mut self) -> Result<()> {
        for (source, test) in self.problem.tests.iter().zip(&self.suite.tests) {
            if let (0, Input::Stored(file)) = (test.group, &source.input) {
                let path = &file[..file.len() - extension(file).len() - 1];
                self.package.stored(format!("{path}.in"), &test.input);
                self.package.stored(format!("{path}.out"), &test.answer);
                for (name, content) in &test.files {
                    self.package.stored(format!("{path}.files/{name}"), content);
                }
                for (own, ending) in [(Some(file), "in"), (source.answer.as_ref(), "out")] {
                    let shown = own.map(|own| format!("{own}.shown"));
                    if let Some(shown) = shown.filter(|shown| self.problem.folder.has_file(shown)) {
                        self.copy_file(&shown, &format!("{path}.{ending}.shown"))?;
                        let name = format!("{path}.{ending}");
                        self.notes.push(msg!("export-handout-program", name));
                    }
                }
            } else {
                self.package.stored(format!("tests/{}.in", test.name), &test.input);
            }
        }
        Ok(())
    }

    fn public_manifest(&self) -> Result<Table> {
        let folder = &self.problem.folder;
        let whole = folder.read_text(MANIFEST)?.parse::<Table>().map_err(|cause| {
            Error::user(msg!("export-manifest-unreadable", cause))
                .in_file(&folder.path_of(MANIFEST))
        })?;
        let tables = |key: &str| match whole.get(key) {
            Some(Toml::Array(list)) => list.iter().filter_map(Toml::as_table).collect(),
            one => Vec::from_iter(one.and_then(Toml::as_table)),
        };
        let mut manifest = only(&whole, &PUBLIC_KEYS);
        manifest.insert("handout".to_owned(), true.into());
        let mut subtasks = Vec::new();
        for (table, subtask) in tables("subtask").into_iter().zip(self.problem.subtasks()) {
            let mut public = only(table, &PUBLIC_SUBTASK_KEYS);
            if self.problem.rules.output_only {
                let names = subtask.tests.iter().map(|&test| self.problem.tests[test].name.clone());
                public.insert("tests".to_owned(), Vec::from_iter(names).into());
            }
            subtasks.push(public);
        }
        let read = Value::read(folder, MANIFEST)?;
        let mut for_samples = Vec::new();
        for (table, read) in
            tables("override").into_iter().zip(read.get("override").map_or(&[][..], Value::items))
        {
            let matching = overrides::matching(read, &self.problem.tests)?.into_iter();
            let samples =
                matching.map(|test| &self.problem.tests[test]).filter(|test| test.group == 0);
            let names: Vec<_> = samples.map(|test| test.name.clone()).collect();
            let mut public = only(table, &PUBLIC_OVERRIDE_KEYS);
            if !names.is_empty() && !public.is_empty() {
                public.insert("tests".to_owned(), names.into());
                for_samples.push(public);
            }
        }
        for (key, tables) in [("subtask", subtasks), ("override", for_samples)] {
            manifest.extend((!tables.is_empty()).then(|| (key.to_owned(), tables.into())));
        }
        Ok(manifest)
    }

    /// Without it, the samples could not be judged.
    fn add_judging_program(&mut self, role: &str, call: &Call, manifest: &mut Table) -> Result<()> {
        let is_one_file = self.problem.folder.has_file(&call.file);
        let path =
            if is_one_file { format!("{role}.{}", extension(&call.file)) } else { role.to_owned() };
        if is_one_file {
            self.copy_file(&call.file, &path)?;
            self.add_headers_of(&call.file)?;
        } else {
            self.copy_folder(&call.file, &path)?;
        }
        let words = [&path].into_iter().chain(&call.args).map(String::as_str);
        manifest.insert(role.to_owned(), shlex::try_join(words).unwrap_or_default().into());
        if let Some(standards) = self.problem.standard_of.get(&call.file)
            && let Toml::Table(table) = manifest.entry("standard_of").or_insert(Table::new().into())
        {
            table.insert(path.clone(), standards.clone().into());
        }
        self.notes.push(msg!("export-handout-program", name = path));
        Ok(())
    }

    /// Only those that it includes, since another may hold a part of the solution.
    fn add_headers_of(&mut self, source: &str) -> Result<()> {
        let folder = &self.problem.folder;
        let mut ahead = vec![source.to_owned()];
        let mut copied = BTreeSet::new();
        while let Some(file) = ahead.pop() {
            for header in HeaderName::all_in(&folder.read(&file, MAX_SOURCE)?) {
                let name = header.path();
                let places = [joined(folder_of(source), name), name.to_owned()];
                let found = places.into_iter().find(|place| folder.has_file(place));
                if let Some(place) = found.filter(|_| is_header(name) && !name.contains('/'))
                    && copied.insert(name.to_owned())
                {
                    self.copy_file(&place, name)?;
                    self.notes.extend(
                        (stem(name) != "testlib").then(|| msg!("export-handout-program", name)),
                    );
                    ahead.push(place);
                }
            }
        }
        Ok(())
    }

    fn copy_file(&mut self, from: &str, to: &str) -> Result<()> {
        let content = self.context.store().put(self.problem.folder.open(from)?)?;
        self.package.stored(to.to_owned(), &content);
        Ok(())
    }
}

fn only(table: &Table, keys: &[&str]) -> Table {
    let kept = table.iter().filter(|(key, _)| keys.contains(&key.as_str()));
    kept.map(|(key, value)| (key.clone(), value.clone())).collect()
}

/// Whether a file is a link into the tests, the generators or the solutions.
fn leads_to_secrets(problem: &Problem, file: &str) -> bool {
    let real = |name: &str| problem.folder.disk_path()?.join(name).canonicalize().ok();
    let secrets = ["tests", "generators", "solutions"].into_iter().filter_map(real);
    real(file).is_some_and(|file| secrets.into_iter().any(|secret| file.starts_with(secret)))
}
