//! Finds a problem for a user, and shows it.

use agon_judge::{
    AppliedLimits, Bound, Error, Fault, Language, Locale, Message, Problem, Result, Sample, Subtask,
};
use serde::Serialize;
use serde_json::Number;

use super::access::{Access, Restrictions};
use super::context::Context;
use super::refusal::{Reason, Refusable, Refusal};
use super::scores::Score;
use super::templates;
use crate::documents::attachments;
use crate::documents::bounds::Conditions;
use crate::documents::points::points;
use crate::documents::statement::Statement;
use crate::documents::tree::{TreeNode, tree};
use crate::messages::{msg, safe};

/// What `show --json` prints.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemView<S> {
    id: String,
    title: String,
    time_limit_ms: u64,
    memory_limit_kib: u64,
    max_score: Number,
    statement: Option<String>,
    #[serde(skip)]
    pub parts: Option<Statement>,
    bounds: Vec<Bound>,
    subtasks: Vec<S>,
    pub samples: Vec<Sample>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SubtaskView {
    name: String,
    max_score: Number,
    about: String,
    bounds: Vec<Bound>,
    needs: Vec<String>,
}

/// With all that it takes to work on the problem.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Problem"))]
pub struct ProblemDetails {
    #[serde(flatten)]
    problem: ProblemView<SubtaskDetails>,
    tree: Option<Vec<TreeNode>>,
    /// How many of the tree's nodes come before the samples.
    samples_at: usize,
    interactive: bool,
    multi_pass: bool,
    graders: bool,
    output_only: bool,
    file_rule: Option<String>,
    exam: bool,
    help: bool,
    attachments: Vec<String>,
    /// Those in which it can be solved.
    languages: Vec<LanguageView>,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SubtaskDetails {
    #[serde(flatten)]
    subtask: SubtaskView,
    about_tree: Vec<TreeNode>,
    conditions: Vec<String>,
    /// Positions in a report's tests. An exam shows none.
    tests: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Language"))]
struct LanguageView {
    id: String,
    name: String,
    extensions: Vec<String>,
    limits: AppliedLimits,
    starter: String,
}

/// By its id alone, for a caller who may not name a path. It is as the user may have it just now.
pub fn by_id(context: &Context, id: &str) -> Refusable<Problem> {
    Ok(with_access(context, id)?.0)
}

/// One that the user may not see is missing, like any other.
pub(super) fn with_access(context: &Context, id: &str) -> Refusable<(Problem, Access)> {
    let access = Restrictions::of(context)?.on(id);
    if !access.is_visible() {
        return Err(missing(id));
    }
    let mut problem = load(context, id)?;
    problem.rules.exam |= access.is_exam();
    Ok((problem, access))
}

/// Whatever contests it is in.
pub(super) fn load(context: &Context, id: &str) -> Refusable<Problem> {
    let is_id = !id.is_empty() && !id.contains('/') && !id.starts_with('.');
    let folder = if is_id { context.app.library.by_id(id) } else { None };
    let loaded = Problem::load(folder.ok_or_else(|| missing(id))?);
    let mut problem = loaded.map_err(|error| match context.is_student() {
        true => Error::new(
            Fault::Judge,
            msg!("class-problem-unusable", cause = error.text(context.locale)),
        ),
        false => error,
    })?;
    problem.rules.exam = (problem.rules.exam || context.exam) && !context.is_coach();
    Ok(problem)
}

/// Whether the user's reports on it must show nothing of the hidden tests, even if it is gone.
pub(super) fn conceals_tests(context: &Context, id: &str) -> Result<bool> {
    let in_doubt = context.exam || context.is_student();
    Ok(Restrictions::of(context)?.on(id).is_exam()
        || load(context, id).map_or(in_doubt, |problem| problem.rules.exam))
}

fn missing(id: &str) -> Refusal {
    Reason::Missing.because(msg!("serve-no-problem", name = id))
}

pub fn show(problem: &Problem, locale: Locale) -> Result<ProblemView<SubtaskView>> {
    ProblemView::of(problem, locale, |subtask| SubtaskView::of(subtask, locale))
}

pub fn details(context: &Context, id: &str) -> Refusable<ProblemDetails> {
    let (problem, access) = &with_access(context, id)?;
    let locale = context.locale;
    let conditions = Conditions::of(problem, locale)?;
    let view = ProblemView::of(problem, locale, |subtask| SubtaskDetails {
        subtask: SubtaskView::of(subtask, locale),
        about_tree: tree(subtask.about.get(locale)),
        conditions: conditions.bounds_as_text(subtask),
        tests: if problem.rules.exam { Vec::new() } else { subtask.tests().to_vec() },
    })?;
    let standing = context.standing();
    let settings = context.app.settings()?;
    let offered = settings.languages.all().iter().filter(|known| context.app.offers(known));
    let usable = offered.filter(|known| problem.starter(known).is_ok());
    let trees = view
        .parts
        .as_ref()
        .map(|own| [&own.before_samples, &own.after_samples].map(|part| tree(part)));
    Ok(ProblemDetails {
        samples_at: trees.as_ref().map_or(0, |[before, _]| before.len()),
        tree: trees.map(|trees| trees.into_iter().flatten().collect()),
        problem: view,
        interactive: problem.is_interactive(),
        multi_pass: problem.is_multi_pass(),
        graders: problem.has_graders(),
        output_only: problem.rules.output_only,
        file_rule: file_rule(problem, locale),
        exam: problem.rules.exam,
        help: !context.exam && !access.is_exam(),
        attachments: attachments::downloads(&problem.folder),
        languages: usable.map(|language| LanguageView::of(context, language, problem)).collect(),
        score: Score::of(problem, &standing.of(problem)),
    })
}

/// Which files a submission must or may use.
pub fn file_rule(problem: &Problem, locale: Locale) -> Option<String> {
    let rules = &problem.rules;
    rules.input_file.as_ref().or(rules.output_file.as_ref())?;
    let name = |file: &Option<String>, stream: Message| file.clone().unwrap_or(stream.text(locale));
    let input = name(&rules.input_file, msg!("standard-input"));
    let output = name(&rules.output_file, msg!("standard-output"));
    let rule = if rules.standard_streams {
        msg!("problem-files-or-streams", input, output)
    } else {
        msg!("problem-files", input, output)
    };
    Some(safe(&rule.text(locale)))
}

impl<S> ProblemView<S> {
    fn of(problem: &Problem, locale: Locale, subtask: impl Fn(&Subtask) -> S) -> Result<Self> {
        let parts = Statement::of(problem, locale)?;
        Ok(Self {
            id: problem.id.clone(),
            title: problem.title.get(locale).to_owned(),
            time_limit_ms: problem.rules.time_limit.as_millis() as u64,
            memory_limit_kib: problem.rules.memory_limit.0 >> 10,
            max_score: points(problem.max_score()),
            statement: parts.as_ref().map(Statement::whole),
            parts,
            bounds: problem.bounds.clone(),
            subtasks: problem.subtasks().iter().map(subtask).collect(),
            samples: problem.samples()?,
        })
    }
}

impl SubtaskView {
    fn of(subtask: &Subtask, locale: Locale) -> Self {
        Self {
            name: subtask.name.clone(),
            max_score: points(subtask.points),
            about: subtask.about.get(locale).to_owned(),
            bounds: subtask.bounds.clone(),
            needs: subtask.needs.clone(),
        }
    }
}

impl LanguageView {
    fn of(context: &Context, language: &Language, problem: &Problem) -> Self {
        Self {
            id: language.id.clone(),
            name: language.name.clone(),
            extensions: language.extensions.clone(),
            limits: problem.rules.applied_limits(language),
            starter: templates::starter(context, problem, language).unwrap_or_default(),
        }
    }
}
