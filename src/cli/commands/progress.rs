//! `agon progress`.

use agon_judge::Result;
use clap::Args;

use super::listing::show_then_check_courses;
use crate::cli::exit::Status;
use crate::cli::render::style::{FAINT, GOOD, STRONG, WARNING, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, markdown, score};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::progress::{self, CourseProgress, StepKind, StepProgress};
use crate::service::repeating::{Repeat, RepeatReason};

const MOST_ALTERNATIVES: usize = 4;

#[derive(Args)]
pub struct Progress {
    /// Show each step of this course [default: all the courses, a line each]
    course: Option<String>,
}

impl Progress {
    pub fn run(self, context: &Context, ui: Ui) -> Result<Status> {
        show_then_check_courses(context, ui, || self.show(context, ui))
    }

    fn show(&self, context: &Context, ui: Ui) -> Result<Status> {
        let progress = match &self.course {
            Some(id) => progress::of_course(context, id)?,
            None => progress::progress(context)?,
        };
        progress.faults.iter().for_each(|error| ui.warn(&error.text(ui.locale)));
        let page = || match self.course {
            Some(_) => steps(ui, &progress.courses[0], progress.next.as_deref()),
            None => road(ui, &progress),
        };
        let is_road = self.course.is_none();
        ui.show(&progress, || {
            page() + &offers(ui, &progress.repeat) + &advice(ui, &progress, is_road)
        });
        Ok(Status::Done)
    }
}

fn mark(is_done: bool, is_next: bool) -> String {
    match (is_done, is_next) {
        (true, _) => paint(GOOD, "✓"),
        (false, true) => paint(WARNING, "→"),
        (false, false) => " ".to_owned(),
    }
}

fn road(ui: Ui, progress: &progress::Progress) -> String {
    let mut table = Table::indented().right_align([1]);
    for course in &progress.courses {
        let is_done = course.steps.iter().all(|step| step.done);
        let mark = mark(is_done, progress.current.as_ref() == Some(&course.id));
        let problems = || course.steps.iter().filter(|step| !step.is_lesson());
        let solved = problems().filter(|step| step.done).count();
        let tally = format!("{solved}/{}", problems().count());
        table.row([format!("{mark} {}", safe_line(&course.id)), tally, safe_line(&course.title)]);
    }
    let how = paint(FAINT, &wrapped(&say!(ui, "course-road-how"), ""));
    format!("{}\n{table}{how}\n", paint(STRONG, &say!(ui, "course-road")))
}

fn offers(ui: Ui, offers: &[Repeat]) -> String {
    if offers.is_empty() {
        return String::new();
    }
    let mut table = Table::indented();
    for Repeat { problem, reason, .. } in offers {
        let why = match reason {
            RepeatReason::Hints { hints } => say!(ui, "repeat-hints", count = hints),
            RepeatReason::Mistake { times, mistake } => {
                let first_line = mistake.lines().next().unwrap_or_default();
                format!("{} {}", say!(ui, "repeat-mistake", times), safe_line(first_line))
            }
        };
        table.row([safe_line(problem), why]);
    }
    format!("{}\n{table}\n", paint(STRONG, &say!(ui, "repeat-heading")))
}

pub(super) fn next_line(ui: Ui, name: &str, is_lesson: bool) -> String {
    let command = if is_lesson { "lesson" } else { "show" };
    paint(STRONG, &say!(ui, "course-next", command = format!("agon {command} {name}"))) + "\n"
}

/// The road has one next step. A course's own page also names the others that are ready.
fn advice(ui: Ui, progress: &progress::Progress, is_road: bool) -> String {
    let [next, others @ ..] = &progress.ready()[..] else {
        return wrapped(&say!(ui, "course-finished"), "");
    };
    let mut advice = next_line(ui, &next.name, next.is_lesson());
    if let Some(set) = progress.current_course().and_then(|course| course.timed_set.as_ref())
        && set.problems.first() == Some(&next.id)
    {
        let note =
            say!(ui, "course-timed-set-next", count = set.problems.len(), minutes = set.minutes);
        advice += &wrapped(&note, "");
    }
    if !is_road && !others.is_empty() {
        let name = |step: &&StepProgress| match step.kind {
            StepKind::Lesson {} => say!(ui, "course-lesson-named", name = step.name),
            StepKind::Problem { .. } => step.name.clone(),
        };
        let names: Vec<_> = others.iter().take(MOST_ALTERNATIVES).map(name).collect();
        advice += &wrapped(&say!(ui, "course-also-ready", steps = names.join(", ")), "");
    }
    advice
}

fn steps(ui: Ui, course: &CourseProgress, next: Option<&str>) -> String {
    let mut table = Table::indented().right_align([1]);
    let mut has_outdated = false;
    for step in &course.steps {
        let mark = mark(step.done, next == Some(&step.id));
        let name = format!("{mark} {}", safe_line(&step.name));
        let StepKind::Problem { score, max_score, hints_seen, .. } = &step.kind else {
            let title = paint(STRONG, &markdown::inline(&step.title));
            table.row([name, paint(FAINT, &say!(ui, "course-lesson")), title]);
            continue;
        };
        has_outdated |= score.outdated;
        let untried =
            if score.only_samples { "–".to_owned() } else { format!("–/{max_score}") };
        let mut title = safe_line(&step.title);
        if *hints_seen > 0 {
            title += &format!(" ({})", say!(ui, "course-hints", count = hints_seen));
        }
        if course.timed_set.as_ref().is_some_and(|set| set.problems.contains(&step.id)) {
            title += &format!(" ({})", say!(ui, "course-in-timed-set"));
        }
        table.row([name, score::best(ui, score, max_score).unwrap_or(untried), title]);
    }
    let (lessons, problems): (Vec<_>, Vec<_>) = course.steps.iter().partition(|s| s.is_lesson());
    let done = |steps: &[&StepProgress]| steps.iter().filter(|step| step.done).count();
    let mut facts = vec![say!(ui, "course-solved", done = done(&problems), total = problems.len())];
    if !lessons.is_empty() {
        facts.push(say!(ui, "course-read", done = done(&lessons), total = lessons.len()));
    }
    let title = wrapped(&paint(STRONG, &safe_line(&course.title)), "");
    let note = if has_outdated { wrapped(&score::outdated_note(ui), "  ") } else { String::new() };
    format!("{title}{}\n{table}{note}\n", wrapped(&facts.join(" · "), ""))
}
