//! Tasks of the Task Preparation System, in which the IOI's are written. They are judged as on CMS.

pub(super) mod data;
mod tests;

use std::time::Duration;

use agon_sandbox::ByteSize;

use self::tests::Sets;
use super::draft::{Draft, Expected, Program, Solution, Subtask, TimeLimit, mentions};
use super::importer::Importer;
use super::package::Package;
use super::statement::Markup;
use super::{Format, cms, own_files};
use crate::load::Value;
use crate::model::file_name::{extension, stem};
use crate::model::{Compare, Locale, Localized, Protocol, Result, ValidatorArgs, msg};

pub const FORMAT: Format = Format { name: "tps", recognises, is_last_resort: false, read };

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Batch,
    Communication,
    OutputOnly,
}

fn recognises(package: &Package) -> bool {
    package.has_file("problem.json") && package.has_file("subtasks.json")
}

fn read(package: &Package, importer: &Importer) -> Result<Draft> {
    let task = package.json("problem.json")?;
    let name = task.require("name", "sum")?.text()?;
    let kinds = [
        ("Batch", Kind::Batch),
        ("Communication", Kind::Communication),
        ("OutputOnly", Kind::OutputOnly),
    ];
    let kind = task.require("type", "Batch")?;
    let kind = kind
        .choice(&kinds)
        .map_err(|_| kind.error(msg!("tps-type", name = kind.text().unwrap_or_default())))?;
    let seconds = task.optional("time_limit", Value::number)?;
    let mut draft = Draft {
        title: Localized(vec![(
            Locale::En,
            task.optional("title", Value::text)?.unwrap_or(name.clone()),
        )]),
        time_limit: seconds.map_or(TimeLimit::Unknown, |seconds| {
            TimeLimit::Given(Duration::from_secs_f64(seconds))
        }),
        memory_limit: task
            .optional("memory_limit", Value::number)?
            .map(|mib| ByteSize::mib(mib as u64)),
        exact_time_limit: true,
        compare: Compare::Lines,
        protocol: Protocol::Cms,
        output_only: kind == Kind::OutputOnly,
        ..Draft::default()
    };
    draft.build_options.macros = vec!["EVAL".to_owned()];
    let has = |key, by_default| Result::Ok(task.optional(key, Value::flag)?.unwrap_or(by_default));
    if has("has_checker", kind != Kind::Communication)? && kind != Kind::Communication {
        if !package.has_file("checker/checker.cpp") {
            return Err(package.error("checker/checker.cpp", msg!("tps-checker-missing")));
        }
        draft.checker = Some(own_files::program(package, "checker/checker.cpp", &[])?);
    }
    if has("has_grader", kind != Kind::OutputOnly)? {
        add_graders(package, &name, &mut draft)?;
    }
    let sets = tests::add(package, importer, &mut draft)?;
    add_subtasks(package, &sets, &mut draft)?;
    if kind == Kind::Communication {
        let graders: Vec<_> = draft.files.clone().into_iter().collect();
        let opens_fifos = mentions(&graders, &["fopen(argv[1]", "open(argv[1]", "fopen(argv[2]"]);
        let manager = own_files::program(package, "grader/manager.cpp", &[])?;
        cms::manager::connect(importer, &task, manager, opens_fifos, &mut draft)?;
    }
    add_solutions(package, &sets, &mut draft)?;
    add_statement(package, &mut draft)?;
    Ok(draft)
}

/// A grader in Java or Python finds the submission by the task's name.
fn add_graders(package: &Package, task: &str, draft: &mut Draft) -> Result<()> {
    for (folder, ending) in [("cpp", "cpp"), ("java", "java"), ("py", "py")] {
        let files = package.files_in(&format!("grader/{folder}"))?;
        for file in &files {
            draft.files.insert(
                format!("graders/{file}"),
                package.file(&format!("grader/{folder}/{file}"))?,
            );
        }
        if let Ok(starter) = package.file(&format!("public/{folder}/{task}.{ending}"))
            && !files.is_empty()
        {
            draft.files.insert(format!("graders/solution.{ending}"), starter);
        }
        draft
            .solution_files
            .extend((ending == "py" && !files.is_empty()).then(|| format!("{task}.py")));
    }
    Ok(())
}

fn add_subtasks(package: &Package, sets: &Sets, draft: &mut Draft) -> Result<()> {
    let file = package.json("subtasks.json")?;
    let mut listed = Vec::new();
    for subtask in file.require("subtasks", "{}")?.entries()? {
        listed.push((subtask.require("index", "0")?.number()?, subtask));
    }
    listed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let last = listed.last().map_or("", |(_, subtask)| &subtask.key);
    let calls = add_validators(package, &file, last, draft)?;
    let mut own_validators = Vec::new();
    for (_, subtask) in &listed {
        let name = &subtask.key;
        let tests = sets.get(name).filter(|tests| !tests.is_empty());
        let tests = tests.ok_or_else(|| subtask.error(msg!("subtask-no-tests", name)))?;
        let points = subtask.require("score", "10")?.number()?;
        let each = draft
            .validators
            .iter()
            .zip(&calls)
            .map(|(validator, call)| (validator.name.clone(), filled(call, name)));
        let args = ValidatorArgs::ByName(each.collect());
        if name == "samples" && points == 0.0 && listed.len() > 1 {
            for (number, &test) in (1..).zip(tests) {
                let test = &mut draft.tests[test];
                test.is_sample = true;
                // The real files may have lines that are the grader's secret.
                for ending in ["in", "out"] {
                    let shown = package.file(&format!("public/examples/{number:02}.{ending}"));
                    test.beside.extend(shown.map(|shown| (format!(".{ending}.shown"), shown)));
                }
            }
        } else {
            draft.subtasks.push(Subtask {
                validator_args: args,
                ..Subtask::new(name, points, tests.clone())
            });
        }
        own_validators.extend(subtask.or_default("validators", Value::texts)?);
    }
    // A set that no subtask includes is not judged.
    let is_used = |test: &usize| {
        draft.tests[*test].is_sample || draft.subtasks.iter().any(|own| own.tests.contains(test))
    };
    let unused: Vec<_> = (0..draft.tests.len()).filter(|test| !is_used(test)).collect();
    draft.subtasks.extend((!unused.is_empty()).then(|| Subtask::new("unscored", 0.0, unused)));
    own_validators.sort();
    own_validators.dedup();
    if !own_validators.is_empty() {
        draft.notes.push(msg!("import-subtask-validators", names = own_validators.join(", ")));
    }
    Ok(())
}

/// Gives each one's arguments as they are written. Its own are those of the `last` subtask.
fn add_validators(
    package: &Package,
    file: &Value,
    last: &str,
    draft: &mut Draft,
) -> Result<Vec<Vec<String>>> {
    let mut calls = Vec::new();
    for key in ["global_validators", "subtask_sensitive_validators"] {
        for line in file.or_default(key, Value::texts)? {
            let mut words = line.split_whitespace().map(str::to_owned);
            let Some(name) = words.next() else { continue };
            let call: Vec<_> = words.collect();
            let path = if extension(&name).is_empty() {
                format!("validator/{name}.cpp")
            } else {
                format!("validator/{name}")
            };
            let program = own_files::program(package, &path, &[])?;
            let is_repeated = draft.validators.iter().any(|known| known.name == program.name);
            let name = if is_repeated {
                format!("{}-{}", stem(&name), calls.len())
            } else {
                program.name.clone()
            };
            draft.validators.push(Program { name, args: filled(&call, last), ..program });
            calls.push(call);
        }
    }
    Ok(calls)
}

fn filled(call: &[String], subtask: &str) -> Vec<String> {
    call.iter().map(|word| word.replace("{subtask}", subtask)).collect()
}

/// A solution that is not correct must fail somewhere, and pass the subtasks that are its exceptions.
fn add_solutions(package: &Package, sets: &Sets, draft: &mut Draft) -> Result<()> {
    if !package.has_file("solutions.json") {
        return Ok(());
    }
    for listed in package.json("solutions.json")?.entries()? {
        let Ok(program) = Program::read(package, &format!("solution/{}", listed.key)) else {
            draft.solutions_left_out.push(listed.key.clone());
            continue;
        };
        let verdict = listed.require("verdict", "correct")?.text()?;
        let exceptions = listed.or_default("except", |table| table.entries().map(<[_]>::to_vec))?;
        let is_correct = |verdict: &str| matches!(verdict, "correct" | "model_solution");
        let (passed, failed): (Vec<_>, Vec<_>) =
            exceptions.iter().partition(|one| one.text().is_ok_and(|verdict| is_correct(&verdict)));
        let is_accepted = is_correct(&verdict) && failed.is_empty();
        let passed = passed.iter().filter_map(|subtask| sets.get(&subtask.key));
        draft.solutions.push(Solution {
            program,
            is_reference: verdict == "model_solution",
            expected: if is_accepted {
                Expected::default()
            } else {
                Expected { required: None, ..Expected::anything() }
            },
            expected_on: passed.map(|tests| (tests.clone(), Expected::default())).collect(),
            ..Solution::default()
        });
    }
    Ok(())
}

fn add_statement(package: &Package, draft: &mut Draft) -> Result<()> {
    for file in package.readable_below("public", &mut draft.notes)? {
        draft.attach(&file, package.file(&format!("public/{file}"))?);
    }
    let folder = package.join("statement");
    match folder.read_text("index.md") {
        Ok(text) => {
            let markdown = draft.convert(Markup::Markdown, &text, &folder, "index.md").markdown;
            let has_title = markdown.trim_start().starts_with("# ");
            let body = markdown.trim_start().split_once('\n').filter(|_| has_title);
            draft.add_document(
                "statement",
                Some(Locale::En),
                body.map_or(&markdown, |(_, body)| body),
            );
        }
        Err(_) => draft.notes.push(msg!("import-no-statement")),
    }
    Ok(())
}
