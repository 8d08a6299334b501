//! Brings the student's own cases into the store, as tests that follow the samples.

use super::ProblemPrograms;
use crate::model::{Blob, CaseData, Result, Suite, Test};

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
    Ok(programs.context.store().put(programs.problem.test_content(data.open()?))?)
}
