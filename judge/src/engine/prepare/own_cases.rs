//! Brings the student's own cases into the store, as tests that follow the samples.

use std::io::Read;

use super::ProblemPrograms;
use crate::model::limits::MAX_TEST_SIZE;
use crate::model::{Blob, CaseData, Error, Result, Suite, Test, msg, text};

pub fn append(programs: &ProblemPrograms, suite: &mut Suite) -> Result<()> {
    let problem = programs.problem;
    let task = &problem.task;
    // An interactor needs no answer unless its tests have one, but a checker after it does.
    let rules_without_answer =
        || task.is_dialogue() && task.programs().count() == 1 && !problem.has_more_than_inputs();
    for case in &problem.own_cases {
        programs.context.stop_if_cancelled()?;
        let mut test = Test::unanswered(case.name.clone(), 0, copy(programs, &case.input)?);
        test.answer = match &case.answer {
            Some(answer) => copy(programs, answer)?,
            None => programs.context.store().put_bytes(b"")?,
        };
        test.is_own = !case.is_sample;
        test.is_unchecked = case.answer.is_none() && !rules_without_answer();
        suite.groups[0].tests.push(suite.tests.len());
        suite.tests.push(test);
    }
    Ok(())
}

fn copy(programs: &ProblemPrograms, data: &CaseData) -> Result<Blob> {
    if let CaseData::File(path) = data
        && path.metadata().is_ok_and(|file| file.len() > MAX_TEST_SIZE.0)
    {
        return Err(Error::user(msg!("file-too-large", limit = MAX_TEST_SIZE)).in_file(path));
    }
    let raw = data.open()?;
    let content: Box<dyn Read> =
        if programs.problem.binary { raw } else { Box::new(text::normalized(raw)) };
    Ok(programs.context.store().put(content)?)
}
