//! Library Checker's problems, which ship generators and the hashes of what those must write.

pub(super) mod statement;

use std::io;
use std::time::Duration;

use agon_sandbox::ByteSize;
use sha2::{Digest, Sha256};

use super::draft::{Draft, Expected, GeneratorCall, Program, Solution, Test, TimeLimit};
use super::generate::Generators;
use super::importer::Importer;
use super::package::{LazyFile, Package};
use super::statement::Markup;
use super::{Format, own_files};
use crate::load::Value;
use crate::model::Verdict::{Ac, Mle, Re, Tle, Wa};
use crate::model::file_name::{extension, stem};
use crate::model::limits::MAX_TESTS;
use crate::model::{Locale, Localized, Result, msg};

pub const FORMAT: Format =
    Format { name: "library-checker", recognises, is_last_resort: false, read };

const INFO: &str = "info.toml";
/// The site gives every problem this much.
const MEMORY: ByteSize = ByteSize::mib(1024);
/// The headers that all the problems share, two folders up.
const COMMON: [&str; 3] = ["random.h", "testlib.h", "fastio.h"];
/// Where the import keeps them.
const SHARED: &str = "agon_common";

fn recognises(package: &Package) -> bool {
    package.has_file(INFO) && package.has_file("sol/correct.cpp")
}

fn read(package: &Package, importer: &Importer) -> Result<Draft> {
    let text = package.read_text(INFO)?;
    let info = Value::parse(package.path_of(INFO), text.clone())?;
    let params =
        text.parse::<toml::Table>().ok().and_then(|mut all| all.remove("params")?.try_into().ok());
    let params: toml::Table = params.unwrap_or_default();
    let package = &with_headers(package, &params)?;
    let program = |path: &str| own_files::program(package, path, &[SHARED]);
    let mut draft = Draft {
        title: Localized(vec![(
            Locale::En,
            info.require("title", "'Sum'")?.text()?.replace('$', ""),
        )]),
        time_limit: TimeLimit::Given(Duration::from_secs_f64(
            info.require("timelimit", "5.0")?.number()?,
        )),
        exact_time_limit: true,
        memory_limit: Some(MEMORY),
        checker: Some(program("checker.cpp")?),
        validators: vec![program("verifier.cpp")?],
        ..Draft::default()
    };
    draft.build_options.standards = vec!["default".to_owned(), "c++17".to_owned()];
    add_tests(package, importer, &info, &mut draft)?;
    note_other_hashes(package, &mut draft)?;
    draft.solutions.push(Solution {
        program: program("sol/correct.cpp")?,
        is_reference: true,
        ..Solution::default()
    });
    for listed in info.get("solutions").map_or(&[][..], Value::items) {
        let name = listed.require("name", "'naive.cpp'")?.text()?;
        if listed.or_default("function", Value::flag)? {
            draft.solutions_left_out.push(name);
        } else if name != "correct.cpp" {
            let program: Program = program(&format!("sol/{name}"))?;
            draft.solutions.push(Solution {
                program,
                expected: expected(listed)?,
                ..Solution::default()
            });
        }
    }
    if let Some(text) = package.optional_text("task.md")? {
        let param = |name: &str| {
            params.get(name).map(|value| value.as_str().map_or(value.to_string(), str::to_owned))
        };
        let markdown = draft.convert(
            Markup::Markdown,
            &statement::to_markdown(&text, param),
            package,
            "task.md",
        );
        draft.add_document("statement", Some(Locale::En), &markdown.markdown);
    }
    Ok(draft)
}

/// With `params.h`, which the site's script writes, and the shared headers.
fn with_headers(package: &Package, params: &toml::Table) -> Result<Package> {
    let definition = |(name, value): (&String, &toml::Value)| {
        format!("#define {name} {}{value}\n", if value.is_integer() { "(long long)" } else { "" })
    };
    let mut files = vec![(
        "params.h".to_owned(),
        LazyFile::of(params.iter().map(definition).collect::<String>()),
    )];
    for name in COMMON {
        let path = format!("../../common/{name}");
        match package.file(&path).ok().or_else(|| package.file_outside(&path)) {
            Some(header) => files.push((format!("{SHARED}/{name}"), header)),
            None if name == "fastio.h" => {}
            None => return Err(package.error("", msg!("library-checker-no-common", path))),
        }
    }
    package.with_files(files)
}

/// A generator's only argument is the number of its test, which is its seed.
fn add_tests(
    package: &Package,
    importer: &Importer,
    info: &Value,
    draft: &mut Draft,
) -> Result<()> {
    let mut generators = Generators::default();
    let mut calls = Vec::new();
    let mut generated = Vec::new();
    for listed in info.require("tests", "[]")?.items() {
        let file = listed.require("name", "'random.cpp'")?.text()?;
        for number in 0..listed
            .require("number", "1")?
            .count(MAX_TESTS - draft.tests.len().min(MAX_TESTS - 1))?
        {
            let name = format!("{}_{number:02}", stem(&file));
            let input = if extension(&file) == "in" {
                package.file(&format!("gen/{name}.in"))?
            } else {
                let read = || own_files::program(package, &format!("gen/{file}"), &[SHARED]);
                calls.push(GeneratorCall {
                    seed_at: Some(0),
                    ..generators.call(&file, vec![number.to_string()], read)?
                });
                generated.push(draft.tests.len());
                LazyFile::of("")
            };
            draft
                .tests
                .push(Test { is_sample: stem(&file) == "example", ..Test::new(name, input, None) });
        }
    }
    for (test, ran) in generated.into_iter().zip(generators.run(importer, &calls, &[])?) {
        draft.tests[test].input = ran.stdout;
    }
    generators.keep(importer, &calls, draft)
}

fn note_other_hashes(package: &Package, draft: &mut Draft) -> Result<()> {
    let Ok(hashes) = package.json("hash.json") else { return Ok(()) };
    let mut others = Vec::new();
    for test in &draft.tests {
        let mut hasher = Sha256::new();
        test.input.read(|reader| io::copy(reader, &mut hasher))?;
        let wanted = hashes.optional(&format!("{}.in", test.name), Value::text)?;
        if wanted.is_some_and(|wanted| wanted != format!("{:x}", hasher.finalize())) {
            others.push(test.name.as_str());
        }
    }
    if !others.is_empty() {
        draft.notes.push(msg!("library-checker-other-hashes", names = others.join(", ")));
    }
    Ok(())
}

fn expected(listed: &Value) -> Result<Expected> {
    let wanted = listed.optional("expect", |verdict| {
        verdict.choice(&[("WA", Wa), ("TLE", Tle), ("RE", Re), ("AC", Ac)])
    })?;
    let mut allowed = Vec::new();
    for (key, verdict) in [("allow_wa", Wa), ("allow_tle", Tle), ("allow_re", Re)] {
        allowed.extend(listed.or_default(key, Value::flag)?.then_some(verdict));
    }
    Ok(match wanted.filter(|verdict| *verdict != Ac) {
        // The site's own check sets no limit on memory, and stops at the first failure.
        Some(_) => Expected { required: None, ..Expected::anything() },
        None if allowed.is_empty() => Expected::default(),
        None => {
            allowed.push(Mle);
            Expected { required: Some([&[Ac], &allowed[..]].concat()), failures: allowed }
        }
    })
}
