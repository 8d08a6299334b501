//! Validators, the grader and included files.

use super::Reader;
use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_SOURCE;
use crate::model::problem::SOLUTION;
use crate::model::{Entry, Result, msg};
use crate::packages::extras::ACCEPTS_ALL;
use crate::packages::import::draft::{Draft, Expected, Program, mentions};
use crate::packages::import::package::LazyFile;
use crate::packages::paths::{has_extension, joined};

/// How an included driver shows that it runs the submission in a process of its own.
const SIGNS_OF_FORKING: [&str; 3] = ["fork(", "import subprocess", "import multiprocessing"];

/// The words with which Python, JavaScript, Rust and C bring in another file.
const LOADING: [&str; 7] =
    ["import", "from", "import_module", "__import__", "require", "mod", "include"];

/// Agon's name for one of the format's languages. It may still be one that Agon does not know.
pub fn language(code: &str) -> &str {
    match code {
        "python3" | "python3numpy" => "python",
        "cppgmp" => "cpp",
        code => code,
    }
}

/// Whether a line of this source brings in a module or a file of this name.
fn loads(source: &str, name: &str) -> bool {
    source.lines().any(|line| {
        // In `from math import gcd`, only `math` is a module.
        let line =
            line.split(" import ").next().filter(|start| start.contains("from ")).unwrap_or(line);
        let words: Vec<_> =
            line.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).collect();
        words.contains(&name)
            && !line.contains('<')
            && LOADING.iter().any(|word| words.contains(word))
    })
}

impl Reader<'_> {
    /// With its constants filled in, and its files' endings as Agon reads them.
    pub(super) fn program(&self, path: &str) -> Result<Program> {
        self.with_constants(Program::read(self.package, path)?)
    }

    pub(super) fn with_constants(&self, mut program: Program) -> Result<Program> {
        program.files.retain(|(name, _)| !name.starts_with('-') && !name.contains("/-"));
        for (name, content) in &mut program.files {
            let head = content.head(100)?;
            let is_python2 = head.starts_with(b"#!")
                && String::from_utf8_lossy(&head)
                    .lines()
                    .take(1)
                    .any(|line| line.contains("python2"));
            match name.rsplit_once('.') {
                Some((stem, "C")) => *name = format!("{stem}.cpp"),
                Some((stem, "py3")) => *name = format!("{stem}.py"),
                Some((stem, "py")) if is_python2 => *name = format!("{stem}.py2"),
                _ => {}
            }
            if self.metadata.has_constants()
                && content.size() <= MAX_SOURCE.0
                && let Ok(text) = String::from_utf8(content.head(MAX_SOURCE.0)?)
                && text.contains("{{")
            {
                *content = LazyFile::of(self.metadata.substitute(&text, "{{", "}}"));
            }
        }
        Ok(program)
    }

    /// Each file or folder in `folder`, but for notes, templates and headers that lie beside them.
    fn programs_in(&self, folder: &str) -> Result<Vec<Program>> {
        let is_other_file = |name: &str| {
            name.starts_with('-') || has_extension(name, &["", "md", "txt", "template", "h", "hpp"])
        };
        let mut headers = Vec::new();
        for name in self.package.files_in(folder)? {
            if extension(&name).starts_with('h') {
                headers.extend(self.program(&joined(folder, &name))?.files);
            }
        }
        let entries = self.package.list(folder)?;
        let mut programs = Vec::new();
        for entry in entries.iter().filter(|entry| entry.is_folder || !is_other_file(&entry.name)) {
            let mut program = self.program(&joined(folder, &entry.name))?;
            if !entry.is_folder && mentions(&program.files, &["#include"]) {
                program.files.extend(headers.iter().cloned());
            }
            programs.extend((!program.files.is_empty()).then_some(program));
        }
        Ok(programs)
    }

    pub(super) fn only_program_in(&self, folder: &str) -> Result<Option<Program>> {
        let mut programs = self.programs_in(folder)?;
        match programs.len() {
            0 | 1 => Ok(programs.pop()),
            _ => Err(self.package.error(folder, msg!("icpc-several-programs"))),
        }
    }

    fn read_input_validators(&mut self, folder: &str) -> Result<()> {
        for validator in self.programs_in(folder)? {
            // What Agon's export writes for want of a validator vouches for no input.
            if validator.files[0].1.head(ACCEPTS_ALL.len() as u64 + 1)? != ACCEPTS_ALL.as_bytes() {
                self.draft.validators.push(validator);
            }
        }
        for name in self.package.files_in(folder)? {
            let start = || self.package.file(&joined(folder, &name))?.head(4);
            if extension(&name).is_empty()
                && matches!(start()?[..], [b'#', b'!', ..] | [0x7f, b'E', b'L', b'F'])
            {
                self.draft.notes.push(msg!("import-validator-left-out", name));
                self.draft.validators_left_out.push(name);
            }
        }
        Ok(())
    }

    pub(super) fn read_programs(&mut self) -> Result<()> {
        if !self.package.list("static_validator")?.is_empty() {
            return Err(self.package.error("static_validator", msg!("icpc-static-validator")));
        }
        for folder in ["input_validators", "input_format_validators"] {
            self.read_input_validators(folder)?;
        }
        let judging = self.output_validator()?;
        if self.metadata.is_interactive {
            self.draft.interactor = judging;
        } else {
            self.draft.checker = judging;
        }
        self.read_included()
    }

    fn output_validator(&mut self) -> Result<Option<Program>> {
        let entries = self.package.list("output_validator")?;
        if self.metadata.is_legacy && !self.metadata.is_custom {
            for folder in ["output_validator", "output_validators"] {
                if self.package.list(folder).is_ok_and(|files| !files.is_empty()) {
                    self.draft.notes.push(msg!("icpc-validator-unused", folder));
                }
            }
            return Ok(None);
        }
        let found = match &entries[..] {
            [] => self.only_program_in("output_validators")?,
            [only] if only.is_folder => self.only_program_in("output_validator")?,
            _ => Some(self.program("output_validator")?),
        };
        if found.is_none() && self.metadata.is_custom {
            return Err(self.package.error("problem.yaml", msg!("icpc-validator-missing")));
        }
        Ok(found)
    }

    /// In the format a submission keeps its file's name, so a driver may load it by the name that
    /// the accepted ones have.
    pub(super) fn name_solution_files(&mut self) {
        let Draft { solutions, files, solution_files, .. } = &mut self.draft;
        let accepted = solutions.iter().filter(|one| one.expected == Expected::default());
        for (name, _) in accepted.flat_map(|solution| &solution.program.files) {
            let is_alike = |other: &str| extension(other) == extension(name);
            let mut drivers =
                files.iter().filter(|(path, _)| path.starts_with("include/") && is_alike(path));
            let is_candidate = !solution_files.iter().any(|known| is_alike(known))
                && !name.contains('/')
                && stem(name) != SOLUTION
                && drivers.clone().all(|(path, _)| stem(path) != stem(name));
            let loads_it = |(_, driver): (_, &LazyFile)| {
                driver.text(MAX_SOURCE).is_ok_and(|text| loads(&text, stem(name)))
            };
            if is_candidate && drivers.any(loads_it) {
                solution_files.push(name.clone());
            }
        }
    }

    fn read_included(&mut self) -> Result<()> {
        let mut left_out = Vec::new();
        let folders = self.package.list("include")?;
        for entry in &folders {
            let path = format!("include/{}", entry.name);
            let name = language(&entry.name);
            let is_same_language =
                |other: &Entry| other.name != entry.name && language(&other.name) == name;
            let is_variant = ["python3numpy", "cppgmp"].contains(&entry.name.as_str())
                && folders.iter().any(is_same_language);
            let is_known =
                name == "default" || self.importer.context.languages().named(name).is_ok();
            if !entry.is_folder || is_variant || !is_known {
                left_out.push(path);
                continue;
            }
            let files = self.program(&path)?.files;
            if !self.draft.processes && mentions(&files, &SIGNS_OF_FORKING) {
                self.draft.processes = true;
                self.draft.notes.push(msg!("icpc-processes", folder = path));
            }
            for (file, content) in files {
                self.draft.files.insert(format!("include/{name}/{file}"), content);
            }
        }
        self.note_left_out(&left_out);
        Ok(())
    }
}
