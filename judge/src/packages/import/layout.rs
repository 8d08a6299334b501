//! Gives everything in a draft its place in the native folder: a safe name, distinct from the
//! others, under which the loader finds the tests in the draft's order.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::draft::{Draft, Program};
use super::package::LazyFile;
use crate::model::file_name::{extension, stem};
use crate::packages::paths::{folder_of, joined, padded};

const MAX_NAME_BYTES: usize = 150;

#[derive(Default)]
pub struct Layout {
    pub subtasks: Vec<String>,
    /// Each test's name, as a report gives it.
    pub tests: Vec<String>,
    pub checker: Option<String>,
    pub interactor: Option<String>,
    pub scorer: Option<String>,
    pub validators: Vec<String>,
    /// Each one's name in a call.
    pub generators: Vec<String>,
    /// Below `solutions/`.
    pub solutions: Vec<String>,
    /// The programs that have standards of their own, by path.
    pub standards: Vec<(String, Vec<String>)>,
    /// All but the two TOML files.
    pub files: BTreeMap<String, LazyFile>,
}

/// Names that differ even where case does not count, each with how often it was wanted.
#[derive(Default)]
pub struct Names(HashMap<String, usize>);

impl Names {
    pub fn besides(taken: &[&str]) -> Self {
        Self(taken.iter().map(|name| ((*name).to_owned(), 1)).collect())
    }

    /// A name like `wanted` that is safe as a file's name and in a pattern.
    pub fn claim(&mut self, wanted: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "._+-".contains(c);
        let mut safe = wanted.replace('/', "-").replace(|c| !is_plain(c), "_");
        while safe.len() > MAX_NAME_BYTES {
            safe.pop();
        }
        let safe = match safe.trim_matches(['.', '-']) {
            "" => "_".to_owned(),
            safe => safe.strip_suffix(".in").map_or(safe.to_owned(), |stem| format!("{stem}-in")),
        };
        let mut name = safe;
        loop {
            let count = self.0.entry(name.to_lowercase()).or_default();
            *count += 1;
            if *count == 1 {
                return name;
            }
            name = format!("{name}-{count}");
        }
    }
}

impl Layout {
    pub fn of(draft: &Draft) -> Self {
        let mut layout = Self { files: draft.files.clone(), ..Self::default() };
        let mut names = Names::besides(&["sample", "samples"]);
        layout.subtasks = draft.subtasks.iter().map(|subtask| names.claim(&subtask.name)).collect();
        layout.place_tests(draft);

        layout.checker = draft.checker.as_ref().map(|program| layout.place(program, "checker"));
        layout.interactor =
            draft.interactor.as_ref().map(|program| layout.place(program, "interactor"));
        layout.scorer = draft.scorer.as_ref().map(|program| layout.place(program, "scorer"));
        let mut names = Names::default();
        for validator in &draft.validators {
            let path = match draft.validators.len() {
                1 => "validator".to_owned(),
                _ => format!("validators/{}", names.claim(stem(&validator.name))),
            };
            let path = layout.place(validator, &path);
            layout.validators.push(path);
        }
        let mut names = Names::default();
        for generator in &draft.generators {
            let name = names.claim(&stem(&generator.name).replace('.', "_"));
            layout.place(generator, &format!("generators/{name}"));
            layout.generators.push(name);
        }
        layout.place_solutions(draft);
        layout
    }

    /// Each lies in the folder of the first subtask that has it.
    fn place_tests(&mut self, draft: &Draft) {
        let mut folder_of_test: Vec<_> =
            draft.tests.iter().map(|test| test.is_sample.then_some("sample")).collect();
        for (subtask, name) in draft.subtasks.iter().zip(&self.subtasks) {
            for &test in &subtask.tests {
                folder_of_test[test].get_or_insert(name);
            }
        }
        let mut folders = BTreeMap::<_, Vec<usize>>::new();
        for (test, folder) in folder_of_test.into_iter().enumerate() {
            folders.entry(folder.unwrap_or_default()).or_default().push(test);
        }
        self.tests = vec![String::new(); draft.tests.len()];
        for (folder, tests) in folders {
            let mut taken = Names::default();
            let names: Vec<_> =
                tests.iter().map(|&test| taken.claim(&draft.tests[test].name)).collect();
            let is_in_order = names.is_sorted_by(|a, b| {
                natord::compare(&format!("{a}.in"), &format!("{b}.in")).is_lt()
            });
            let count = names.len();
            for (number, (name, index)) in (1..).zip(names.into_iter().zip(tests)) {
                let name =
                    if is_in_order { name } else { format!("{}-{name}", padded(number, count)) };
                self.tests[index] = joined(folder, &name);
                let test = &draft.tests[index];
                let path = if test.is_sample {
                    format!("samples/{name}")
                } else {
                    format!("tests/{}", self.tests[index])
                };
                self.files.insert(format!("{path}.in"), test.input.clone());
                if let Some(answer) = &test.answer {
                    self.files.insert(format!("{path}.out"), answer.clone());
                }
                for (end, file) in &test.beside {
                    self.files.insert(format!("{path}{end}"), file.clone());
                }
            }
        }
    }

    fn place_solutions(&mut self, draft: &Draft) {
        let reference =
            draft.solutions.iter().position(|one| one.is_reference && one.program.is_one_source());
        let mut by_ending = BTreeMap::new();
        for (index, solution) in draft.solutions.iter().enumerate() {
            let program = &solution.program;
            let own = stem(&solution.program.name);
            let same_name =
                draft.solutions.iter().filter(|other| other.program.name == program.name);
            let names =
                by_ending.entry(program.ending()).or_insert_with(|| Names::besides(&["reference"]));
            let name = match same_name.count() {
                _ if reference == Some(index) => "reference".to_owned(),
                2.. if !solution.label.is_empty() => {
                    names.claim(&format!("{}-{own}", solution.label))
                }
                _ => names.claim(own),
            };
            self.place(program, &format!("solutions/{name}"));
            self.solutions.push(name + &program.ending());
        }
    }

    /// As `path.EXTENSION`, or as the folder `path`.
    pub fn place(&mut self, program: &Program, path: &str) -> String {
        let path = path.to_owned() + &program.ending();
        for (name, content) in &program.files {
            let file =
                if program.is_one_source() { path.clone() } else { format!("{path}/{name}") };
            self.files.insert(file, content.clone());
        }
        if !program.standards.is_empty() {
            self.standards.push((path.clone(), program.standards.clone()));
        }
        path
    }

    /// Few patterns that match just these tests.
    pub fn patterns(&self, tests: &[usize]) -> Vec<String> {
        let folder = |test: usize| folder_of(&self.tests[test]);
        let chosen: HashSet<_> = tests.iter().collect();
        let others = (0..self.tests.len()).filter(|test| !chosen.contains(test));
        let partly: HashSet<_> = others.map(folder).collect();
        let pattern = |&test: &usize| match folder(test) {
            _ if partly.is_empty() => "*".to_owned(),
            folder if !folder.is_empty() && !partly.contains(folder) => format!("{folder}/*"),
            _ => self.tests[test].clone(),
        };
        let mut seen = HashSet::new();
        tests.iter().map(pattern).filter(|pattern| seen.insert(pattern.clone())).collect()
    }
}

impl Program {
    pub fn is_one_source(&self) -> bool {
        !self.ending().is_empty()
    }

    /// With its dot. A folder has none.
    fn ending(&self) -> String {
        let ending =
            if let [(name, _)] = &self.files[..] { extension(name) } else { String::new() };
        let is_plain =
            ending.len() < 16 && ending.chars().all(|c| c.is_ascii_alphanumeric() || c == '+');
        if is_plain && !ending.is_empty() { format!(".{ending}") } else { String::new() }
    }
}
