//! Checks what the student wrote before it is held against the solution: a case, or a brute force.

use super::trial::{LARGEST, TrialRunner};
use crate::engine::run::Invocation;
use crate::model::{Error, Message, Result, Test, Verdict, msg, text};

/// What is wrong with the case itself, as far as the problem's own programs can tell.
pub fn fault(
    runner: &TrialRunner,
    test: &Test,
    input: &str,
    answer: &str,
) -> Result<Option<Message>> {
    if runner.validate(input)?.is_none() {
        return Ok(Some(msg!("own-case-invalid", test = test.name)));
    }
    if test.is_unchecked {
        return Ok(None);
    } else if runner.is_dialogue() {
        let fails_reference =
            answer.is_empty() && runner.can_answer() && runner.answer(input)?.is_none();
        return Ok(fails_reference.then(|| msg!("own-case-fails-reference", test = test.name)));
    }
    match runner.answer(input)? {
        Some(right) if !runner.accepts(input, &right, answer)? => {
            let right = text::shortened(right.trim_end(), 200);
            Ok(Some(msg!("own-case-misanswered", test = test.name, right)))
        }
        _ => Ok(None),
    }
}

/// Fails if the trusted solution gives a wrong answer on a sample. It may well be too slow for one.
pub fn require_right_on_samples(runner: &TrialRunner) -> Result<()> {
    let TrialRunner { context, programs, test_runner, .. } = *runner;
    let Some(brute) = programs.reference()? else { return Ok(()) };
    let executable = programs.executable(brute)?;
    let limits = runner.short_limits(&executable, Default::default());
    let is_sample = |test: &&Test| !test.is_own && test.input.size <= LARGEST as u64;
    for test in test_runner.suite.tests.iter().filter(is_sample) {
        let permit = context.permit()?;
        let case = test_runner.case(test);
        let ruling =
            test_runner.attempt(&permit, &executable, case, Invocation::new(limits))?.ruling;
        if ruling.verdict == Verdict::Wa {
            let message = msg!("brute-fails-sample", test = test.name, reason = ruling.message);
            return Err(Error::user(message).in_file(brute.origin.as_ref()));
        }
    }
    Ok(())
}
