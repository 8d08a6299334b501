//! The class's results, in the shape of the JSON document. Every report is drawn from this.

use std::collections::HashMap;

use agon_judge::{Level, Locale, Problem, Verdict};
use serde::Serialize;

use super::mark::{Mark, Outcome, as_points};
use super::note::{Note, NoteKind};
use super::remarks::{Change, SharedMistake, SimilarPair};
use super::sorting::Sorted;
use crate::documents::points::points;
use crate::messages::msg;

#[derive(Serialize)]
pub struct Gradebook<'a> {
    sandbox: Level,
    #[serde(serialize_with = "as_points")]
    pub max_score: f64,
    pub resumed: usize,
    pub problems: Vec<Column<'a>>,
    pub students: Vec<Row<'a>>,
    pub notes: Vec<Note>,
    /// `None` if there is no earlier run to compare with.
    pub changes: Option<Vec<Change>>,
    pub mistakes: Vec<SharedMistake>,
    pub similar: Vec<SimilarPair>,
}

#[derive(Serialize)]
pub struct Column<'a> {
    pub id: &'a str,
    pub title: &'a str,
    /// Nothing, for a problem that does not load.
    #[serde(serialize_with = "as_points")]
    pub max_score: f64,
}

#[derive(Serialize)]
pub struct Row<'a> {
    pub name: &'a str,
    #[serde(serialize_with = "as_points")]
    pub score: f64,
    /// One for each problem.
    pub results: Vec<Cell<'a>>,
    /// What they handed in that is no attempt at a problem.
    pub unused: &'a [String],
    /// All that they handed in.
    #[serde(skip)]
    pub files: Vec<&'a str>,
    #[serde(skip)]
    may_have_better_attempt: bool,
}

#[derive(Serialize)]
pub struct Cell<'a> {
    problem: &'a str,
    #[serde(flatten)]
    pub status: CellStatus<'a>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum CellStatus<'a> {
    Judged {
        file: &'a str,
        #[serde(flatten)]
        mark: &'a Mark,
    },
    NotJudged,
    Missing,
}

/// A file, and what became of it.
type Tried<'a> = (&'a str, &'a Outcome);

impl<'a> Gradebook<'a> {
    pub fn new(
        locale: Locale,
        sandbox: Level,
        sorted: &'a Sorted,
        outcomes: &'a [Outcome],
    ) -> Self {
        let mut attempts = HashMap::<_, Vec<Tried>>::new();
        let mut notes = sorted.notes.clone();
        for (attempt, outcome) in sorted.attempts.iter().zip(outcomes) {
            notes.extend(Note::about(&attempt.path, outcome, locale));
            let tried = attempts.entry((attempt.student, attempt.problem)).or_default();
            tried.push((&attempt.path, outcome));
        }
        for (file, _) in attempts.values().filter(|files| files.len() > 1).flatten() {
            notes.push(Note::new(file, NoteKind::Duplicate, msg!("grade-duplicate").text(locale)));
        }
        notes.sort();

        let column = |(id, problem): &'a (String, agon_judge::Result<Problem>)| Column {
            id,
            title: problem.as_ref().map_or("", |problem| problem.title.get(locale)),
            max_score: problem.as_ref().map_or(0.0, Problem::max_score),
        };
        let problems: Vec<_> = sorted.problems.values().map(column).collect();
        let row = |(student, name): (usize, &'a String)| {
            let cell = |(&problem, column): (&usize, &Column<'a>)| {
                let in_doubt = |about| sorted.doubts.contains(&(student, about));
                let status = match attempts.get(&(student, problem)) {
                    Some(attempts) => CellStatus::best_of(attempts, column.max_score),
                    None if in_doubt(Some(problem)) || in_doubt(None) => CellStatus::NotJudged,
                    None => CellStatus::Missing,
                };
                Cell { problem: column.id, status }
            };
            let results: Vec<_> = sorted.problems.keys().zip(&problems).map(cell).collect();
            let score = results.iter().filter_map(Cell::mark).map(|mark| mark.score).sum();
            let unused = sorted.unused.get(&student).map_or(&[][..], Vec::as_slice);
            let tried =
                sorted.problems.keys().filter_map(|problem| attempts.get(&(student, *problem)));
            let files =
                tried.flatten().map(|(file, _)| *file).chain(unused.iter().map(String::as_str));
            let has_full_marks = results
                .iter()
                .all(|cell| cell.mark().is_some_and(|mark| mark.verdict == Verdict::Ac));
            let may_have_better_attempt =
                !has_full_marks && sorted.with_unused_solution.contains(&student);
            Row { name, score, results, unused, files: files.collect(), may_have_better_attempt }
        };
        Self {
            sandbox,
            max_score: problems.iter().map(|column| column.max_score).sum(),
            resumed: outcomes.iter().filter(|one| matches!(one, Outcome::Resumed(_))).count(),
            students: sorted.students.iter().enumerate().map(row).collect(),
            problems,
            notes,
            changes: None,
            mistakes: Vec::new(),
            similar: Vec::new(),
        }
    }
}

impl<'a> CellStatus<'a> {
    /// There is no score while a file that could not be judged might beat the best.
    fn best_of(attempts: &[Tried<'a>], max_score: f64) -> Self {
        let marks = attempts.iter().filter_map(|(file, outcome)| match outcome {
            Outcome::Judged(mark) | Outcome::Resumed(mark) => Some((*file, mark)),
            _ => None,
        });
        let empty = attempts.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Empty));
        let is_settled = marks.clone().count() + empty.count() == attempts.len();
        match marks.rev().max_by(|(_, a), (_, b)| a.score.total_cmp(&b.score)) {
            Some((file, mark)) if is_settled || mark.score >= max_score => {
                Self::Judged { file, mark }
            }
            _ => Self::NotJudged,
        }
    }
}

impl Row<'_> {
    /// A solution that fits no cell counts too, since it may be a better attempt.
    pub fn not_judged(&self) -> usize {
        let cells = self.results.iter().filter(|cell| matches!(cell.status, CellStatus::NotJudged));
        cells.count().max(usize::from(self.may_have_better_attempt))
    }

    pub fn total(&self) -> String {
        format!("{}{}", points(self.score), if self.not_judged() > 0 { "+?" } else { "" })
    }
}

impl Cell<'_> {
    pub fn mark(&self) -> Option<&Mark> {
        match self.status {
            CellStatus::Judged { mark, .. } => Some(mark),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        let mark = self.mark().map(|mark| (mark.verdict, mark.score));
        cell_text(mark, !matches!(self.status, CellStatus::Missing))
    }
}

pub fn cell_text(mark: Option<(Verdict, f64)>, is_handed_in: bool) -> String {
    match mark {
        Some((Verdict::Ac, score)) => points(score).to_string(),
        Some((verdict, score)) => format!("{} {}", verdict.code(), points(score)),
        None if is_handed_in => "?".to_owned(),
        None => "-".to_owned(),
    }
}
