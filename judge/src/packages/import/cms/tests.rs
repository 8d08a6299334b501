//! A task's tests, made by its generators if it ships none, and its validator.

use super::script::{Script, Source};
use crate::model::file_name::stem;
use crate::model::{INPUT_FILE_ARG, Result, ValidatorArgs, msg};
use crate::packages::import::draft::{Draft, Test};
use crate::packages::import::generate::Generators;
use crate::packages::import::importer::Importer;
use crate::packages::import::own_files;
use crate::packages::import::package::{LazyFile, Package};

pub const GEN: &str = "gen/GEN";
pub const CASES: &str = "gen/cases.gen";

/// With its file's name. task-maker writes a `gen/GEN` of its own beside `gen/cases.gen`.
pub fn script(package: &Package) -> Result<Option<(Script, &'static str)>> {
    let Some(file) = [CASES, GEN].into_iter().find(|file| package.has_file(file)) else {
        return Ok(None);
    };
    let text = package.read_text(file)?;
    let read = if file == CASES { Script::from_cases(&text) } else { Script::from_gen(&text) };
    let fault = |number: usize| {
        let message = if file == CASES { msg!("cms-cases-bad") } else { msg!("cms-gen-bad") };
        package
            .error(file, message)
            .at_line(number, text.lines().nth(number - 1).unwrap_or_default())
    };
    Ok(Some((read.map_err(fault)?, file)))
}

pub fn add(
    package: &Package,
    importer: &Importer,
    count: usize,
    script: Option<&Script>,
    draft: &mut Draft,
) -> Result<()> {
    let is_shipped = package.has_file("input/input0.txt");
    let script = script.filter(|script| script.tests.len() == count);
    let made = script
        .map(|script| generated(package, importer, script, !is_shipped, draft))
        .transpose()?;
    let mut made = made.unwrap_or_default().into_iter();
    for number in 0..count {
        let path = format!("input/input{number}.txt");
        let input = made.next().or(package.optional_file(&path)?);
        let input = input.ok_or_else(|| package.error(&path, msg!("cms-test-missing")))?;
        let answer = package.optional_file(&format!("output/output{number}.txt"))?;
        draft.tests.push(Test::new(format!("{number:03}"), input, answer.filter(|_| is_shipped)));
    }
    Ok(())
}

/// Keeps the generators. Gives the inputs if it `runs` them, and can.
fn generated(
    package: &Package,
    importer: &Importer,
    script: &Script,
    runs: bool,
    draft: &mut Draft,
) -> Result<Vec<LazyFile>> {
    let only = in_gen(package, &["generator", "generatore"])?;
    let mut generators = Generators::default();
    let mut calls = Vec::new();
    for source in &script.tests {
        let Source::Run(path, args) = source else { continue };
        let Some(path) = path.as_ref().or(only.as_ref()) else { return Ok(Vec::new()) };
        match generators.call(path, args.clone(), || own_files::program(package, path, &[])) {
            Err(_) if !runs => return Ok(Vec::new()),
            call => calls.push(call?),
        }
    }
    generators.keep(importer, &calls, draft)?;
    if !runs {
        return Ok(Vec::new());
    }
    let mut written = generators.run(importer, &calls, &[])?.into_iter().map(|ran| Ok(ran.stdout));
    let input = |source: &Source| match source {
        Source::Copy(path) => Some(package.file(path)),
        Source::Run(..) => written.next(),
    };
    script.tests.iter().filter_map(input).collect()
}

fn in_gen(package: &Package, stems: &[&str]) -> Result<Option<String>> {
    let is_it = |file: &String| {
        stems.contains(&stem(file)) && stem(file) != file && !file.ends_with(".pyc")
    };
    Ok(package.files_in("gen")?.into_iter().find(is_it).map(|file| format!("gen/{file}")))
}

/// It is told each test's subtask, which `gen/GEN` counts from 1 and `gen/cases.gen` from 0.
pub fn add_validator(
    package: &Package,
    script: &Script,
    file: &str,
    draft: &mut Draft,
) -> Result<()> {
    let by_name =
        in_gen(package, &["validator", "valida"])?.map(|path| (path, Script::validator_args()));
    let Some((path, words)) = script.validator.clone().or(by_name) else { return Ok(()) };
    let args = |subtask: usize| -> Vec<String> {
        let word = |word: &String| match word.as_str() {
            "$INPUT" => INPUT_FILE_ARG.to_owned(),
            "$ST_NUM" => (subtask + usize::from(file == GEN)).to_string(),
            "$ST_NAME" => {
                script.subtasks.get(subtask).map(|own| own.name.clone()).unwrap_or_default()
            }
            _ => word.clone(),
        };
        words.iter().map(word).collect()
    };
    let last = script.subtasks.len().saturating_sub(1);
    // A generator's own arguments are not known for an input that Agon makes.
    let read = own_files::program(package, &path, &[]).ok();
    let Some(mut validator) = read.filter(|_| args(last).iter().all(|word| !word.starts_with('$')))
    else {
        draft.notes.push(msg!("import-validator-left-out", name = path));
        draft.validators_left_out.push(path);
        return Ok(());
    };
    validator.args = args(last);
    draft.validators.push(validator);
    for (position, subtask) in script.subtasks.iter().enumerate().take(last) {
        for test in
            draft.tests.iter_mut().enumerate().filter(|(test, _)| subtask.tests.contains(test))
        {
            test.1.overrides.validator_args = Some(ValidatorArgs::Same(args(position)));
        }
    }
    if !script.other_validators.is_empty() {
        draft
            .notes
            .push(msg!("import-subtask-validators", names = script.other_validators.join(", ")));
    }
    Ok(())
}
