//! Failures that need several cases in one input: each case passes alone, and together they fail.

use super::experiment::{self, note_at, of_kind};
use super::reset;
use crate::diagnose::cases::Cases;
use crate::diagnose::explainer::Explainer;
use crate::diagnose::trial::{Trial, TrialRunner};
use crate::model::{Diagnosis, Result, Verdict, msg};

/// Each is run alone.
const MOST_CASES: usize = 12;

/// `example` is the input that is shown, and `failure` the one that it was made from.
pub fn find(explainer: &Explainer, example: &Trial, failure: &Trial) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, .. } = *explainer;
    if runner.is_dialogue() {
        return Ok(None);
    }
    let cases = Cases::validated(runner, &example.input)?;
    let Some(cases) = cases.filter(|cases| cases.count() <= MOST_CASES) else { return Ok(None) };
    let mut alone = Vec::new();
    for at in 0..cases.count() {
        let limits = runner.short_limits(student, example.cpu * 2);
        match runner.trial_if_valid(student, &cases.input_of(&[at]), limits)? {
            Some(trial) if trial.ruling.verdict == Verdict::Ac => alone.push(trial),
            _ => return Ok(None),
        }
    }
    if !are_independent(runner, &cases, &alone, failure)?
        || !experiment::always(explainer, student, example, false)?
        || !experiment::always(explainer, student, &alone[alone.len() - 1], true)?
    {
        return Ok(None);
    }
    let count = cases.count();
    let printed =
        |cases: usize| alone[..cases].iter().map(|one| one.output.as_str()).collect::<String>();
    if example.ruling.verdict == Verdict::Wa {
        if example.output == printed(count) {
            let is_unended = alone.iter().any(|one| !one.output.ends_with('\n'));
            return Ok(is_unended.then(|| explainer.note(&msg!("no-line-break"))));
        } else if let Some(last) = (1..count).find(|&cases| example.output == printed(cases))
            && !alone[last].output.is_empty()
            && stops_after(explainer, &cases, &alone, last)?
        {
            return Ok(Some(explainer.note(&msg!("stops-early", last, count))));
        }
    }
    Ok(Some(match reset::variable_to_reset(explainer, example)? {
        Some((name, line)) => of_kind(
            "state-not-cleared",
            note_at(explainer, line, |file, code| {
                msg!("state-of-variable", file, line, code, name, count)
            }),
        ),
        None => explainer.note(&msg!("state-not-cleared", count)),
    }))
}

/// Whether these are cases, and not the items of one list: the reference answers each as it does
/// alone, in any order, and also after the cases of a larger input.
fn are_independent(
    runner: &TrialRunner,
    cases: &Cases,
    alone: &[Trial],
    failure: &Trial,
) -> Result<bool> {
    let answer = |input: &str| match runner.validate(input)? {
        Some(_) => runner.answer(input),
        None => Ok(None),
    };
    let answers_of = |positions: &[usize]| -> Vec<_> {
        positions.iter().flat_map(|&at| words(&alone[at].expected)).collect()
    };
    let there_and_back: Vec<_> = (0..cases.count()).chain((0..cases.count()).rev()).collect();
    let together = answer(&cases.input_of(&there_and_back))?;
    if together.is_none_or(|together| words(&together) != answers_of(&there_and_back))
        || alone.iter().any(|one| one.expected.trim().is_empty())
    {
        return Ok(false);
    }
    // The larger input may have as many cases as are allowed already.
    let larger = cases.after(&failure.input).map(|input| answer(&input)).transpose()?.flatten();
    let last = answers_of(&there_and_back[..cases.count()]);
    Ok(larger.is_none_or(|larger| words(&larger).ends_with(&last)))
}

/// An answer's tokens, without a case's number as in `Case #2:`.
fn words(answer: &str) -> Vec<&str> {
    let lines = answer.lines().map(|line| match line.split_once(':') {
        Some((label, rest)) if label.starts_with("Case ") => rest,
        _ => line,
    });
    lines.flat_map(str::split_whitespace).collect()
}

/// Whether it prints nothing more whichever case follows the first `count`. A program that only
/// finds no answer to one case also prints too little.
fn stops_after(
    explainer: &Explainer,
    cases: &Cases,
    alone: &[Trial],
    count: usize,
) -> Result<bool> {
    let Explainer { runner, student, .. } = *explainer;
    let positions: Vec<_> = (0..count).chain(0..cases.count()).collect();
    let limits = runner.short_limits(student, alone[0].cpu * 4);
    let trial = runner.trial_if_valid(student, &cases.input_of(&positions), limits)?;
    let printed: String = alone[..count].iter().map(|one| one.output.as_str()).collect();
    Ok(trial.is_some_and(|trial| trial.output == printed))
}
