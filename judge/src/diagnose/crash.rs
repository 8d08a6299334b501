//! Names the line of a crash: from the run's own trace, or from a second run with checks.

use rustix::process::Signal;

use super::place::Place;
use super::trace::{self, Trace};
use crate::engine::run::checks;
use crate::model::{Diagnosis, Locale, Source, Verdict, msg, text};

/// The causes that can end a program with a signal about its memory.
const MEMORY_FAULTS: [&str; 8] =
    ["index", "empty", "freed", "null", "address", "recursion", "stack", "no-return"];
/// The checks need more stack than the program does, so these count only if it crashed too.
const FULL_STACK: [&str; 2] = ["recursion", "stack"];

/// How the run that got the verdict ended. Its `errors` call the files by the user's names.
#[derive(Clone, Copy)]
pub struct Ended<'a> {
    pub verdict: Verdict,
    pub signal: Option<i32>,
    pub errors: &'a str,
}

/// What a fault has to do with the verdict.
#[derive(Clone, Copy)]
enum Effect {
    StopsIt,
    /// The checks stopped at this fault, but the real run went on, and crashed in another way.
    MayStopIt,
    SpoilsResults,
}

/// Whether a run's own trace leads to a line of the source, so that no second run is needed.
pub fn is_located(source: &Source, errors: &str) -> bool {
    let places = trace::read(errors, &source.files()).map(|trace| trace.places);
    places.is_some_and(|places| places.iter().any(|place| place.file.path == source.path))
}

pub fn in_own_trace(source: &Source, errors: &str, locale: Locale) -> Vec<Diagnosis> {
    let trace = trace::read(errors, &source.files());
    trace.map(|trace| notes(source, &trace, Effect::StopsIt, locale)).unwrap_or_default()
}

/// `checked` is what the run with checks wrote to standard error.
pub fn in_second_run(
    source: &Source,
    real: Ended,
    checked: &str,
    locale: Locale,
) -> Vec<Diagnosis> {
    let Some(found) = trace::read(checked, &source.files()).filter(|one| !one.places.is_empty())
    else {
        return in_own_trace(source, real.errors, locale);
    };
    let effect = match real.verdict {
        Verdict::Re | Verdict::Mle if real.is_explained_by(found.cause) => Effect::StopsIt,
        Verdict::Re | Verdict::Mle => Effect::MayStopIt,
        _ => Effect::SpoilsResults,
    };
    if !matches!(effect, Effect::StopsIt) && !is_hidden_fault(&found, checked) {
        return in_own_trace(source, real.errors, locale);
    }
    notes(source, &found, effect, locale)
}

/// Whether it is a fault that a program without checks runs past. A failed `assert` or an exception
/// would have stopped the real run, which therefore never met it.
fn is_hidden_fault(found: &Trace, checked: &str) -> bool {
    let is_librarys_check = checked.contains("In function:")
        || checked.lines().any(|line| line.starts_with('/') && line.contains(": Assertion '"));
    let is_deliberate = checked.contains("Sanitizer: ABRT")
        || (checked.contains("panicked at ") && !found.detail.starts_with("attempt to "));
    !FULL_STACK.contains(&found.cause)
        && (is_librarys_check || (checks::report_a_fault(checked) && !is_deliberate))
}

impl Ended<'_> {
    /// Whether it crashed, and did not just choose an exit code.
    pub fn is_crash(&self) -> bool {
        self.verdict == Verdict::Re
            && (self.signal.is_some() || trace::read(self.errors, &[]).is_some())
    }

    fn is_explained_by(&self, cause: &str) -> bool {
        match (trace::read(self.errors, &[]), self.signal) {
            (Some(own), _) => own.cause == cause,
            _ if self.verdict == Verdict::Mle => FULL_STACK.contains(&cause),
            (None, Some(signal)) if signal == Signal::FPE.as_raw() => cause == "division",
            (None, Some(signal)) if signal == Signal::ABORT.as_raw() && cause == "other" => true,
            (None, Some(_)) => MEMORY_FAULTS.contains(&cause),
            (None, None) => false,
        }
    }
}

/// The innermost line, and where that is in a header or a module, the source's line that led there.
fn notes(source: &Source, trace: &Trace, effect: Effect, locale: Locale) -> Vec<Diagnosis> {
    let Trace { places, cause, detail } = trace;
    // The library's own assertions are among the checks, and are not the student's.
    let is_unnamed = matches!(*cause, "other" | "assertion") && !matches!(effect, Effect::StopsIt);
    let cause = if is_unnamed { "undefined" } else { cause };
    let note = |place: &Place, is_innermost: bool| {
        let Place { file, line, .. } = *place;
        let file = file.name;
        let code = text::shortened(&place.code()?, 100);
        let hidden_fault = |message| Diagnosis::with_text("undefined-behaviour", message);
        Some(place.given_to(match effect {
            _ if !is_innermost => Diagnosis::new(&msg!("called-from", file, line, code), locale),
            Effect::StopsIt => {
                Diagnosis::new(&msg!("crash", file, line, cause, code, detail), locale)
            }
            Effect::MayStopIt => {
                hidden_fault(msg!("earlier-fault", file, line, cause, code, detail).text(locale))
            }
            Effect::SpoilsResults => hidden_fault(
                msg!("undefined-behaviour", file, line, cause, code, detail).text(locale),
            ),
        }))
    };
    let Some(innermost) = places.first().and_then(|place| note(place, true)) else {
        return Vec::new();
    };
    let in_source = places.iter().position(|place| place.file.path == source.path);
    let caller = in_source.filter(|&at| at > 0).and_then(|at| note(&places[at], false));
    [innermost].into_iter().chain(caller).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn nothing_is_said_both_to_stop_a_program_and_not_to() {
        let source = Source::new(&Arc::default(), "s.c", b"f();\n".to_vec());
        let real = Ended { verdict: Verdict::Wa, signal: None, errors: "" };
        let said = |checked: &str| {
            let checked = format!("{checked}\n #0 0x5 in main s.c:1\n");
            in_second_run(&source, real, &checked, Locale::En).pop().map(|note| note.message)
        };
        let abort = "==2==ERROR: AddressSanitizer: ABRT on unknown address";
        for hidden in [
            "s.c:1:1: runtime error: something new".to_owned(),
            format!("/usr/include/a.h:9: void f(): Assertion '__a < __b' failed.\n{abort}"),
        ] {
            assert!(said(&hidden).unwrap().contains("does not allow"), "{hidden}");
        }
        for only_with_checks in [
            format!("program: s.c:1: main: Assertion `x' failed.\n{abort}"),
            format!("terminate called after throwing an instance of 'int'\n{abort}"),
            "==2==ERROR: AddressSanitizer: stack-overflow on address 0x1".to_owned(),
            "==2==ERROR: AddressSanitizer: out of memory: allocator is trying".to_owned(),
        ] {
            assert_eq!(said(&only_with_checks), None, "{only_with_checks}");
        }
    }
}
