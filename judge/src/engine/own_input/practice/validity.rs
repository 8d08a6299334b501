//! Asks a problem's validator about the student's own input.

use crate::engine::prepare::ProblemPrograms;
use crate::engine::test_runner::Data;
use crate::engine::validate::{Validator, Validity};
use crate::model::{Problem, Result, msg};

/// A box on a page does not show whether its last line is ended, and a validator insists on it.
pub fn with_last_line_ended(problem: &Problem, input: &[u8]) -> Vec<u8> {
    let is_open = !problem.binary && !input.is_empty() && !input.ends_with(b"\n");
    [input, if is_open { b"\n" } else { b"" }].concat()
}

/// An input is valid if any subtask allows it. Nothing if the problem has no validator.
pub fn check(programs: &ProblemPrograms, input: &[u8]) -> Result<Option<Validity>> {
    let Some(validator) = Validator::of(programs)? else { return Ok(None) };
    let problem = programs.problem;
    let mut tried = Vec::new();
    let mut refusal = None;
    // The last subtask is the likeliest to allow it, and so has the most useful reason.
    for args in problem.groups.iter().rev().map(|group| &group.validator_args) {
        if !tried.contains(&args) {
            tried.push(args);
            match validator.check(Data::Bytes(input), &problem.bounds, args, None)? {
                valid @ Validity::Valid(_) => return Ok(Some(valid)),
                invalid => refusal = refusal.or(Some(invalid)),
            }
        }
    }
    Ok(refusal)
}

/// For a run that has failed already, and whose result stands even if the validator cannot be run.
pub fn warning(programs: &ProblemPrograms, input: &[u8]) -> Option<String> {
    match check(programs, &with_last_line_ended(programs.problem, input)) {
        Ok(Some(Validity::Invalid(reason))) => {
            Some(msg!("input-may-be-at-fault", reason).text(programs.context.locale))
        }
        _ => None,
    }
}
