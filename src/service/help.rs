//! Hints, one at a time, and the editorial, which opens once the problem is solved.

use std::path::Path;

use agon_judge::{Problem, Result};
use serde::Serialize;

use super::access::Access;
use super::context::Context;
use super::problems;
use super::refusal::{Reason, Refusable};
use crate::documents::tree::{TreeNode, tree};
use crate::documents::{bounds, parse};
use crate::messages::msg;

const PLAIN_SOLUTIONS: [&str; 2] = ["solutions/plain.cpp", "solutions/plain.py"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hints {
    problem: String,
    /// Those seen so far, as Markdown.
    pub hints: Vec<String>,
    pub total: usize,
    /// Whether the last one is seen for the first time.
    #[serde(skip)]
    pub has_new: bool,
}

/// While it is closed, it has neither text nor solutions.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Editorial {
    problem: String,
    pub editorial: Option<String>,
    pub reference: Option<Reference>,
    /// Those that were written for students to read. They are shown in place of the reference.
    pub solutions: Vec<Reference>,
    pub topics: Vec<String>,
    #[serde(skip)]
    pub exists: bool,
    #[serde(skip)]
    pub is_open: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reference {
    pub file: String,
    pub source: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintsPage {
    #[serde(flatten)]
    hints: Hints,
    trees: Vec<Vec<TreeNode>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorialPage {
    exists: bool,
    open: bool,
    tree: Option<Vec<TreeNode>>,
    #[serde(flatten)]
    editorial: Editorial,
}

/// The hints that were seen, counting the new one if `one_more` is asked for.
pub fn hints_page(context: &Context, id: &str, one_more: bool) -> Refusable<HintsPage> {
    let (problem, _) = &problem(context, id)?;
    let hints = hints(context, problem, one_more)?;
    hints.mark_seen(context, problem)?;
    Ok(HintsPage { trees: hints.hints.iter().map(|hint| tree(hint)).collect(), hints })
}

pub fn editorial_page(context: &Context, id: &str, reveal: bool) -> Refusable<EditorialPage> {
    let (problem, access) = problem(context, id)?;
    if access == Access::Homework {
        return Err(Reason::Forbidden.because(msg!("contest-editorial-later")));
    }
    let editorial = editorial(context, &problem, reveal)?;
    let tree = editorial.editorial.as_deref().map(tree);
    Ok(EditorialPage { exists: editorial.exists, open: editorial.is_open, tree, editorial })
}

/// A problem by its id, unless an exam or a contest forbids all help.
fn problem(context: &Context, id: &str) -> Refusable<(Problem, Access)> {
    if context.exam {
        return Err(Reason::Forbidden.because(msg!("serve-exam")));
    }
    match problems::with_access(context, id)? {
        (_, access) if access.is_exam() => Err(Reason::Forbidden.because(msg!("contest-no-help"))),
        found => Ok(found),
    }
}

/// A new hint counts as seen only after [`Hints::mark_seen`].
pub fn hints(context: &Context, problem: &Problem, one_more: bool) -> Result<Hints> {
    let text = bounds::document(problem, "hints", context.locale)?.unwrap_or_default();
    let all = parse::sections(&text);
    let before = if all.is_empty() { 0 } else { context.standing().of(problem).hints_seen };
    let seen = all.iter().take(before + usize::from(one_more));
    Ok(Hints {
        problem: problem.id.clone(),
        has_new: seen.len() > before,
        hints: seen.map(|hint| (*hint).to_owned()).collect(),
        total: all.len(),
    })
}

impl Hints {
    pub fn mark_seen(&self, context: &Context, problem: &Problem) -> Result<()> {
        if self.has_new {
            let is_solved = context.record.standing()?.of(problem).has_passed;
            context.record.mark_hints_seen(problem, self.hints.len(), is_solved)?;
        }
        Ok(())
    }
}

pub fn editorial(context: &Context, problem: &Problem, reveal: bool) -> Result<Editorial> {
    let text = bounds::document(problem, "editorial", context.locale)?;
    let reference = problem.reference_file().map(|path| source(problem, path)).transpose()?;
    let solutions = plain_solutions(problem)?;
    let is_open = reveal || context.standing().of(problem).has_passed;
    Ok(Editorial {
        problem: problem.id.clone(),
        exists: text.is_some() || reference.is_some() || !solutions.is_empty(),
        editorial: text.filter(|_| is_open),
        reference: reference.filter(|_| is_open),
        solutions: if is_open { solutions } else { Vec::new() },
        topics: if is_open { problem.topics.clone() } else { Vec::new() },
        is_open,
    })
}

fn plain_solutions(problem: &Problem) -> Result<Vec<Reference>> {
    let present = PLAIN_SOLUTIONS.iter().filter(|path| problem.folder.has_file(path));
    present.map(|path| source(problem, path)).collect()
}

fn source(problem: &Problem, path: &str) -> Result<Reference> {
    let file = Path::new(path).file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Reference { file, source: problem.folder.read_text(path)? })
}
