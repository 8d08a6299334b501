//! Makes sure that the reference solution is one that can be used.

use super::draft::{Draft, Expected, Solution};
use super::importer::{Importer, Run};
use super::layout::Layout;
use crate::engine::{build, sources};
use crate::model::{Problem, Result, msg};
use crate::packages::paths::joined;

fn can_stand_in(solution: &Solution) -> bool {
    !solution.is_reference
        && solution.expected == Expected::default()
        && solution.expected_on.is_empty()
        && solution.program.is_one_source()
}

/// Has another accepted solution take the place of a reference that is gone.
pub fn replace(draft: &mut Draft, old: &str) {
    if draft.solutions.iter().all(|solution| !solution.is_reference)
        && let Some(other) = draft.solutions.iter_mut().find(|solution| can_stand_in(solution))
    {
        other.is_reference = true;
        draft.notes.push(msg!("import-reference-replaced", old, new = other.program.name));
    }
}

impl Importer<'_> {
    /// If the reference does not compile and another could stand in, drops it and says so.
    pub(super) fn drop_broken_reference(
        &self,
        problem: &Problem,
        draft: &mut Draft,
        layout: &Layout,
    ) -> Result<bool> {
        let is_it = |name: &String| problem.reference_file() == Some(&format!("solutions/{name}"));
        let Some(position) = layout.solutions.iter().position(is_it) else { return Ok(false) };
        if !draft.solutions.iter().any(can_stand_in) {
            return Ok(false);
        }
        let file = problem.reference_file().unwrap_or_default();
        let program = sources::stored_solution(self.context, problem, file, None, None)?;
        // A missing compiler is the machine's fault, and says nothing of the solution.
        if self.context.toolchain(&program.language).is_err()
            || build::compile(self.context, &program)?.is_ok()
        {
            return Ok(false);
        }
        let Solution { program, label, .. } = draft.solutions.remove(position);
        draft.solutions_left_out.push(joined(&label, &program.name));
        replace(draft, &program.name);
        Ok(true)
    }

    /// An output-only problem keeps no solution, so its answers are written now.
    pub(super) fn answer_open_tests(&self, draft: &mut Draft) -> Result<()> {
        let reference = draft.solutions.iter().find(|solution| solution.is_reference);
        let is_needed = draft.output_only && draft.tests.iter().any(|test| test.answer.is_none());
        let Some(reference) = reference.filter(|_| is_needed) else { return Ok(()) };
        let built = self.build(&reference.program)?;
        for test in draft.tests.iter_mut().filter(|test| test.answer.is_none()) {
            let run = Run { stdin: Some(&test.input), ..Run::default() };
            test.answer = Some(self.run(&built, run)?.stdout);
        }
        Ok(())
    }
}
