//! The checker, interactor, validators, generators, graders and tagged solutions.

use super::required;
use crate::model::Verdict::{self, Ac, Mle, Partial, Tle, Wa};
use crate::model::build_options::DEFAULT_STANDARD;
use crate::model::file_name::stem;
use crate::model::{Result, msg};
use crate::packages::import::draft::{Draft, Expected, Program, Solution};
use crate::packages::import::package::{LazyFile, Package};
use crate::packages::import::xml::Element;
use crate::packages::paths::{has_extension, is_header, last_name};

pub struct Programs<'p> {
    package: &'p Package,
    problem: &'p Element,
    /// The package's own `testlib.h` is among them.
    headers: Vec<(String, LazyFile)>,
}

impl<'p> Programs<'p> {
    pub fn new(package: &'p Package, problem: &'p Element) -> Result<Self> {
        let mut headers = Vec::new();
        for file in problem.all("files/resources/file") {
            if let Some(path) = file.attribute("path").filter(|path| is_header(path)) {
                headers.push((last_name(path).to_owned(), package.file(path)?));
            }
        }
        Ok(Self { package, problem, headers })
    }

    pub fn add_to(&self, draft: &mut Draft) -> Result<()> {
        // Without a checker, what is right would be a guess.
        draft.checker = Some(self.tool(required(self.problem, "assets/checker")?)?);
        draft.interactor =
            self.problem.first("assets/interactor").map(|owner| self.tool(owner)).transpose()?;
        for path in ["assets/validators/validator", "assets/validator"] {
            for validator in self.problem.all(path) {
                draft.validators.push(self.tool(validator)?);
            }
        }
        self.graders(draft)?;
        for solution in self.problem.all("assets/solutions/solution") {
            self.solution(solution, draft)?;
        }
        let passes_in_pypy =
            |one: &Solution| one.language.is_some() && one.expected == Expected::default();
        draft.prefers_pypy = draft.solutions.iter().any(passes_in_pypy);
        draft.build_options.standards = submission_standards(&draft.solutions);
        Ok(())
    }

    /// By the name that a test's command gives it.
    pub fn generator(&self, name: &str) -> Result<Option<Program>> {
        let is_named = |executable: &&Element| {
            let path = executable.first("source").and_then(|source| source.attribute("path"));
            path.is_some_and(|path| [stem(path), last_name(path)].contains(&name))
        };
        let executables = self.problem.all("files/executables/executable");
        executables.into_iter().find(is_named).map(|owner| self.tool(owner)).transpose()
    }

    fn tool(&self, owner: &Element) -> Result<Program> {
        let (mut program, kind) = self.source(owner)?;
        if is_python_2(kind) {
            return Err(owner.error(msg!("polygon-python-2", name = program.name)));
        } else if kind.starts_with("cpp") || kind.starts_with("c.") {
            program.files.extend(self.headers.iter().cloned());
        }
        Ok(program)
    }

    /// With Polygon's name for its language.
    fn source<'e>(&self, owner: &'e Element) -> Result<(Program, &'e str)> {
        let source = required(owner, "source")?;
        let lacks_path = || source.error(msg!("polygon-lacks", name = "path"));
        let path = source.attribute("path").ok_or_else(lacks_path)?;
        let kind = source.attribute("type").unwrap_or_default();
        Ok((Program { standards: standards(kind), ..Program::read(self.package, path)? }, kind))
    }

    /// The resources that are built with each solution.
    fn graders(&self, draft: &mut Draft) -> Result<()> {
        for file in self.problem.all("files/resources/file") {
            let is_for_solutions = file.find("assets/asset", "name", "solution").is_some();
            let Some(path) = file.attribute("path").filter(|_| is_for_solutions) else { continue };
            let is_built_with_it = is_header(path)
                || stem(path).eq_ignore_ascii_case("grader")
                || has_extension(path, &["c", "cpp"]);
            if !is_built_with_it {
                return Err(file.error(msg!("polygon-resource", name = path)));
            }
            draft.files.insert(format!("graders/{}", last_name(path)), self.package.file(path)?);
        }
        Ok(())
    }

    fn solution(&self, element: &Element, draft: &mut Draft) -> Result<()> {
        let (program, kind) = self.source(element)?;
        let tag = element.attribute("tag").unwrap_or_default();
        let failing = |failures: &[Verdict], required: &[Verdict]| Expected {
            failures: failures.to_vec(),
            required: (failures != required).then(|| required.to_vec()),
        };
        let expected = match tag {
            "main" | "accepted" => Some(Expected::default()),
            "rejected" => Some(Expected { required: None, ..Expected::anything() }),
            "wrong-answer" | "presentation-error" => Some(failing(&[Wa, Partial], &[Wa, Partial])),
            "time-limit-exceeded" => Some(failing(&[Tle], &[Tle])),
            "memory-limit-exceeded" => Some(failing(&[Mle], &[Mle])),
            "time-limit-exceeded-or-accepted" => Some(failing(&[Tle], &[Tle, Ac])),
            "time-limit-exceeded-or-memory-limit-exceeded" => {
                Some(failing(&[Tle, Mle], &[Tle, Mle]))
            }
            // `failed` makes the checker fail, and `do-not-run` claims nothing.
            _ => None,
        };
        let varies = element.first("extra-tags/extra-tag").is_some() && tag != "main";
        draft.notes.extend(varies.then(|| msg!("polygon-extra-tags", name = program.name)));
        match expected.filter(|_| !is_python_2(kind)) {
            Some(expected) => draft.solutions.push(Solution {
                program,
                is_reference: tag == "main",
                language: kind.contains("pypy").then(|| "pypy".to_owned()),
                expected: if varies { Expected::anything() } else { expected },
                ..Solution::default()
            }),
            None => draft.solutions_left_out.push(program.name),
        }
        Ok(())
    }
}

fn is_python_2(kind: &str) -> bool {
    ["python.2", "python.pypy2"].iter().any(|old| kind.starts_with(old))
}

/// From a type such as `cpp.g++17`, `cpp.gcc14-64-msys2-g++23` or `cpp.ms2017`.
fn standards(kind: &str) -> Vec<String> {
    let names: &[&str] = match kind {
        "cpp.g++" | "cpp.ms" => &["c++11", "c++98"],
        "cpp.ms2017" => &["c++17", "c++14"],
        _ => {
            let is_named =
                |year: &&str| kind.starts_with("cpp.") && kind.contains(&format!("++{year}"));
            let year = ["11", "14", "17", "20", "23", "26"].into_iter().find(is_named);
            return Vec::from_iter(year.map(|year| format!("c++{year}")));
        }
    };
    names.iter().map(|name| (*name).to_owned()).collect()
}

/// Contestants choose their own, so a submission may use any that a solution does.
fn submission_standards(solutions: &[Solution]) -> Vec<String> {
    let mut standards = vec![DEFAULT_STANDARD.to_owned()];
    for standard in solutions.iter().flat_map(|solution| &solution.program.standards) {
        // Each one more makes a compile error slower, and C++20 is the usual default.
        if standard != "c++20" && !standards.contains(standard) {
            standards.push(standard.clone());
        }
    }
    if standards.len() > 1 { standards } else { Vec::new() }
}
