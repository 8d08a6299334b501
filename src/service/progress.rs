//! The courses at a glance, and what to do next.

use std::collections::{HashMap, HashSet};

use agon_judge::{Course, Error, Result, Step};
use serde::Serialize;
use serde_json::Number;

use super::access::{Access, Restrictions};
use super::context::Context;
use super::listing::{self, Known};
use super::repeating::{self, Repeat};
use super::scores::Score;
use crate::documents::points::points;
use crate::messages::{msg, say};
use crate::record::standing::Standing;

/// The id under which the problems in no course are gathered.
pub const OTHER_PROBLEMS: &str = "other-problems";

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    pub courses: Vec<CourseProgress>,
    /// The id of the course that `next` is in.
    pub current: Option<String>,
    pub next: Option<String>,
    pub repeat: Vec<Repeat>,
    /// Why steps were left out.
    #[serde(skip)]
    pub faults: Vec<Error>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseProgress {
    pub id: String,
    pub title: String,
    pub about: Option<String>,
    pub steps: Vec<StepProgress>,
    /// The first of its steps that is ready.
    pub next: Option<String>,
    pub timed_set: Option<TimedSet>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimedSet {
    pub minutes: u64,
    pub problems: Vec<String>,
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
        /// None where they would be help in an exam or a contest.
        topics: Vec<String>,
        difficulty: Option<usize>,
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

/// Of one course, named by its id. Its next step is the next one.
pub fn of_course(context: &Context, id: &str) -> Result<Progress> {
    let mut progress = progress(context)?;
    let ids: Vec<_> = progress.courses.iter().map(|course| course.id.clone()).collect();
    progress.courses.retain(|course| course.id == id);
    let Some(course) = progress.courses.first() else {
        // It may be the one whose file does not load.
        context.app.library.check_courses()?;
        return Err(Error::user(msg!("course-unknown", name = id)).suggest(id, &ids));
    };
    progress.repeat.retain(|offer| course.has(&offer.problem));
    progress.choose_next(None);
    Ok(progress)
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

/// What the steps are made from.
struct Sources<'a> {
    context: &'a Context,
    standing: &'a Standing,
    restrictions: Restrictions,
    problems: HashMap<&'a str, &'a Result<Known>>,
}

impl Progress {
    /// A course or a step that does not load is left out. The problems in no course come last.
    fn of(context: &Context, standing: &Standing) -> Result<Self> {
        let known = listing::known(context, standing)?;
        let sources = Sources {
            context,
            standing,
            restrictions: Restrictions::of(context)?,
            problems: known.iter().map(|(id, known)| (id.as_str(), known)).collect(),
        };
        let mut progress = Self::default();
        let mut courses = context.app.library.courses();
        for course in courses.extract_if(.., |course| course.id == OTHER_PROBLEMS) {
            let taken = msg!("course-id-taken", course = course.title.get(context.locale));
            progress.faults.push(Error::user(taken));
        }
        for course in &courses {
            progress.courses.push(sources.course(course, &mut progress.faults));
        }
        let in_courses: HashSet<_> =
            courses.iter().flat_map(|it| &it.steps).map(Step::id).collect();
        let others = known.iter().map(|(id, _)| id).filter(|id| !in_courses.contains(*id));
        progress.courses.push(sources.others(others, &mut progress.faults));
        progress.courses.retain(|course| !course.steps.is_empty());
        for course in &mut progress.courses {
            course.next = course.ready().first().map(|step| step.id.clone());
        }

        // A record with nothing in it may be one that cannot be read, which is reported elsewhere.
        let has_record = !standing.touched_ids().is_empty();
        let latest = if has_record { context.record.latest_problem()? } else { None };
        progress.choose_next(latest.as_deref());
        if has_record {
            progress.repeat = repeating::offers(context, &sources.problems_with_help())?;
        }
        Ok(progress)
    }

    /// In the course of the `latest` submission, or else the first that was begun, or else the
    /// first. A finished course leads on to the one after it.
    fn choose_next(&mut self, latest: Option<&str>) {
        let real = || self.courses.iter().take_while(|course| course.id != OTHER_PROBLEMS);
        let of_latest = real().position(|course| latest.is_some_and(|id| course.has(id)));
        let begun = || real().position(|course| course.steps.iter().any(|step| step.done));
        let start = of_latest.or_else(begun).unwrap_or(0);
        let mut in_turn = real().skip(start).chain(&self.courses);
        let found = in_turn.find(|course| course.next.is_some());
        self.next = found.and_then(|course| course.next.clone());
        self.current = found.map(|course| course.id.clone());
    }

    pub fn current_course(&self) -> Option<&CourseProgress> {
        self.courses.iter().find(|course| Some(&course.id) == self.current.as_ref())
    }

    /// The steps that are ready, in the current course.
    pub fn ready(&self) -> Vec<&StepProgress> {
        self.current_course().map(CourseProgress::ready).unwrap_or_default()
    }
}

impl Sources<'_> {
    fn is_visible(&self, id: &str) -> bool {
        self.restrictions.on(id).is_visible()
    }

    fn has_help(&self, id: &str) -> bool {
        !self.context.exam && matches!(self.restrictions.on(id), Access::Open | Access::Homework)
    }

    fn problems_with_help(&self) -> HashMap<&str, &Known> {
        let loaded = self.problems.iter().filter_map(|(id, it)| Some((*id, it.as_ref().ok()?)));
        loaded.filter(|(id, known)| known.standing.record.is_some() && self.has_help(id)).collect()
    }

    fn course(&self, course: &Course, faults: &mut Vec<Error>) -> CourseProgress {
        let locale = self.context.locale;
        let visible = course.steps.iter().filter(|step| self.is_visible(&step.id()));
        let steps = keep_loaded(visible.map(|step| self.step(course, step)), faults);
        let is_there = |id: &String| steps.iter().any(|step| step.id == *id);
        let set = course.timed_set.as_ref();
        let whole = set.filter(|set| !set.problems.is_empty() && set.problems.iter().all(is_there));
        CourseProgress {
            id: course.id.clone(),
            title: course.title.get(locale).to_owned(),
            about: course.about.as_ref().map(|about| about.get(locale).to_owned()),
            timed_set: whole.map(|set| TimedSet {
                minutes: set.duration.as_secs() / 60,
                problems: set.problems.clone(),
            }),
            steps,
            next: None,
        }
    }

    fn others<'a>(
        &self,
        ids: impl Iterator<Item = &'a String>,
        faults: &mut Vec<Error>,
    ) -> CourseProgress {
        let steps = ids.filter(|id| self.is_visible(id)).filter_map(|id| self.problem(id));
        CourseProgress {
            id: OTHER_PROBLEMS.to_owned(),
            title: say!(self.context, "course-rest"),
            about: None,
            steps: keep_loaded(steps, faults),
            next: None,
            timed_set: None,
        }
    }

    fn step(&self, course: &Course, step: &Step) -> Result<StepProgress> {
        let Self { context, standing, .. } = self;
        let earlier = step.needs.iter().map(|&earlier| course.steps[earlier].id());
        let needs = earlier.filter(|id| self.is_visible(id)).collect();
        let name = step.name.clone();
        if step.is_lesson {
            let title = context.app.library.lesson(&name, context.locale)?.title;
            let (done, kind) = (standing.has_read(&name), StepKind::Lesson {});
            return Ok(StepProgress { id: step.id(), name, title, done, needs, kind });
        }
        let title = course.title.get(context.locale);
        let missing = || Error::user(msg!("course-problem-missing", course = title, name));
        Ok(StepProgress { needs, ..self.problem(&name).ok_or_else(missing)?? })
    }

    /// Nothing if there is no such problem.
    fn problem(&self, id: &str) -> Option<Result<StepProgress>> {
        let step = |known: &Known| {
            let (Known { summary, standing }, score) = (known, known.score());
            StepProgress {
                id: id.to_owned(),
                name: id.to_owned(),
                title: summary.title(self.context.locale).to_owned(),
                done: score.solved,
                needs: Vec::new(),
                kind: StepKind::Problem {
                    score,
                    max_score: points(summary.max_score),
                    hints_seen: standing.hints_seen,
                    topics: if self.has_help(id) { summary.topics.clone() } else { Vec::new() },
                    difficulty: summary.difficulty,
                },
            }
        };
        Some(self.problems.get(id)?.as_ref().map(step).map_err(Error::clone))
    }
}

fn keep_loaded(
    steps: impl Iterator<Item = Result<StepProgress>>,
    faults: &mut Vec<Error>,
) -> Vec<StepProgress> {
    steps.filter_map(|step| step.map_err(|error| faults.push(error)).ok()).collect()
}

impl CourseProgress {
    fn has(&self, id: &str) -> bool {
        self.steps.iter().any(|step| step.id == id)
    }

    /// The steps that are not done, and whose prerequisites are.
    fn ready(&self) -> Vec<&StepProgress> {
        let undone = || self.steps.iter().filter(|step| !step.is_finished());
        let ids: HashSet<_> = undone().map(|step| &step.id).collect();
        undone().filter(|step| step.needs.iter().all(|need| !ids.contains(need))).collect()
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
}
