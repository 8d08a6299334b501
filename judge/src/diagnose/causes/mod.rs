//! Finds the causes of a wrong answer or a crash, and puts them in order.
//!
//! A cause that an experiment proves comes first, then the line of a crash, then a likely mistake,
//! and last a fault that may have nothing to do with the failure. Beyond the one build with checks,
//! a program is built again only where a warning, the source or a run points to a cause.

mod comparator;
pub mod declarations;
mod experiment;
mod leftover;
pub mod missing_file;
mod operators;
pub mod recursion;
mod reset;
pub mod tokens;
mod unset;
mod windows_format;

use std::time::Duration;

use self::experiment::Fix;
pub use self::experiment::{is_c_family, place_in};
use super::explainer::Explainer;
use super::trial::{LARGEST, Trial};
use super::{crash, form, mistakes};
use crate::engine::parallel;
use crate::engine::run::{Executable, Invocation, checks};
use crate::engine::test_runner::Attempt;
use crate::model::{Diagnosis, Message, Result, Test, Verdict};

/// A student reads no more.
pub const MOST_NOTES: usize = 3;

/// What can be found out while the input is still being shrunk.
pub enum Prepared {
    Slip(Message),
    Builds {
        /// The build with checks, if one is needed.
        checked: Option<Box<Executable>>,
        fixes: Vec<Fix>,
    },
}

pub fn prepare(explainer: &Explainer, failure: &Trial) -> Result<Prepared> {
    let Explainer { runner, source, .. } = *explainer;
    if let Some(slip) = form::find(runner, failure, &files_written(explainer, failure)?)? {
        return Ok(Prepared::Slip(slip));
    } else if crash::is_located(source, &explainer.errors_of(failure)) {
        return Ok(Prepared::Builds { checked: None, fixes: Vec::new() });
    }
    let checked = experiment::build_with_checks(explainer)?;
    let mut fixes = Vec::new();
    if is_c_family(&source.language) {
        fixes.extend(windows_format::fix(explainer)?);
        fixes.extend(comparator::fix(explainer)?);
        if let Some(checked) = &checked {
            fixes.extend(operators::fixes(explainer, checked)?);
        }
        fixes.extend(unset::fixes(explainer)?);
    }
    Ok(Prepared::Builds { checked: checked.map(Box::new), fixes })
}

/// `smallest` is the counterexample that will be shown, if there is one.
pub fn find(
    explainer: &Explainer,
    failure: &Trial,
    smallest: Option<&Trial>,
    prepared: Prepared,
) -> Result<Vec<Diagnosis>> {
    let (checked, fixes) = match prepared {
        Prepared::Slip(slip) => return Ok(vec![explainer.note(&slip)]),
        Prepared::Builds { checked, fixes } => (checked, fixes),
    };
    let example = smallest.unwrap_or(failure);
    for fix in fixes {
        if fix.is_proved(explainer, example, failure)? {
            return Ok(vec![fix.note]);
        }
    }
    let (likely, others) = parallel::both(
        || smallest.map_or(Ok(None), |smallest| mistake(explainer, smallest, failure)),
        || proved_and_faults(explainer, example, failure, checked.as_deref()),
    );
    let (proved, faults) = others?;
    Ok(ranked(proved, faults, likely?))
}

/// `faults` is a crash or a hidden fault, with the line that led there.
fn ranked(
    proved: Option<Diagnosis>,
    faults: Vec<Diagnosis>,
    likely: Option<Diagnosis>,
) -> Vec<Diagnosis> {
    // Once the line to change is known, the rest would only tell of its effects.
    if proved.as_ref().is_some_and(|note| note.line.is_some()) {
        return Vec::from_iter(proved);
    }
    let is_crash = faults.first().is_some_and(|note| note.kind == "crash");
    let (crash, hidden) = if is_crash { (faults, Vec::new()) } else { (Vec::new(), faults) };
    proved.into_iter().chain(crash).chain(likely).chain(hidden).take(MOST_NOTES).collect()
}

fn proved_and_faults(
    explainer: &Explainer,
    example: &Trial,
    failure: &Trial,
    checked: Option<&Executable>,
) -> Result<(Option<Diagnosis>, Vec<Diagnosis>)> {
    let (faults, varies) = faults(explainer, example, checked)?;
    let mut proved = None;
    if is_c_family(&explainer.source.language) && (varies || unset::has_suspect(explainer)?) {
        proved = unset::dependence(explainer, example)?;
    }
    if proved.is_none() {
        proved = leftover::find(explainer, example, failure)?;
    }
    if proved.is_none() && faults.is_empty() {
        proved = recursion::that_fills_memory(explainer, example)?;
    }
    Ok((proved, faults))
}

/// For a test that the program failed once, and then passed.
pub fn of_unsteady(explainer: &Explainer, test: &Test) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, source } = *explainer;
    if !is_c_family(&source.language) || test.input.size.max(test.answer.size) > LARGEST as u64 {
        return Ok(None);
    }
    let store = runner.context.store();
    let (input, expected) = (store.read_text(&test.input)?, store.read_text(&test.answer)?);
    let example = runner.run(student, &input, &expected, Invocation::new(runner.limits))?;
    unset::dependence(explainer, &example)
}

/// One that the coach knows, or else an overflow.
fn mistake(explainer: &Explainer, smallest: &Trial, failure: &Trial) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, .. } = *explainer;
    if smallest.ruling.verdict == Verdict::Wa
        && let Some(message) = mistakes::known(runner, student, &[smallest, failure])?
    {
        return Ok(Some(Diagnosis::with_text("known-mistake", message)));
    }
    Ok(mistakes::overflow(runner, student, smallest)?.map(|overflow| explainer.note(&overflow)))
}

fn files_written(explainer: &Explainer, failure: &Trial) -> Result<Vec<String>> {
    if !failure.output.trim().is_empty() || failure.ruling.verdict != Verdict::Wa {
        return Ok(Vec::new());
    }
    let invocation =
        Invocation { collect: vec!["*".to_owned()], ..Invocation::new(explainer.runner.limits) };
    let names = |attempt: &Attempt| {
        let files = attempt.run.iter().flat_map(|run| &run.outcome.collected);
        files.map(|(name, _)| name.clone()).collect()
    };
    let Trial { input, expected, .. } = failure;
    Ok(explainer.runner.observe(explainer.student, input, expected, invocation, names)?.1)
}

/// From the run's own trace, or else from a run of the build with checks. Also whether that build
/// found no fault and still printed something else, which points to an unset variable.
fn faults(
    explainer: &Explainer,
    example: &Trial,
    checked: Option<&Executable>,
) -> Result<(Vec<Diagnosis>, bool)> {
    let locale = explainer.runner.context.locale;
    let errors = &explainer.errors_of(example);
    let Some(checked) = checked else {
        // A thread that dies leaves a trace, though the verdict may be WA.
        return Ok((crash::in_own_trace(explainer.source, errors, locale), false));
    };
    let mut invocation = Invocation::new(checks::with_room(explainer.runner.limits));
    invocation.limits.cpu = Duration::from_secs(2);
    invocation.limits.wall = explainer.runner.limits.wall;
    let trial = explainer.runner.run(checked, &example.input, &example.expected, invocation)?;
    let real = crash::Ended { verdict: example.ruling.verdict, signal: example.signal, errors };
    let faults = crash::in_second_run(explainer.source, real, &explainer.errors_of(&trial), locale);
    let has_ended = matches!(trial.ruling.verdict, Verdict::Ac | Verdict::Wa);
    let varies =
        has_ended && (trial.ruling.verdict, &trial.output) != (real.verdict, &example.output);
    Ok((faults, varies))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_certain_cause_comes_first_and_three_are_the_most() {
        let note = |kind: &str| Diagnosis::with_text(kind, String::new());
        let kinds = |proved, fault| {
            let notes =
                ranked(proved, vec![note(fault), note("called-from")], Some(note("likely")));
            notes.into_iter().map(|note| note.kind).collect::<Vec<_>>()
        };
        assert_eq!(kinds(None, "crash"), ["crash", "called-from", "likely"]);
        assert_eq!(kinds(Some(note("proved")), "hidden"), ["proved", "likely", "hidden"]);
        assert_eq!(kinds(Some(Diagnosis { line: Some(1), ..note("proved") }), "crash"), ["proved"]);
    }
}
