//! Explains one failure: a small input that shows it, and its causes.

use super::budget::Work;
use super::explainer::{Explainer, Explanation};
use super::search::target::Target;
use super::search::{self, SMALL, Smallest, summary};
use super::structure::text::Size;
use super::trial::Trial;
use super::{causes, slow};
use crate::engine::parallel;
use crate::model::{Call, Diagnosis, Result, Verdict};

/// For trying the saved counterexamples.
const FOR_SAVED: Work = Work::from_secs(1);

/// `call` is what generated the failing input, if anything did.
pub fn explain(
    explainer: &Explainer,
    failure: Trial,
    saved: &[String],
    call: Option<&Call>,
) -> Result<Explanation> {
    if failure.ruling.verdict == Verdict::Tle {
        return slow::explain(explainer, failure, call);
    }
    let fresh = search_from(explainer, &failure)?;
    // A saved input only replaces a large one, and never at the cost of a cause.
    let Some(found) = fresh.counterexample.as_ref() else { return Ok(fresh) };
    if Size::of(&found.input).tokens > SMALL
        && let Some(saved) = smaller_saved(explainer, found, saved)?
    {
        let from_saved = search_from(explainer, &saved)?;
        if has_every_kind_of(&from_saved, &fresh) {
            return Ok(from_saved);
        }
    }
    Ok(fresh)
}

fn search_from(explainer: &Explainer, failure: &Trial) -> Result<Explanation> {
    let Explainer { runner, student, .. } = *explainer;
    let search = || runner.can_answer().then(|| smallest(explainer, failure)).transpose();
    let (found, prepared) = parallel::both(search, || causes::prepare(explainer, failure));
    let (found, prepared) = (found?, prepared?);
    let smallest = found.as_ref().map(|found| &found.trial);
    let (diagnosis, summary) = parallel::both(
        || causes::find(explainer, failure, smallest, prepared),
        || smallest.map_or(Ok(None), |trial| summary::of(runner, student, &trial.input)),
    );
    let diagnosis = diagnosis?;
    let Some(found) = found else { return Ok(Explanation::new(diagnosis, None)) };
    let is_small = Size::of(&found.trial.input).tokens <= SMALL;
    Ok(Explanation {
        diagnosis,
        is_smallest: found.is_finished,
        can_shrink: runner.can_validate() && !(found.is_finished && is_small),
        summary: summary?,
        counterexample: Some(found.trial),
    })
}

fn smallest(explainer: &Explainer, failure: &Trial) -> Result<Smallest> {
    let mut found = search::smallest(explainer.runner, explainer.student, failure)?;
    // An interactive test has no answer of its own to show.
    if found.trial.expected.is_empty() {
        found.trial.expected = explainer.runner.answer(&found.trial.input)?.unwrap_or_default();
    }
    Ok(found)
}

fn smaller_saved(explainer: &Explainer, than: &Trial, saved: &[String]) -> Result<Option<Trial>> {
    let Explainer { runner, student: program, .. } = *explainer;
    let target = Target::new(runner, program, than.ruling.verdict, than.cpu);
    let target = Target { needs_second_opinion: true, ..target };
    let size = Size::of(&than.input);
    let mut smaller: Vec<_> = saved.iter().filter(|input| Size::of(input) < size).collect();
    smaller.sort_by_cached_key(|input| Size::of(input));
    let mut work = Work::ZERO;
    for input in smaller.into_iter().filter(|_| runner.can_validate()) {
        let failure = target.failure_on(input, &mut work)?;
        if failure.is_some() || work > FOR_SAVED * runner.effort {
            return Ok(failure);
        }
    }
    Ok(None)
}

fn has_every_kind_of(ours: &Explanation, theirs: &Explanation) -> bool {
    let has = |note: &Diagnosis| ours.diagnosis.iter().any(|own| own.kind == note.kind);
    theirs.diagnosis.iter().all(has)
}
