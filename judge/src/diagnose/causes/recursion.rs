//! Recursion in Python that fills the memory, and recursion that only Agon's limits allow.

use std::time::Duration;

use agon_sandbox::{ByteSize, Limits};
use regex_lite::Regex;

use super::experiment::{self, of_kind};
use super::{declarations, tokens};
use crate::diagnose::explainer::Explainer;
use crate::diagnose::trace;
use crate::diagnose::trial::Trial;
use crate::engine::run::{Invocation, checks};
use crate::model::{Diagnosis, Message, Report, Result, Source, Verdict, msg, text};

/// `sitecustomize.py` reads it, and then keeps the program from raising the limit.
const DEPTH_VARIABLE: &str = "AGON_RECURSION_LIMIT";
const USUAL_DEPTH: u64 = 1000;
/// A call takes from about a fifth of this upwards, so that many of them are a good part of the memory.
const BYTES_FOR_A_CALL: u64 = 512;
/// Twice what Linux gives a program unasked.
const LARGE_STACK: ByteSize = ByteSize::mib(16);
/// An accepted program is not kept waiting for longer.
const LONGEST_RERUN: Duration = Duration::from_millis(500);

fn with_depth(limits: Limits, depth: u64) -> Invocation {
    let env = vec![(DEPTH_VARIABLE.to_owned(), depth.to_string())];
    Invocation { env, ..Invocation::new(limits) }
}

/// For a Python program that ran out of memory on `example`.
pub fn that_fills_memory(explainer: &Explainer, example: &Trial) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, source } = *explainer;
    if example.ruling.verdict != Verdict::Mle || !source.language.uses_python_support() {
        return Ok(None);
    }
    let depth = runner.limits.memory.0 / BYTES_FOR_A_CALL;
    // The first run is short, and spares most programs the second.
    let mut found = None;
    for (limits, depth) in [(runner.limits, USUAL_DEPTH), (checks::with_room(runner.limits), depth)]
    {
        let trial =
            runner.run(student, &example.input, &example.expected, with_depth(limits, depth))?;
        found = at_recursive_call(explainer, &trial.errors, |file, line, code, name| {
            msg!("deep-recursion", file, line, code, name, depth)
        });
        if found.is_none() {
            break;
        }
    }
    Ok(found)
}

/// `message` is given the file, the line, its text and the function's name.
fn at_recursive_call(
    explainer: &Explainer,
    errors: &str,
    message: impl FnOnce(&str, usize, &str, &str) -> Message,
) -> Option<Diagnosis> {
    let errors = explainer.student.program.with_name(errors, &explainer.source.name);
    let trace = trace::read(&errors, &explainer.source.files())?;
    let place = trace.places.first().filter(|_| trace.cause == "recursion")?;
    let mark = format!("{}\", line {}, in ", place.file.name, place.line);
    let name = errors.lines().find_map(|line| Some(line.split_once(&mark)?.1))?;
    let code = text::shortened(&place.code()?, 100);
    Some(place.given_to(explainer.note(&message(place.file.name, place.line, &code, name))))
}

/// The position of the one test of an accepted report that is worth running again under the usual
/// limits. Deep calls take memory, so it is the one that took the most. This runs nothing.
pub fn test_that_may_go_deep(source: &Source, report: &Report) -> Option<usize> {
    let tests = report.tests.iter().enumerate().filter(|(_, test)| test.verdict == Verdict::Ac);
    let (at, test) = tests.max_by_key(|(_, test)| test.memory_kib)?;
    if test.cpu_ms > LONGEST_RERUN.as_secs_f64() * 1000.0 {
        return None;
    }
    let text = String::from_utf8_lossy(&source.text);
    let is_likely = if source.language.uses_python_support() {
        !text.contains("setrecursionlimit") && has_python_recursion(&text)
    } else {
        experiment::is_c_family(&source.language)
            && ByteSize::kib(test.memory_kib) > LARGE_STACK
            && !text.contains("setrlimit")
            && declarations::has_recursion(&tokens::of_code(&source.text))
    };
    is_likely.then_some(at)
}

/// Whether a function's own name is called in its body.
fn has_python_recursion(source: &str) -> bool {
    let Ok(definition) = Regex::new(r"^\s*def (\w+)") else { return false };
    let mut open: Vec<(usize, String)> = Vec::new();
    source.lines().filter(|line| !line.trim().is_empty()).any(|line| {
        let indent = line.len() - line.trim_start().len();
        open.retain(|(outer, _)| *outer < indent);
        let mut body = line;
        if let Some(found) = definition.captures(line) {
            open.push((indent, format!("{}(", &found[1])));
            body = &line[found[0].len()..];
        }
        open.iter().any(|(_, call)| text::with_word(body, call, "") != body)
    })
}

/// Runs the accepted program on the test at this position, with the stack that it has elsewhere.
pub fn on_other_judges(explainer: &Explainer, at: usize) -> Result<Option<Diagnosis>> {
    let Explainer { runner, student, source } = *explainer;
    let is_python = source.language.uses_python_support();
    let mut invocation = with_depth(runner.limits, USUAL_DEPTH);
    if !is_python {
        invocation.limits.max_stack = Some(LARGE_STACK);
    }
    let test = &runner.test_runner.suite.tests[at];
    let permit = runner.context.permit()?;
    let case = runner.test_runner.case(test);
    let attempt = runner.test_runner.attempt(&permit, student, case, invocation)?;
    let Some(run) = &attempt.run else { return Ok(None) };
    let note = if is_python {
        at_recursive_call(explainer, &run.errors()?, |file, line, code, name| {
            msg!("needs-recursion-limit", file, line, code, name, test = test.name)
        })
    } else {
        let overflowed = run.signal() == Some(rustix::process::Signal::SEGV.as_raw());
        let message = || msg!("needs-large-stack", test = test.name, size = LARGE_STACK);
        overflowed.then(|| explainer.note(&message()))
    };
    Ok(note.map(|note| of_kind("other-judges", note)))
}

#[cfg(test)]
mod tests {
    use super::has_python_recursion;

    #[test]
    fn recursion_is_a_call_within_the_body() {
        assert!(has_python_recursion("def main():\n  def f(n):\n\n    return f(n - 1)\n"));
        assert!(has_python_recursion("def f(n): return n and f(n - 1)\n"));
        assert!(!has_python_recursion("def f(n):\n  return half(n)\nf(1)\n"));
    }
}
