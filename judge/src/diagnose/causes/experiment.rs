//! Builds the student's program with one thing changed, and sees whether its failure goes.

use std::sync::Arc;
use std::time::Duration;

use super::tokens::{self, Edit};
use crate::diagnose::explainer::Explainer;
use crate::diagnose::place::Place;
use crate::diagnose::trial::Trial;
use crate::engine::build;
use crate::engine::run::{Executable, Invocation};
use crate::model::{Diagnosis, Fault, Language, Message, Program, Result, Source, Verdict, text};

/// They change neither the program nor whether the precompiled header fits. A zero given to
/// `__builtin_ctz` is reported and passed over, since the fault that follows says more.
const WITH_CHECKS: [&str; 2] = ["-Wparentheses", "-fsanitize-recover=builtin"];
const SAMPLES_TRIED: usize = 3;
const LARGEST_SAMPLE: u64 = 64 << 10;

/// A changed program, and what to say if it passes.
pub struct Fix {
    pub program: Executable,
    pub note: Diagnosis,
    /// Whether what was changed is often meant, so that passing one small input may be luck.
    pub may_be_meant: bool,
}

pub fn is_c_family(language: &Language) -> bool {
    language.owns("a.c") || language.owns("a.cpp")
}

/// The source as the compiler gets it, which has the student's lines.
pub fn source_text(explainer: &Explainer) -> Result<Vec<u8>> {
    explainer.runner.context.store().read(&explainer.student.program.files[0].1)
}

/// `None` if it does not compile, as when the compiler is too old for a flag.
pub fn build(explainer: &Explainer, edits: &[Edit], flags: &[&str]) -> Result<Option<Executable>> {
    let context = explainer.runner.context;
    let mut program = Program { has_checks: false, ..explainer.student.program.clone() };
    let text = tokens::edited(&source_text(explainer)?, edits);
    program.files[0].1 = context.store().put_bytes(&text)?;
    Arc::make_mut(&mut program.language).compile.extend(flags.iter().map(|&flag| flag.to_owned()));
    match build::compile(context, &program) {
        Err(error) if error.fault() == Fault::User => Ok(None),
        built => Ok(built?.ok()),
    }
}

/// The build with sanitizers or debug checks. For C and C++, its log has the warnings too.
pub fn build_with_checks(explainer: &Explainer) -> Result<Option<Executable>> {
    let (context, plain) = (explainer.runner.context, &explainer.student.program);
    if is_c_family(&plain.language) && !plain.language.debug.is_empty() {
        let mut program = plain.clone();
        Arc::make_mut(&mut program.language).debug.extend(WITH_CHECKS.map(str::to_owned));
        if let Some(checked) = build::compile_for_debugging(context, &program)? {
            return Ok(Some(checked));
        }
    }
    build::compile_for_debugging(context, plain)
}

/// The line and the words of each warning about the source itself.
pub fn warnings(built: &Executable) -> impl Iterator<Item = (usize, &str)> {
    built.build.log.lines().filter_map(|line| {
        let (place, words) = line.split_once(": warning: ")?;
        let mut place = place.split(':');
        place.next().filter(|name| *name == built.program.files[0].0)?;
        Some((place.next()?.parse().ok()?, words))
    })
}

pub fn rerun(explainer: &Explainer, program: &Executable, trial: &Trial) -> Result<Trial> {
    let runner = explainer.runner;
    runner.run(program, &trial.input, &trial.expected, Invocation::new(runner.limits))
}

/// How often a result must repeat, so that a program that draws random numbers misleads nobody.
pub fn repeats(trial: &Trial) -> usize {
    if trial.cpu < Duration::from_millis(100) { 5 } else { 2 }
}

/// Whether it passes the trial's input every time, or with `passes` false, fails it every time.
pub fn always(
    explainer: &Explainer,
    program: &Executable,
    trial: &Trial,
    passes: bool,
) -> Result<bool> {
    for _ in 0..repeats(trial) {
        if (rerun(explainer, program, trial)?.ruling.verdict == Verdict::Ac) != passes {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether `changed` always passes where the student's program always fails.
pub fn cures(explainer: &Explainer, changed: &Executable, example: &Trial) -> Result<bool> {
    Ok(always(explainer, changed, example, true)?
        && always(explainer, explainer.student, example, false)?)
}

impl Fix {
    /// `example` is the input that is shown, and `failure` the one that it was made from.
    pub fn is_proved(
        &self,
        explainer: &Explainer,
        example: &Trial,
        failure: &Trial,
    ) -> Result<bool> {
        if !cures(explainer, &self.program, example)? {
            return Ok(false);
        } else if !self.may_be_meant {
            return Ok(true);
        }
        let runner = explainer.runner;
        let suite = runner.test_runner.suite;
        let samples = suite
            .tests
            .iter()
            .filter(|test| test.group == 0 && !test.is_own && test.input.size <= LARGEST_SAMPLE);
        for sample in samples.take(SAMPLES_TRIED) {
            let permit = runner.context.permit()?;
            let (case, invocation) =
                (runner.test_runner.case(sample), Invocation::new(runner.limits));
            let attempt = runner.test_runner.attempt(&permit, &self.program, case, invocation)?;
            if attempt.ruling.verdict != Verdict::Ac {
                return Ok(false);
            }
        }
        Ok(rerun(explainer, &self.program, failure)?.ruling.verdict == Verdict::Ac)
    }
}

/// A note about a line of the source. `message` is given the file's name and the line's text.
pub fn note_at(
    explainer: &Explainer,
    line: usize,
    message: impl FnOnce(&str, &str) -> Message,
) -> Diagnosis {
    let place = place_in(explainer.source, line);
    let code = text::shortened(&place.code().unwrap_or_default(), 100);
    place.given_to(explainer.note(&message(place.file.name, &code)))
}

pub fn place_in(source: &Source, line: usize) -> Place<'_> {
    Place { file: source.files()[0], line, column: None }
}

pub fn of_kind(kind: &str, note: Diagnosis) -> Diagnosis {
    Diagnosis { kind: kind.to_owned(), ..note }
}
