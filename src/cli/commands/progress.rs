//! `agon progress`.

use agon_judge::Result;

use super::listing::show_then_check_courses;
use crate::cli::exit::Status;
use crate::cli::render::style::{FAINT, GOOD, STRONG, WARNING, paint};
use crate::cli::render::table::Table;
use crate::cli::render::text::wrapped;
use crate::cli::render::{Ui, markdown, score};
use crate::messages::{safe_line, say};
use crate::service::context::Context;
use crate::service::progress::{self, CourseProgress, StepKind, StepProgress};

const MOST_ALTERNATIVES: usize = 4;

pub fn run(context: &Context, ui: Ui) -> Result<Status> {
    show_then_check_courses(context, ui, show)
}

fn show(context: &Context, ui: Ui) -> Result<Status> {
    let progress = progress::progress(context)?;
    progress.faults.iter().for_each(|error| ui.warn(&error.text(ui.locale)));
    let pages = progress.courses.iter().map(|course| page(ui, course, progress.next.as_deref()));
    ui.show(&progress, || pages.collect::<String>() + &advice(ui, &progress.ready()));
    Ok(Status::Done)
}

pub(super) fn next_line(ui: Ui, name: &str, is_lesson: bool) -> String {
    let command = if is_lesson { "lesson" } else { "show" };
    paint(STRONG, &say!(ui, "course-next", command = format!("agon {command} {name}"))) + "\n"
}

fn advice(ui: Ui, ready: &[&StepProgress]) -> String {
    let [next, others @ ..] = ready else { return wrapped(&say!(ui, "course-finished"), "") };
    let mut advice = next_line(ui, &next.name, next.is_lesson());
    if !others.is_empty() {
        let name = |step: &&StepProgress| match step.kind {
            StepKind::Lesson {} => say!(ui, "course-lesson-named", name = step.name),
            StepKind::Problem { .. } => step.name.clone(),
        };
        let names: Vec<_> = others.iter().take(MOST_ALTERNATIVES).map(name).collect();
        advice += &wrapped(&say!(ui, "course-also-ready", steps = names.join(", ")), "");
    }
    advice
}

fn page(ui: Ui, course: &CourseProgress, next: Option<&str>) -> String {
    let mut table = Table::indented().right_align([1]);
    let mut has_outdated = false;
    for step in &course.steps {
        let mark = if step.done {
            paint(GOOD, "✓")
        } else if next == Some(&step.id) {
            paint(WARNING, "→")
        } else {
            " ".to_owned()
        };
        let name = format!("{mark} {}", safe_line(&step.name));
        let StepKind::Problem { score, max_score, hints_seen } = &step.kind else {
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
