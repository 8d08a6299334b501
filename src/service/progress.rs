//! The courses at a glance, and what to do next.

use std::sync::Arc;

use agon_judge::{Course, Error, Folder, Problem, Result, Step};
use serde::Serialize;
use serde_json::Number;

use super::access::Restrictions;
use super::context::Context;
use super::scores::Score;
use crate::documents::points::points;
use crate::messages::{msg, say};
use crate::record::standing::Standing;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub courses: Vec<CourseProgress>,
    pub next: Option<String>,
    /// Why steps were left out.
    #[serde(skip)]
    pub faults: Vec<Error>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseProgress {
    pub title: String,
    pub steps: Vec<StepProgress>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Step"))]
pub struct StepProgress {
    pub id: String,
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub done: bool,
    needs: Vec<String>,
    #[serde(flatten)]
    pub kind: StepKind,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum StepKind {
    #[cfg_attr(test, ts(type = "{ best_score?: never, max_score?: never }"))]
    Lesson {},
    Problem {
        #[serde(flatten)]
        score: Score,
        max_score: Number,
        hints_seen: usize,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    #[serde(flatten)]
    progress: Progress,
    faults: Vec<String>,
}

/// Fails if the record cannot be read.
pub fn progress(context: &Context) -> Result<Progress> {
    Progress::of(context, &context.record.standing()?)
}

/// A record or a course that cannot be read is one of its faults.
pub fn overview(context: &Context) -> Result<Overview> {
    let standing = context.record.standing();
    let mut unread = Vec::from_iter(standing.as_ref().err().cloned());
    unread.extend(context.app.library.course_faults());
    let progress = Progress::of(context, &standing.unwrap_or_default())?;
    // They name the coach's files, and are not a student's to mend.
    let faults = unread.iter().chain(&progress.faults).filter(|_| !context.is_student());
    let faults = faults.map(|error| error.text(context.locale));
    Ok(Overview { faults: faults.collect(), progress })
}

/// A whole class opens this page, and loading its problems would be most of its cost.
fn load(context: &Context, folder: Folder) -> Result<Arc<Problem>> {
    if folder.disk_path().is_some() {
        return Problem::load(folder).map(Arc::new);
    }
    context.app.bundled_problems.get_or_make(&folder.name(), 0, || Problem::load(folder))
}

impl Progress {
    /// A course or a step that does not load is left out. The problems in no course come last.
    fn of(context: &Context, standing: &Standing) -> Result<Self> {
        let mut progress = Self { courses: Vec::new(), next: None, faults: Vec::new() };
        let courses = context.app.library.courses();
        let restrictions = Restrictions::of(context)?;
        let is_visible = |id: &String| restrictions.on(id).is_visible();
        for course in &courses {
            let step = |step| {
                let mut step = StepProgress::of(context, standing, course, step)?;
                step.needs.retain(is_visible);
                Ok(step)
            };
            let title = course.title.get(context.locale).to_owned();
            progress
                .add(title, course.steps.iter().filter(|step| is_visible(&step.id())).map(step));
        }
        let steps = || courses.iter().flat_map(|course| &course.steps);
        let mut others = context.app.library.folders()?;
        others.retain(|folder| is_visible(&folder.name()));
        others.retain(|folder| steps().all(|step| step.id() != folder.name()));
        let step =
            |folder| Ok(StepProgress::of_problem(context, standing, &*load(context, folder)?));
        progress.add(say!(context, "course-rest"), others.into_iter().map(step));
        progress.next = progress.ready().first().map(|step| step.id.clone());
        Ok(progress)
    }

    fn add(&mut self, title: String, loaded: impl Iterator<Item = Result<StepProgress>>) {
        let mut steps = Vec::new();
        for step in loaded {
            match step {
                Ok(step) => steps.push(step),
                Err(error) => self.faults.push(error),
            }
        }
        if !steps.is_empty() {
            self.courses.push(CourseProgress { title, steps });
        }
    }

    /// The steps that are ready, in the first course that has any.
    pub fn ready(&self) -> Vec<&StepProgress> {
        let mut by_course = self.courses.iter().map(CourseProgress::ready);
        by_course.find(|ready| !ready.is_empty()).unwrap_or_default()
    }
}

impl CourseProgress {
    /// The steps that are not done, and whose prerequisites are.
    fn ready(&self) -> Vec<&StepProgress> {
        let undone = || self.steps.iter().filter(|step| !step.is_finished());
        undone().filter(|step| undone().all(|other| !step.needs.contains(&other.id))).collect()
    }
}

impl StepProgress {
    pub fn is_lesson(&self) -> bool {
        matches!(self.kind, StepKind::Lesson {})
    }

    /// Whether Agon has nothing more to ask of it.
    fn is_finished(&self) -> bool {
        self.done || matches!(&self.kind, StepKind::Problem { score, .. } if score.samples_passed)
    }

    fn of(context: &Context, standing: &Standing, course: &Course, step: &Step) -> Result<Self> {
        let needs = step.needs.iter().map(|&earlier| course.steps[earlier].id()).collect();
        let name = step.name.clone();
        if step.is_lesson {
            let title = context.app.library.lesson(&name, context.locale)?.title;
            let done = standing.has_read(&name);
            return Ok(Self { id: step.id(), name, title, done, needs, kind: StepKind::Lesson {} });
        }
        let title = course.title.get(context.locale);
        let missing = || Error::user(msg!("course-problem-missing", course = title, name));
        let problem = load(context, context.app.library.by_id(&name).ok_or_else(missing)?)?;
        Ok(Self { needs, ..Self::of_problem(context, standing, &problem) })
    }

    fn of_problem(context: &Context, standing: &Standing, problem: &Problem) -> Self {
        let standing = standing.of(problem);
        let score = Score::of(problem, &standing);
        Self {
            id: problem.id.clone(),
            name: problem.id.clone(),
            title: problem.title.get(context.locale).to_owned(),
            done: score.solved,
            needs: Vec::new(),
            kind: StepKind::Problem {
                score,
                max_score: points(problem.max_score()),
                hints_seen: standing.hints_seen,
            },
        }
    }
}
