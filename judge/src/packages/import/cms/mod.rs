//! CMS tasks in the `italy_yaml` layout, read as CMS's own loader reads them. Those that ship no tests
//! are built as task-maker builds them.

pub(super) mod manager;
mod scoring;
pub(super) mod script;
mod statements;
mod tests;

use std::time::Duration;

use agon_sandbox::ByteSize;

use super::Format;
use super::draft::{Draft, Expected, Program, Solution, TimeLimit};
use super::importer::Importer;
use super::package::{LazyFile, Package};
use crate::load::Value;
use crate::model::file_name::{extension, stem};
use crate::model::{Compare, Locale, Localized, Protocol, Result, msg};
use crate::packages::paths::is_header;

pub const FORMAT: Format = Format { name: "cms", recognises, is_last_resort: false, read };

const NOT_SOLUTIONS: [&str; 3] = ["grader", "stub", "template"];
const OFFICIAL: [&str; 2] = ["solution", "soluzione"];

fn recognises(package: &Package) -> bool {
    package.has_file(&manifest_name(package))
}

/// Older contests keep it beside the task's folder.
fn manifest_name(package: &Package) -> String {
    let beside = format!("../{}.yaml", package.name());
    let is_beside = !package.has_file("task.yaml")
        && package.has_folder("input")
        && package.file(&beside).is_ok();
    if is_beside { beside } else { "task.yaml".to_owned() }
}

fn read(package: &Package, importer: &Importer) -> Result<Draft> {
    let task = package.yaml(&manifest_name(package))?;
    // With nothing said, even the names of the files to read and write would be a guess.
    if task.entries()?.is_empty() {
        task.require("name", "sum")?;
    }
    let key = |english, italian| task.get(english).or_else(|| task.get(italian));
    let name = key("name", "nome_breve").map_or_else(|| Ok(package.name()), Value::text)?;
    let title = key("title", "nome").map_or_else(|| Ok(name.clone()), Value::text)?;
    let mut draft = Draft {
        title: Localized(vec![(Locale::En, title)]),
        exact_time_limit: true,
        compare: Compare::Lines,
        protocol: Protocol::Cms,
        output_only: task.or_default("output_only", Value::flag)?,
        ..Draft::default()
    };
    if let Some(seconds) = key("time_limit", "timeout") {
        draft.time_limit = TimeLimit::Given(Duration::from_secs_f64(seconds.number()?));
    }
    if let Some(mebibytes) = key("memory_limit", "memlimit") {
        draft.memory_limit = Some(ByteSize((mebibytes.number()? * f64::from(1 << 20)) as u64));
    }
    for mixed in ["output_only_testcases", "output_optional_testcases"] {
        if let Some(value) =
            task.get(mixed).filter(|value| value.text().is_ok_and(|text| !text.is_empty()))
        {
            return Err(value.error(msg!("cms-mixed-task")));
        }
    }

    let manager = executable(package, importer, ["check/manager", "cor/manager"])?
        .filter(|_| !draft.output_only);
    if manager.is_none() {
        draft.checker = executable(package, importer, ["check/checker", "cor/correttore"])?;
    }
    let script = tests::script(package)?;
    let is_partial = manager.is_some() || draft.checker.is_some();
    let plan = scoring::Plan::read(package, &task, script.as_ref(), is_partial)?;
    tests::add(
        package,
        importer,
        plan.tests,
        script.as_ref().map(|(script, _)| script),
        &mut draft,
    )?;
    if let Some((script, file)) =
        script.as_ref().filter(|(script, _)| script.tests.len() == plan.tests)
    {
        tests::add_validator(package, script, file, &mut draft)?;
    }
    plan.apply(&mut draft);

    if draft.output_only {
        // No program runs, so any limits will do.
        draft.time_limit = TimeLimit::Given(Duration::from_secs(1));
        draft.memory_limit = Some(ByteSize::mib(256));
    } else if let Some(program) = manager {
        let has_stub = link(package, "stub", &name, &mut draft)?;
        manager::connect(importer, &task, program, has_stub, &mut draft)?;
    } else {
        link(package, "grader", &name, &mut draft)?;
        let file = |key, default: &str| {
            let name = task.optional(key, Value::text)?.unwrap_or(default.to_owned());
            Result::Ok(Some(name).filter(|name| !name.is_empty()))
        };
        draft.input_file = file("infile", "input.txt")?;
        draft.output_file = file("outfile", "output.txt")?;
    }
    if !draft.output_only {
        draft.build_options.macros = vec!["EVAL".to_owned()];
        // CMS does not define it, so a solution may open the task's files only without it.
        draft.build_options.online_judge =
            draft.input_file.is_none() && draft.output_file.is_none();
    }
    solutions(package, &mut draft)?;
    statements::read(package, &mut draft)?;
    Ok(draft)
}

/// CMS runs a built file. Its source is better, where the task has it, since that suits any machine.
fn executable(package: &Package, importer: &Importer, paths: [&str; 2]) -> Result<Option<Program>> {
    for path in paths {
        let (folder, name) = path.split_once('/').unwrap_or_default();
        let files = package.files_in(folder)?;
        let named = || files.iter().filter(|file| stem(file) == name);
        let languages = importer.context.languages();
        if let Some(source) = named().find(|file| languages.for_file(file.as_ref(), None).is_ok()) {
            let mut program = Program::read(package, &format!("{folder}/{source}"))?;
            for header in files.iter().filter(|file| is_header(file) && extension(source) != "py") {
                program.files.push((header.clone(), package.file(&format!("{folder}/{header}"))?));
            }
            return Ok(Some(program));
        } else if package.has_file(path) {
            let files = vec![("run".to_owned(), package.file(path)?)];
            return Ok(Some(Program { name: name.to_owned(), files, ..Program::default() }));
        } else if let Some(other) = named().next() {
            // Comparing the outputs instead would reject right ones.
            return Program::read(package, &format!("{folder}/{other}")).map(Some);
        }
    }
    Ok(None)
}

/// Copies the graders or the stubs, with the headers, and says whether there were any.
fn link(package: &Package, role: &str, task: &str, draft: &mut Draft) -> Result<bool> {
    let files = package.files_in("sol")?;
    let is_linked = |file: &String| stem(file) == role && !extension(file).is_empty();
    if !files.iter().any(is_linked) {
        return Ok(false);
    }
    for file in files.iter().filter(|file| is_linked(file) || is_header(file)) {
        draft.files.insert(format!("graders/{file}"), package.file(&format!("sol/{file}"))?);
    }
    let is_module = task.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !["solution", role].contains(&task);
    if is_module && files.contains(&format!("{role}.py")) {
        let alias = "\"\"\"The grader imports a submission by the task's name.\"\"\"\n\n\
                     import sys\n\nimport solution\n\nsys.modules[__name__] = solution\n";
        draft.files.insert(format!("graders/{task}.py"), LazyFile::of(alias));
    }
    Ok(true)
}

/// The layout has no labels, so only the official solution is known to be right.
fn solutions(package: &Package, draft: &mut Draft) -> Result<()> {
    for name in &package.files_in("sol")? {
        let own = stem(name);
        if is_header(name) || extension(name).is_empty() || NOT_SOLUTIONS.contains(&own) {
            continue;
        }
        let is_official = OFFICIAL.contains(&own);
        draft.solutions.push(Solution {
            program: Program::read(package, &format!("sol/{name}"))?,
            is_reference: is_official,
            expected: if is_official { Expected::default() } else { Expected::anything() },
            ..Solution::default()
        });
    }
    Ok(())
}
