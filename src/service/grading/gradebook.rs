//! The class's results, in the shape of the JSON document. Every report is drawn from this.

use std::collections::HashMap;

use agon_judge::{Fault, Level, Locale, Problem, Report, Verdict};
use serde::{Deserialize, Serialize, Serializer};

use super::marking::Outcome;
use super::roster::Roster;
use crate::cli::commands::Status;
use crate::cli::render::points;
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
    #[serde(skip)]
    pub status: Status,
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
}

#[derive(Serialize)]
pub struct Cell<'a> {
    problem: &'a str,
    #[serde(flatten)]
    pub standing: Standing<'a>,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Standing<'a> {
    Judged {
        file: &'a str,
        #[serde(flatten)]
        mark: &'a Mark,
    },
    NotJudged,
    Missing,
}

/// What is kept of a report.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    language: String,
    pub verdict: Verdict,
    #[serde(serialize_with = "as_plain")]
    pub score: f64,
    pub subtasks: Vec<SubtaskMark>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SubtaskMark {
    pub name: String,
    #[serde(serialize_with = "as_plain")]
    pub score: f64,
    #[serde(serialize_with = "as_plain")]
    pub max_score: f64,
    pub verdict: Verdict,
}

/// Notes sort gravest first, and those that say the same together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    pub message: String,
    pub file: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    JudgeError,
    NotJudged,
    Unreadable,
    Empty,
    Duplicate,
    Unmatched,
    Litter,
}

type Tried<'a> = (&'a str, &'a Outcome);

impl<'a> Gradebook<'a> {
    pub fn new(
        locale: Locale,
        sandbox: Level,
        roster: &'a Roster,
        outcomes: &'a [Outcome],
    ) -> Self {
        let mut notes = roster.notes.clone();
        let mut attempts = HashMap::<_, Vec<Tried>>::new();
        for (attempt, outcome) in roster.attempts.iter().zip(outcomes) {
            notes.extend(Note::about(&attempt.path, outcome, locale));
            attempts
                .entry((attempt.student, attempt.problem))
                .or_default()
                .push((&attempt.path, outcome));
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
        let problems: Vec<_> = roster.problems.values().map(column).collect();
        let row = |(student, name): (usize, &'a String)| {
            let cell = |(&problem, column): (&usize, &Column<'a>)| {
                let in_doubt = |about| roster.doubts.contains(&(student, about));
                let standing = match attempts.get(&(student, problem)) {
                    Some(attempts) => Standing::best_of(attempts, column.max_score),
                    None if in_doubt(Some(problem)) || in_doubt(None) => Standing::NotJudged,
                    None => Standing::Missing,
                };
                Cell { problem: column.id, standing }
            };
            let results: Vec<_> = roster.problems.keys().zip(&problems).map(cell).collect();
            let score = results.iter().filter_map(Cell::mark).map(|mark| mark.score).sum();
            Row { name, score, results }
        };
        Self {
            sandbox,
            max_score: problems.iter().map(|column| column.max_score).sum(),
            resumed: outcomes.iter().filter(|one| matches!(one, Outcome::Resumed(_))).count(),
            students: roster.students.iter().enumerate().map(row).collect(),
            problems,
            status: match notes.first().map(|gravest| gravest.kind) {
                Some(NoteKind::JudgeError) => Status::JudgeError,
                Some(NoteKind::NotJudged) => Status::UserError,
                _ => Status::Done,
            },
            notes,
        }
    }
}

impl<'a> Standing<'a> {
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
    pub fn not_judged(&self) -> usize {
        self.results.iter().filter(|cell| matches!(cell.standing, Standing::NotJudged)).count()
    }

    pub fn total(&self) -> String {
        format!("{}{}", points(self.score), if self.not_judged() > 0 { "+?" } else { "" })
    }
}

impl Cell<'_> {
    pub fn mark(&self) -> Option<&Mark> {
        match self.standing {
            Standing::Judged { mark, .. } => Some(mark),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        match self.standing {
            Standing::Judged { mark, .. } if mark.verdict == Verdict::Ac => {
                points(mark.score).to_string()
            }
            Standing::Judged { mark, .. } => {
                format!("{} {}", mark.verdict.code(), points(mark.score))
            }
            Standing::NotJudged => "?".to_owned(),
            Standing::Missing => "-".to_owned(),
        }
    }
}

impl Mark {
    pub fn of(report: Report) -> Self {
        let subtasks = report.subtasks.into_iter().map(|subtask| SubtaskMark {
            name: subtask.name,
            score: subtask.score,
            max_score: subtask.max_score,
            verdict: subtask.verdict,
        });
        Self {
            language: report.language,
            verdict: report.verdict,
            score: report.score,
            subtasks: subtasks.collect(),
        }
    }
}

impl Note {
    pub fn new(file: &str, kind: NoteKind, message: String) -> Self {
        Self { file: file.to_owned(), kind, message }
    }

    fn about(file: &str, outcome: &Outcome, locale: Locale) -> Option<Self> {
        let judge_error = |cause: &str| msg!("grade-judge-error", cause = cause).text(locale);
        let (kind, message) = match outcome {
            Outcome::Judged(_) | Outcome::Resumed(_) => return None,
            Outcome::Empty => (NoteKind::Empty, msg!("grade-empty").text(locale)),
            Outcome::Unreadable(error) => (NoteKind::Unreadable, error.text(locale)),
            Outcome::NotJudged(error) if error.fault() == Fault::User => {
                (NoteKind::NotJudged, error.text(locale))
            }
            Outcome::NotJudged(error) => (NoteKind::JudgeError, judge_error(&error.text(locale))),
            Outcome::Spoiled(cause) => (NoteKind::JudgeError, judge_error(cause)),
        };
        Some(Self::new(file, kind, message))
    }

    /// Runs of notes that say the same.
    pub fn grouped(notes: &[Self]) -> impl Iterator<Item = &[Self]> {
        notes.chunk_by(|a, b| a.message == b.message)
    }
}

fn as_points<S: Serializer>(score: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    points(*score).serialize(serializer)
}

/// Unrounded, so that a resumed run adds up to the same total.
fn as_plain<S: Serializer>(score: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if score.fract() == 0.0 { as_points(score, serializer) } else { score.serialize(serializer) }
}
