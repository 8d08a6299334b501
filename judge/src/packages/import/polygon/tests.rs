//! The tests that `problem.xml` lists, with those that the package omits generated.

use std::collections::HashMap;

use super::programs::Programs;
use super::{TESTSET, number, points, required};
use crate::engine::sources::source_text::is_testlib;
use crate::model::limits::MAX_TESTS;
use crate::model::{Result, ValidatorArgs, msg};
use crate::packages::import::draft::{Draft, Test, mentions};
use crate::packages::import::generate;
use crate::packages::import::importer::{BuiltTool, Importer, Run, RunOutput};
use crate::packages::import::package::{LazyFile, Package};
use crate::packages::import::xml::Element;

#[derive(Clone, Default)]
pub struct ListedTest<'e> {
    /// The oldest packages only count their tests.
    element: Option<&'e Element>,
    pub group: Option<&'e str>,
    pub points: f64,
    pub is_sample: bool,
}

impl ListedTest<'_> {
    /// How Polygon tells a validator or a checker where the test belongs.
    fn arguments(&self) -> Vec<String> {
        let group = self.group.into_iter().flat_map(|group| ["--group", group]);
        ["--testset", TESTSET].into_iter().chain(group).map(str::to_owned).collect()
    }
}

pub fn listed(testset: &Element) -> Result<Vec<ListedTest<'_>>> {
    let count = number(testset, "test-count")?;
    let elements = testset.all("tests/test");
    if count > MAX_TESTS as u64 || !(elements.is_empty() || elements.len() as u64 == count) {
        let message = msg!("polygon-count-bad", limit = MAX_TESTS);
        return Err(required(testset, "test-count")?.error(message));
    }
    let mut tests = vec![ListedTest::default(); count as usize];
    for (test, element) in tests.iter_mut().zip(elements) {
        *test = ListedTest {
            element: Some(element),
            group: element.attribute("group").filter(|group| !group.is_empty()),
            points: points(element)?.unwrap_or(0.0),
            is_sample: element.attribute("sample") == Some("true"),
        };
    }
    Ok(tests)
}

/// An answer that is missing is left for the main solution to write.
pub fn read(
    package: &Package,
    importer: &Importer,
    programs: &Programs,
    testset: &Element,
    listed: &[ListedTest],
) -> Result<Vec<Test>> {
    let inputs = required(testset, "input-path-pattern")?;
    let mut generators = Generators { importer, programs, built: HashMap::new(), last: None };
    let mut tests = Vec::new();
    for (test, number) in listed.iter().zip(1..) {
        let path = numbered(inputs, number)?;
        let input =
            match test.element.and_then(|element| Some((element, element.attribute("cmd")?))) {
                Some((element, command)) if !package.has_file(&path) => {
                    generators.generate(element, command)?
                }
                _ => package.file(&path)?,
            };
        let answer = match testset.first("answer-path-pattern") {
            Some(pattern) => package.optional_file(&numbered(pattern, number)?)?,
            None => None,
        };
        let mut new =
            Test { is_sample: test.is_sample, ..Test::new(number.to_string(), input, answer) };
        new.overrides.validator_args = test.group.map(|_| ValidatorArgs::Same(test.arguments()));
        tests.push(new);
    }
    Ok(tests)
}

/// Keeps the generators that print their tests, whether or not the package ships those.
pub fn keep_generators(
    importer: &Importer,
    programs: &Programs,
    listed: &[ListedTest],
    draft: &mut Draft,
) -> Result<()> {
    let mut generators = generate::Generators::default();
    let mut calls = Vec::new();
    let printed = listed
        .iter()
        .filter_map(|test| test.element)
        .filter(|test| test.attribute("from-file").is_none());
    for words in printed.filter_map(|test| test.attribute("cmd")).map(words) {
        if let [name, args @ ..] = &words[..]
            && let Ok(Some(program)) = programs.generator(name)
        {
            calls.push(generators.call(name, args.to_vec(), || Ok(program))?);
        }
    }
    generators.keep(importer, &calls, draft)
}

/// Only a checker that asks is told, since testlib before 2022 refuses the arguments.
pub fn tell_checker_their_groups(draft: &mut Draft, listed: &[ListedTest]) {
    let Some(checker) = &draft.checker else { return };
    let asks =
        ["checker.group(", "checker.testset(", "getGroup(", "getTestset(", "--group", "--testset"];
    let own = checker.files.iter().filter(|(name, _)| !is_testlib(name));
    if mentions(own, &asks) {
        for (test, listed) in draft.tests.iter_mut().zip(listed) {
            test.overrides.checker_args = Some(listed.arguments());
        }
    }
}

/// A pattern holds one `%d`, which may ask for leading zeros, as in `tests/%02d.a`.
fn numbered(pattern: &Element, number: usize) -> Result<String> {
    let path = pattern.text.split_once('%').and_then(|(before, rest)| {
        let (width, after) = rest.split_once('d')?;
        let width: u8 = if width.is_empty() { 0 } else { width.strip_prefix('0')?.parse().ok()? };
        let width = usize::from(width);
        Some(format!("{before}{number:0width$}{after}"))
    });
    path.ok_or_else(|| pattern.error(msg!("polygon-pattern-bad")))
}

struct Generators<'a> {
    importer: &'a Importer<'a>,
    programs: &'a Programs<'a>,
    built: HashMap<String, BuiltTool>,
    /// One command can write several tests, each to a file.
    last: Option<(String, RunOutput)>,
}

impl Generators<'_> {
    fn generate(&mut self, test: &Element, command: &str) -> Result<LazyFile> {
        let file = test.attribute("from-file");
        let ran = match self.last.take().filter(|(last, _)| last == command && file.is_some()) {
            Some((_, ran)) => ran,
            None => self.run(test, command, file.is_some())?,
        };
        // testlib's `startTest` writes "3" for what the package calls "03", or the reverse.
        let is_it = |name: &str, file: &str| {
            name == file || name.parse::<u64>().is_ok_and(|number| file.parse() == Ok(number))
        };
        let input = match file {
            Some(file) => {
                ran.files.iter().find(|(name, _)| is_it(name, file)).map(|(_, input)| input.clone())
            }
            None => Some(ran.stdout.clone()),
        };
        self.last = Some((command.to_owned(), ran));
        input.ok_or_else(|| {
            test.error(msg!("polygon-file-not-written", name = file.unwrap_or_default()))
        })
    }

    /// testlib seeds its random numbers from the arguments, so they are passed exactly.
    fn run(&mut self, test: &Element, command: &str, writes_files: bool) -> Result<RunOutput> {
        let unknown = || test.error(msg!("polygon-generator-unknown", command));
        let mut args = words(command).into_iter();
        let name = args.next().ok_or_else(unknown)?;
        if !self.built.contains_key(&name) {
            let program = self.programs.generator(&name)?.ok_or_else(unknown)?;
            self.built.insert(name.clone(), self.importer.build(&program)?);
        }
        let collect = Vec::from_iter(writes_files.then(|| "*".to_owned()));
        self.importer
            .run(&self.built[&name], Run { args: args.collect(), collect, ..Run::default() })
    }
}

/// Only double quotes group words, and a backslash is an ordinary character, as on Windows.
fn words(command: &str) -> Vec<String> {
    let mut is_quoted = false;
    let parts = command.split(|c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    });
    parts.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}
