//! `agon progress`.

use agon_judge::{Course, Error, Problem, Result, Step};
use clap::Args;
use serde::Serialize;

use super::Status;
use crate::cli::render::style::{FAINT, GOOD, STRONG, WARNING, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::{safe, safe_line, wrapped};
use crate::cli::render::{self, markdown, points};
use crate::messages::{msg, say};
use crate::record::{Record, Standing};
use crate::service::context::App;

const MOST_ALTERNATIVES: usize = 4;

#[derive(Args)]
pub struct Progress {}

#[derive(Serialize)]
struct Outline {
    title: String,
    steps: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    id: String,
    #[serde(skip)]
    name: String,
    title: String,
    done: bool,
    needs: Vec<String>,
    /// `None` for a lesson.
    #[serde(flatten)]
    problem: Option<Attempt>,
}

#[derive(Serialize)]
struct Attempt {
    best_score: Option<serde_json::Number>,
    max_score: serde_json::Number,
    hints_seen: usize,
}

/// What `--json` prints.
#[derive(Serialize)]
pub struct Overview {
    courses: Vec<Outline>,
    next: Option<String>,
    /// Why steps were left out.
    #[serde(skip)]
    pub faults: Vec<Error>,
}

impl Progress {
    pub fn run(self, app: &App) -> Result<Status> {
        let overview = Overview::of(app, &Record::of(app).standing()?)?;
        overview.faults.iter().for_each(|error| render::warn(app, &safe(&error.text(app.locale))));
        if app.json {
            render::print_json(&overview);
            return Ok(Status::Done);
        }
        let next = overview.next.as_deref();
        let pages: String =
            overview.courses.iter().map(|outline| outline.page(app, next)).collect();
        render::print(&(pages + &advice(app, &first_open(&overview.courses))));
        Ok(Status::Done)
    }
}

impl Overview {
    pub fn of(app: &App, standing: &Standing) -> Result<Self> {
        let (known, mut faults) = (app.library.courses()?, Vec::new());
        let outline = |course| Outline::of_course(app, standing, course, &mut faults);
        let mut courses: Vec<_> = known.iter().map(outline).collect();
        courses.push(Outline::of_the_rest(app, standing, &known, &mut faults)?);
        courses.retain(|outline| !outline.steps.is_empty());
        let next = first_open(&courses).first().map(|line| line.id.clone());
        Ok(Self { courses, next, faults })
    }
}

/// The open steps of the first course that has any.
fn first_open(courses: &[Outline]) -> Vec<&Line> {
    courses.iter().map(Outline::open).find(|open| !open.is_empty()).unwrap_or_default()
}

pub(super) fn next_line(app: &App, name: &str, is_lesson: bool) -> String {
    let command = if is_lesson { "lesson" } else { "show" };
    paint(STRONG, &say!(app, "course-next", command = format!("agon {command} {name}"))) + "\n"
}

fn advice(app: &App, open: &[&Line]) -> String {
    let [next, others @ ..] = open else { return wrapped(&say!(app, "course-finished"), "") };
    let mut advice = next_line(app, &next.name, next.problem.is_none());
    if !others.is_empty() {
        let name = |line: &&Line| match line.problem {
            Some(_) => line.name.clone(),
            None => say!(app, "course-lesson-named", name = line.name),
        };
        let names: Vec<_> = others.iter().take(MOST_ALTERNATIVES).map(name).collect();
        advice += &wrapped(&say!(app, "course-also-ready", steps = names.join(", ")), "");
    }
    advice
}

impl Outline {
    /// A step that cannot be loaded is reported and left out.
    fn of_course(app: &App, standing: &Standing, course: &Course, faults: &mut Vec<Error>) -> Self {
        let title = course.title.get(app.locale).to_owned();
        let line = |step: &Step| {
            let needs = step.needs.iter().map(|&earlier| course.steps[earlier].id()).collect();
            if step.is_lesson {
                let title = app.library.lesson(&step.name, app.locale)?.title;
                let (name, done) = (step.name.clone(), standing.has_read(&step.name));
                return Ok(Line { id: step.id(), name, title, done, needs, problem: None });
            }
            let folder = app.library.shelved(&step.name).ok_or_else(|| {
                Error::user(msg!("course-problem-missing", course = title, name = step.name))
            })?;
            Ok(Line { needs, ..Line::of_problem(app, standing, &Problem::load(folder)?) })
        };
        let steps = course.steps.iter().filter_map(|step| or_note(faults, line(step))).collect();
        Self { title, steps }
    }

    /// The problems that are in no course.
    fn of_the_rest(
        app: &App,
        standing: &Standing,
        courses: &[Course],
        faults: &mut Vec<Error>,
    ) -> Result<Self> {
        let steps = || courses.iter().flat_map(|course| &course.steps);
        let mut folders = app.library.folders()?;
        folders.retain(|folder| steps().all(|step| step.id() != folder.name()));
        let problems =
            folders.into_iter().filter_map(|folder| or_note(faults, Problem::load(folder)));
        let steps = problems.map(|problem| Line::of_problem(app, standing, &problem)).collect();
        Ok(Self { title: say!(app, "course-rest"), steps })
    }

    /// The steps that are not done, and whose prerequisites are.
    fn open(&self) -> Vec<&Line> {
        let undone = || self.steps.iter().filter(|line| !line.done);
        undone().filter(|line| undone().all(|other| !line.needs.contains(&other.id))).collect()
    }

    fn page(&self, app: &App, next: Option<&str>) -> String {
        let mut table = Table::indented().right_align([1]);
        for line in &self.steps {
            let mark = match line.done {
                true => paint(GOOD, "✓"),
                false if next == Some(&line.id) => paint(WARNING, "→"),
                false => " ".to_owned(),
            };
            let name = format!("{mark} {}", safe_line(&line.name));
            let Some(Attempt { best_score, max_score, hints_seen }) = &line.problem else {
                let title = paint(STRONG, &markdown::inline(&line.title));
                table.row([name, paint(FAINT, &say!(app, "course-lesson")), title]);
                continue;
            };
            let best = best_score.as_ref().map_or("–".to_owned(), ToString::to_string);
            let mut title = safe_line(&line.title);
            if *hints_seen > 0 {
                title += &format!(" ({})", say!(app, "course-hints", count = hints_seen));
            }
            table.row([name, format!("{best}/{max_score}"), title]);
        }
        let tally = |is_lesson: bool| {
            let lines =
                || self.steps.iter().filter(move |line| line.problem.is_none() == is_lesson);
            (lines().filter(|line| line.done).count(), lines().count())
        };
        let ((solved, problems), (read, lessons)) = (tally(false), tally(true));
        let mut facts = vec![say!(app, "course-solved", done = solved, total = problems)];
        facts.extend((lessons > 0).then(|| say!(app, "course-read", done = read, total = lessons)));
        let title = wrapped(&paint(STRONG, &safe_line(&self.title)), "");
        format!("{title}{}\n{table}\n", wrapped(&facts.join(" · "), ""))
    }
}

impl Line {
    fn of_problem(app: &App, standing: &Standing, problem: &Problem) -> Self {
        Self {
            id: problem.id.clone(),
            name: problem.id.clone(),
            title: problem.title.get(app.locale).to_owned(),
            done: standing.has_solved(problem),
            needs: Vec::new(),
            problem: Some(Attempt {
                best_score: standing.best_score(problem).map(points),
                max_score: points(problem.max_score()),
                hints_seen: standing.hints_seen(&problem.id),
            }),
        }
    }
}

fn or_note<T>(faults: &mut Vec<Error>, result: Result<T>) -> Option<T> {
    result.map_err(|error| faults.push(error)).ok()
}
