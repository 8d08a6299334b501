//! A task's tests: those in `tests/`, or else those that `gen/data` describes.

use std::collections::HashMap;

use super::data::{Data, Source};
use crate::model::file_name::stem;
use crate::model::limits::MAX_TEST_SIZE;
use crate::model::{Result, msg};
use crate::packages::import::draft::{Draft, Program, Test};
use crate::packages::import::generate::Generators;
use crate::packages::import::importer::{Importer, Run};
use crate::packages::import::own_files;
use crate::packages::import::package::{LazyFile, Package};
use crate::packages::paths::has_extension;

/// The positions of each subtask's tests, by its name.
pub type Sets = HashMap<String, Vec<usize>>;

pub fn add(package: &Package, importer: &Importer, draft: &mut Draft) -> Result<Sets> {
    let Some(sets) = add_shipped(package, draft)? else {
        return add_generated(package, importer, true, draft);
    };
    // The tests are there, so a generator that cannot be read is only not kept.
    let _ = add_generated(package, importer, false, draft);
    Ok(sets)
}

/// Each line of `tests/mapping` has a subtask and a test.
fn add_shipped(package: &Package, draft: &mut Draft) -> Result<Option<Sets>> {
    let mapping = package.optional_text("tests/mapping")?.unwrap_or_default();
    let pairs: Vec<_> = mapping.lines().filter_map(|line| line.trim().split_once(' ')).collect();
    if pairs.is_empty()
        || pairs.iter().any(|(_, test)| !package.has_file(&format!("tests/{test}.in")))
    {
        return Ok(None);
    }
    let (mut sets, mut positions) = (Sets::new(), HashMap::new());
    for (subtask, test) in pairs {
        if !positions.contains_key(test) {
            positions.insert(test, draft.tests.len());
            let answer = package.optional_file(&format!("tests/{test}.out"))?;
            draft.tests.push(Test::new(test, package.file(&format!("tests/{test}.in"))?, answer));
        }
        sets.entry(subtask.to_owned()).or_default().push(positions[test]);
    }
    Ok(Some(sets))
}

/// Keeps the generators, and adds the tests if it `runs` them.
fn add_generated(
    package: &Package,
    importer: &Importer,
    runs: bool,
    draft: &mut Draft,
) -> Result<Sets> {
    let data = read_data(package, importer)?;
    let [header, footer] =
        ["gen/input.header", "gen/input.footer"].map(|file| package.optional_text(file));
    let (header, footer) = (header?.unwrap_or_default(), footer?.unwrap_or_default());
    let mut generators = Generators::default();
    let mut calls = Vec::new();
    let mut prints_whole_inputs = footer.is_empty();
    for (_, source) in &data.tests {
        if let Source::Run(name, args) = source {
            calls.push(generators.call(name, args.clone(), || {
                let (program, prints_header) = with_header(generator(package, name)?, &header)?;
                prints_whole_inputs &= prints_header;
                Ok(program)
            })?);
        }
    }
    if prints_whole_inputs {
        generators.keep(importer, &calls, draft)?;
    }
    if !runs {
        return Ok(Sets::new());
    }
    let mut written = generators.run(importer, &calls, &[])?.into_iter();
    for (name, source) in data.tests {
        let (mut input, is_whole) = match (&source, &mut written) {
            (Source::Copy(path), _) => {
                (package.file(&format!("gen/{path}"))?, header.is_empty() && footer.is_empty())
            }
            (Source::Run(..), written) => {
                (written.next().map_or(LazyFile::of(""), |ran| ran.stdout), prints_whole_inputs)
            }
        };
        if !is_whole {
            let text = input.text(MAX_TEST_SIZE)?;
            let has_header = matches!(source, Source::Run(..)) && text.starts_with(&header);
            input = importer.keep_bytes(
                format!("{}{text}{footer}", if has_header { "" } else { &header }).as_bytes(),
            )?;
        }
        draft.tests.push(Test::new(name, input, None));
    }
    Ok(data.sets.into_iter().collect())
}

/// Some tasks have a script that prints it.
fn read_data(package: &Package, importer: &Importer) -> Result<Data> {
    let (file, text) = if !package.has_file("gen/data") && package.has_file("gen/data.py") {
        let script = importer.build(&own_files::program(package, "gen/data.py", &[])?)?;
        ("gen/data.py", importer.run(&script, Run::default())?.stdout.text(MAX_TEST_SIZE)?)
    } else {
        ("gen/data", package.read_text("gen/data")?)
    };
    Data::parse(&text).map_err(|number| {
        let line = text.lines().nth(number - 1).unwrap_or_default();
        package.error(file, msg!("tps-data-bad", line))
    })
}

fn generator(package: &Package, name: &str) -> Result<Program> {
    let is_it = |file: &String| {
        (file == name || stem(file) == name)
            && has_extension(file, &["cpp", "c", "py", "java", "sh"])
    };
    let found = package.files_in("gen")?.into_iter().find(is_it);
    let file = found.ok_or_else(|| package.error("gen", msg!("import-generator-missing", name)))?;
    own_files::program(package, &format!("gen/{file}"), &[])
}

/// TPS puts a line before each input, which the grader and the validator expect. A generator in C++
/// is made to print it. Also says whether it now does.
fn with_header(mut generator: Program, header: &str) -> Result<(Program, bool)> {
    let (name, source) = &mut generator.files[0];
    if header.is_empty() || !has_extension(name, &["cpp"]) {
        return Ok((generator, header.is_empty()));
    }
    let escaped: String = header.bytes().map(|byte| format!("\\{byte:03o}")).collect();
    *source = LazyFile::of(format!(
        "{}\n// Prints gen/input.header before `main` starts.\n#include <cstdio>\n\
         static const int agon_header = (std::fputs(\"{escaped}\", stdout), std::fflush(stdout));\n",
        source.text(MAX_TEST_SIZE)?
    ));
    Ok((generator, true))
}
