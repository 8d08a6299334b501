//! Makes the test cases that `generators.yaml` lists and `data/` lacks.

use std::collections::BTreeMap;

use super::Reader;
use super::recipes::{Recipe, Recipes};
use crate::engine::parallel;
use crate::load::Value;
use crate::model::{Result, msg};
use crate::packages::import::draft::{GeneratorCall, Program};
use crate::packages::import::generate::Generators;
use crate::packages::import::importer::{BuiltTool, Run, RunOutput};
use crate::packages::import::own_files;
use crate::packages::import::package::{LazyFile, Package};
use crate::packages::paths::{joined, last_name};

const FILE: &str = "generators/generators.yaml";
const COPIED: [&str; 6] = ["in", "ans", "yaml", "in.statement", "ans.statement", "interaction"];

/// A case's files, by their endings.
type Files = BTreeMap<String, LazyFile>;

impl Reader<'_> {
    /// The package with those cases, unless it lacks none. The generators are kept either way.
    pub(super) fn with_generated_cases(&mut self) -> Result<Option<Package>> {
        let package = self.package;
        let Some(text) = package.optional_text(FILE)? else { return Ok(None) };
        let root =
            Value::parse_yaml(package.path_of(FILE), self.metadata.substitute(&text, "{{", "}}"));
        let (root, recipes) = match root.and_then(|root| Ok((Recipes::read(&root)?, root))) {
            Ok((recipes, root)) => (root, recipes),
            Err(_) if !package.files_below("data/secret")?.is_empty() => {
                self.draft.notes.push(msg!("icpc-generators-unread"));
                return Ok(None);
            }
            Err(error) => return Err(error),
        };
        let lacking = self.folders_that_lack_cases(&recipes)?;
        let mut generators = Generators::default();
        let mut calls = Vec::new();
        for (words, seed_at) in recipes.cases.iter().flat_map(|case| &case.command) {
            match generators
                .call(&words[0], words[1..].to_vec(), || self.generator(&root, &words[0]))
            {
                Err(_) if lacking.is_empty() => return Ok(None),
                call => calls.push(GeneratorCall { seed_at: *seed_at, ..call? }),
            }
        }
        let mut printing = calls.clone();
        printing.retain(|call| call.args.iter().all(|arg| !arg.contains("testcase")));
        if lacking.is_empty() {
            generators.keep(self.importer, &printing, &mut self.draft)?;
            return Ok(None);
        }
        let written = generators.run(self.importer, &calls, &["*.in", "*.ans"])?;
        let writes_files = |call: &GeneratorCall| {
            calls
                .iter()
                .zip(&written)
                .any(|(own, ran)| own.generator == call.generator && ran.stdout.size() == 0)
        };
        printing.retain(|call| !writes_files(call));
        generators.keep(self.importer, &printing, &mut self.draft)?;
        let mut written = written.into_iter();
        let each = recipes
            .cases
            .iter()
            .map(|case| self.files_of(case, case.command.as_ref().and_then(|_| written.next())));
        let mut cases = each.collect::<Result<Vec<_>>>()?;
        self.add_answers(&recipes.cases, &mut cases)?;
        package.with_files(data_files(&recipes, &cases, &lacking)).map(Some)
    }

    /// Which of `sample` and `secret` hold fewer inputs than are listed.
    fn folders_that_lack_cases(&self, recipes: &Recipes) -> Result<Vec<&'static str>> {
        let mut lacking = Vec::new();
        for folder in ["sample", "secret"] {
            let own = recipes.cases.iter().map(|case| &case.path);
            let included = recipes.included.iter().map(|(group, _)| group);
            let listed = own.chain(included).filter(|path| path.starts_with(folder)).count();
            let files = self.package.files_below(&format!("data/{folder}"))?;
            let present = files.iter().filter(|file| file.ends_with(".in")).count();
            if present < listed {
                lacking.push(folder);
            }
        }
        Ok(lacking)
    }

    /// `generators:` may list its files, the one that it starts in first.
    fn generator(&self, root: &Value, name: &str) -> Result<Program> {
        let listed = root
            .get("generators")
            .and_then(|table| table.get(name))
            .map(Value::texts)
            .transpose()?;
        let path =
            path_of(listed.as_ref().and_then(|files| files.first()).map_or(name, String::as_str));
        if !self.package.has_file(&path) && !self.package.has_folder(&path) {
            return Err(self.package.error(FILE, msg!("import-generator-missing", name)));
        }
        let mut program = own_files::program(self.package, &path, &[])?;
        for other in listed
            .iter()
            .flatten()
            .skip(1)
            .filter(|file| file.ends_with(".cpp") || file.ends_with(".c"))
        {
            program.files.push((last_name(other).to_owned(), self.package.file(&path_of(other))?));
        }
        self.with_constants(program)
    }

    /// What is given outright comes before what is copied, and that before what is generated.
    fn files_of(&self, case: &Recipe, ran: Option<RunOutput>) -> Result<Files> {
        let mut files = Files::new();
        if let Some(RunOutput { stdout, files: written }) = ran {
            files.insert("in".to_owned(), stdout);
            let own = written.into_iter().filter_map(|(name, file)| {
                Some((name.strip_prefix("testcase.")?.to_owned(), file))
            });
            files.extend(own);
        }
        for (source, ending) in
            case.copy.iter().flat_map(|source| COPIED.map(|ending| (source, ending)))
        {
            let path = format!("{}.{ending}", path_of(source.trim_end_matches(".in")));
            files.extend(self.package.optional_file(&path)?.map(|file| (ending.to_owned(), file)));
        }
        files.extend(case.given.iter().map(|(ending, text)| (ending.clone(), LazyFile::of(text))));
        if !files.contains_key("in") && !case.path.starts_with("sample") {
            return Err(self
                .package
                .error(FILE, msg!("icpc-case-without-input", name = case.path)));
        }
        Ok(files)
    }

    fn add_answers(&self, recipes: &[Recipe], cases: &mut [Files]) -> Result<()> {
        let is_open = |files: &Files| files.contains_key("in") && !files.contains_key("ans");
        let mut solutions = BTreeMap::<_, (BuiltTool, Vec<String>)>::new();
        for (recipe, _) in
            recipes.iter().zip(&*cases).filter(|(_, files)| is_open(files) && !self.is_dialogue())
        {
            if !solutions.contains_key(&recipe.solution) {
                solutions
                    .insert(recipe.solution.clone(), self.solution(recipe.solution.as_deref())?);
            }
        }
        let importer = self.importer;
        let answers = parallel::map(importer.context.jobs(), cases, |position, files| {
            let solution = solutions.get(&recipes[position].solution).filter(|_| is_open(files));
            let run = |(built, args): &(_, Vec<_>)| {
                importer.run(
                    built,
                    Run { args: args.clone(), stdin: files.get("in"), ..Run::default() },
                )
            };
            solution.map(run).transpose()
        })?;
        for (files, ran) in cases.iter_mut().zip(answers) {
            files.extend(ran.map(|ran| ("ans".to_owned(), ran.stdout)));
        }
        Ok(())
    }

    /// With its arguments. If none is named, any accepted submission will do.
    fn solution(&self, command: Option<&str>) -> Result<(BuiltTool, Vec<String>)> {
        let accepted = self.package.list("submissions/accepted")?.into_iter().next();
        let by_default =
            accepted.map(|entry| vec![format!("/submissions/accepted/{}", entry.name)]);
        let words = command.and_then(shlex::split).or(by_default).filter(|words| !words.is_empty());
        let words = words.ok_or_else(|| self.package.error(FILE, msg!("icpc-answer-missing")))?;
        Ok((self.importer.build(&self.program(&path_of(&words[0]))?)?, words[1..].to_vec()))
    }
}

/// What goes below `data/`: the cases of these folders, and every group's settings.
fn data_files(recipes: &Recipes, cases: &[Files], folders: &[&str]) -> Vec<(String, LazyFile)> {
    let own = recipes.cases.iter().map(|case| case.path.clone()).zip(cases);
    let included = recipes.included.iter().map(|&(ref group, case)| {
        (joined(group, &recipes.cases[case].path.replace('/', "-")), &cases[case])
    });
    let mut files = Vec::new();
    for (path, case) in own.chain(included) {
        if folders.iter().any(|folder| path.starts_with(folder)) {
            for (ending, file) in case {
                files.push((format!("data/{path}.{ending}"), file.clone()));
            }
        }
    }
    for (path, text) in &recipes.settings {
        files.push((format!("data/{path}"), LazyFile::of(text)));
    }
    files
}

/// One that starts with `/` is from the package's top.
fn path_of(name: &str) -> String {
    name.strip_prefix('/').map_or(format!("generators/{name}"), str::to_owned)
}
