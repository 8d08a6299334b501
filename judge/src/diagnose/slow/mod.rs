//! Says why a program ran out of time: where the time goes, and with which variable it grows.

mod code;
mod growth;
mod hot_spot;
mod known;
pub mod outline;
mod profile;
mod profiler;
pub mod stacks;
mod streams;
mod table;
mod tokens;
mod variables;
mod waiting;

use std::time::Duration;

use self::growth::{Growth, Timed};
use self::profiler::{Profiler, Spent};
use self::streams::Sizes;
use self::variables::{Variables, is_tiny};
use super::explainer::{Explainer, Explanation};
use super::trial::Trial;
use crate::engine::parallel;
use crate::engine::test_runner::{Case, Data};
use crate::model::units::format_duration;
use crate::model::{Call, Diagnosis, Result, Test, Verdict, msg};

const MOST_NOTES: usize = 3;
/// In bytes. A failed input this short is shown.
const SHOWN: usize = 200;

/// What came of running the program on other inputs.
enum Experiments {
    Grows(Option<Growth>),
    /// It does not finish even this tiny input.
    Hangs(Trial),
}

/// For a test that cannot be held as text: too large, binary, or with files of its own.
pub fn explain_in_place(explainer: &Explainer, test: &Test) -> Result<Explanation> {
    let case = explainer.runner.test_runner.case(test);
    let sizes = Sizes { input: test.input.size, answer: test.answer.size };
    let (found, mistake) = parallel::both(
        || Profiler::new(explainer)?.examine(case, sizes),
        || known_mistake(explainer, case, sizes),
    );
    Ok(Explanation::new(ranked(found?, mistake?, None), None))
}

/// The coach's explanation of why the program ran out of memory on this test.
pub fn known_mistake_on(explainer: &Explainer, test: &Test) -> Result<Option<Diagnosis>> {
    let sizes = Sizes { input: test.input.size, answer: test.answer.size };
    known_mistake(explainer, explainer.runner.test_runner.case(test), sizes)
}

/// `call` is what generated the failing input, if anything did.
pub fn explain(explainer: &Explainer, failure: Trial, call: Option<&Call>) -> Result<Explanation> {
    let runner = explainer.runner;
    let case = case_of(explainer, &failure);
    let sizes = Sizes { input: failure.input.len() as u64, answer: failure.expected.len() as u64 };
    let (notes, hangs) = if runner.is_dialogue() && failure.cpu < runner.limits.cpu {
        // The verdict's own message says who was waiting for whom.
        (Vec::new(), None)
    } else if failure.ruling.message == idle_message(explainer) {
        (vec![Profiler::new(explainer)?.explain_waiting(case)?], None)
    } else {
        explain_computing(explainer, &failure, call, sizes)?
    };
    let if_small = Some(failure).filter(|trial| trial.input.len() <= SHOWN && runner.can_answer());
    Ok(Explanation::new(notes, hangs.or(if_small)))
}

fn idle_message(explainer: &Explainer) -> String {
    let limit = format_duration(explainer.runner.limits.wall);
    msg!("ran-idle", limit).text(explainer.runner.context.locale)
}

/// The notes, and a tiny input on which it never ends.
fn explain_computing(
    explainer: &Explainer,
    failure: &Trial,
    call: Option<&Call>,
    sizes: Sizes,
) -> Result<(Vec<Diagnosis>, Option<Trial>)> {
    let case = case_of(explainer, failure);
    let profile = || {
        let profiler = Profiler::new(explainer)?;
        Result::Ok((profiler.examine(case, sizes)?, profiler))
    };
    let (profiled, experiments) = parallel::both(profile, || experiment(explainer, failure, call));
    let (found, profiler) = profiled?;
    Ok(match experiments? {
        Experiments::Hangs(trial) => {
            let found = if trial.input == failure.input {
                found
            } else {
                profiler.glance_at(case_of(explainer, &trial))?
            };
            let notes = [explainer.note(&msg!("never-ends"))].into_iter().chain(found.notes());
            (
                notes.take(MOST_NOTES).collect(),
                Some(trial).filter(|_| explainer.runner.can_answer()),
            )
        }
        Experiments::Grows(growth) => {
            (ranked(found, known_mistake(explainer, case, sizes)?, growth), None)
        }
    })
}

/// What was seen in the failed run itself comes before what is inferred from other runs.
fn ranked(found: Spent, mistake: Option<Diagnosis>, growth: Option<Growth>) -> Vec<Diagnosis> {
    let is_in_code = matches!(found, Spent::Code(_));
    // Reading and writing grow with the input too, which is no news.
    let growth = growth.filter(|growth| is_in_code || growth.is_steep).map(|growth| growth.note);
    let notes = found.notes().into_iter().chain(mistake.filter(|_| is_in_code)).chain(growth);
    notes.take(MOST_NOTES).collect()
}

fn experiment(explainer: &Explainer, failure: &Trial, call: Option<&Call>) -> Result<Experiments> {
    let Explainer { runner, student, .. } = *explainer;
    if runner.is_dialogue() {
        return Ok(Experiments::Grows(None));
    }
    if is_tiny(&failure.input) && failure.cpu >= runner.limits.cpu {
        return Ok(Experiments::Hangs(failure.clone()));
    }
    let variables = Variables::of(runner, &failure.input, call)?;
    let Some(variables) = variables else { return Ok(Experiments::Grows(None)) };
    let short = runner.short_limits(student, Duration::ZERO).cpu;
    if let Some(tiny) = variables.tiny()?
        && let Timed::Stopped = growth::time(explainer, &tiny, short)?
        && let Some(trial) = runner.trial(student, &tiny, runner.limits)?
        && trial.ruling.verdict == Verdict::Tle
    {
        return Ok(Experiments::Hangs(trial));
    }
    Ok(Experiments::Grows(growth::measure(explainer, &variables)?))
}

fn known_mistake(explainer: &Explainer, case: Case, sizes: Sizes) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, .. } = *explainer;
    // In an exam there is no reference, and the hidden tests must not be tried.
    if !runner.can_answer() {
        return Ok(None);
    }
    let mistake = known::mistake(runner, student, (case, sizes.input))?;
    Ok(mistake.map(|text| Diagnosis::with_text("known-mistake", text)))
}

fn case_of<'a>(explainer: &'a Explainer, trial: &'a Trial) -> Case<'a> {
    Case {
        input: Data::Bytes(trial.input.as_bytes()),
        answer: Data::Bytes(trial.expected.as_bytes()),
        bounds: &explainer.runner.programs.problem.bounds,
        test: None,
        feedback: &[],
        answer_passes: false,
    }
}
