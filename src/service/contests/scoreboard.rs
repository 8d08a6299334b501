//! A contest's ranking, as far as its reader may see it.

use std::io;
use std::ops::Not;
use std::sync::Arc;

use agon_judge::Result;
use serde::Serialize;
use serde_json::Number;

use super::results::Results;
use super::scoring::{self, Attempt, Place};
use super::{by_id, is_unopened, label, phase};
use crate::documents::points::points;
use crate::messages::{msg, say};
use crate::record::contests::{Contest, Rules};
use crate::service::context::Context;
use crate::service::refusal::{Reason, Refusable};
use crate::service::schedule::{self, Phase};
use crate::service::spreadsheet::{Sheet, text_cell};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scoreboard {
    rules: Rules,
    /// One for each cell of a row.
    labels: Vec<char>,
    /// Whether the latest results are shown as pending.
    frozen: bool,
    rows: Vec<Row>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ScoreRow", optional_fields))]
pub struct Row {
    rank: usize,
    username: String,
    name: String,
    score: Number,
    /// Under ICPC rules, in minutes.
    #[serde(skip_serializing_if = "Option::is_none")]
    penalty: Option<i64>,
    /// In a homework, with the late work too.
    #[serde(skip_serializing_if = "Option::is_none")]
    late_score: Option<Number>,
    #[serde(rename = "virtual", skip_serializing_if = "Not::not")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub is_virtual: bool,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ScoreCell", optional_fields))]
pub struct Cell {
    score: Number,
    attempts: u32,
    pending: u32,
    /// Under ICPC rules, when it was solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    minute: Option<i64>,
    /// If any work came late, the score with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    late_score: Option<Number>,
}

/// What a reader may see. Times are seconds since each contestant began.
#[derive(Debug)]
struct Sight {
    has_problems: bool,
    /// Later attempts are left out.
    until: i64,
    /// Attempts from then on are pending.
    frozen_from: Option<i64>,
}

pub fn is_shown(context: &Context, contest: &Contest) -> bool {
    !context.is_student() || !contest.setup.hides_scoreboard || contest.is_revealed
}

/// With `as_students`, a coach gets it frozen as they do, to put on a screen.
pub fn as_json(context: &Context, id: &str, as_students: bool) -> Refusable<Arc<String>> {
    let contest = &by_id(context, id)?;
    let sight = Sight::of(context, contest, as_students)?;
    let make = || {
        Ok(serde_json::to_string(&sight.scoreboard(context, contest)?).map_err(io::Error::from)?)
    };
    let is_personal = contest.own_virtual_start.is_some() || (0..i64::MAX).contains(&sight.until);
    if is_personal {
        return make().map(Arc::new);
    }
    context.app.scoreboards.get_or_make(&format!("{id} {sight:?}"), contest.revision, make)
}

pub fn as_csv(context: &Context, id: &str, decimal_comma: bool) -> Refusable<Vec<u8>> {
    let contest = &by_id(context, id)?;
    let scoreboard = Sight::of(context, contest, false)?.scoreboard(context, contest)?;
    Ok(scoreboard.sheet(context, decimal_comma)?)
}

impl Sight {
    fn of(context: &Context, contest: &Contest, as_students: bool) -> Refusable<Self> {
        if !is_shown(context, contest) {
            return Err(Reason::Forbidden.because(msg!("contest-scoreboard-hidden")));
        }
        let (setup, now) = (&contest.setup, schedule::now());
        let phase = phase(context, contest, now);
        let has_problems = !is_unopened(context, phase);
        // Whoever began later than others sees them as they stood after as much of their own time.
        let own_start = match phase {
            Phase::Running if setup.window.is_some() => contest.own_start,
            Phase::Virtual => contest.own_virtual_start,
            _ => None,
        };
        let until = own_start.map_or(if has_problems { i64::MAX } else { -1 }, |start| now - start);
        let is_frozen = phase == Phase::Virtual
            || !contest.is_revealed && (context.is_student() || as_students);
        let frozen_from = setup.freeze.map(|freeze| setup.length() - freeze);
        let has_come = |from: &i64| until.min(now - setup.start) >= *from;
        Ok(Self {
            has_problems,
            until,
            frozen_from: frozen_from.filter(|from| is_frozen && has_come(from)),
        })
    }

    fn scoreboard(&self, context: &Context, contest: &Contest) -> Result<Scoreboard> {
        let results = Results::of_everyone(context, contest)?;
        let seen = results.counted().map(|(_, attempt)| attempt);
        let seen = seen.filter(|attempt| attempt.elapsed <= self.until).map(|attempt| {
            let is_pending = self.frozen_from.is_some_and(|from| attempt.elapsed >= from);
            Attempt { result: attempt.result.filter(|_| !is_pending), ..attempt }
        });
        let rules = contest.setup.rules;
        let shown = if self.has_problems { contest.setup.problems.len() } else { 0 };
        let mut rows = rows(rules, &results, seen);
        rows.iter_mut().for_each(|row| row.cells.truncate(shown));
        let labels = (0..shown).map(label).collect();
        Ok(Scoreboard { rules, labels, frozen: self.frozen_from.is_some(), rows })
    }
}

pub(super) fn rows<'a>(
    rules: Rules,
    results: &Results,
    attempts: impl Iterator<Item = Attempt<'a>>,
) -> Vec<Row> {
    let row = |place: &Place| {
        let contestant = &results.contestants[place.contestant];
        Row {
            rank: place.rank,
            username: contestant.account.username.clone(),
            name: contestant.account.name.clone(),
            score: points(place.score()),
            penalty: (rules == Rules::Icpc).then(|| place.penalty()),
            late_score: (rules == Rules::Homework).then(|| points(place.score_with_late())),
            is_virtual: contestant.is_virtual,
            cells: place.cells.iter().map(cell).collect(),
        }
    };
    results.rank(attempts).iter().map(row).collect()
}

fn cell(cell: &scoring::Cell) -> Cell {
    Cell {
        score: points(cell.score()),
        attempts: cell.attempts,
        pending: cell.pending,
        minute: cell.minute,
        late_score: cell.is_late.then(|| points(cell.score_with_late())),
    }
}

impl Scoreboard {
    fn sheet(&self, context: &Context, decimal_comma: bool) -> io::Result<Vec<u8>> {
        let mut sheet = Sheet::new(decimal_comma);
        let mut headings = vec![
            say!(context, "contest-rank"),
            say!(context, "grade-student"),
            say!(context, "class-username"),
        ];
        headings.extend(self.labels.iter().map(char::to_string));
        headings.extend([say!(context, "grade-total"), say!(context, "grade-not-judged")]);
        headings.extend(match self.rules {
            Rules::Ioi => None,
            Rules::Icpc => Some(say!(context, "contest-penalty")),
            Rules::Homework => Some(say!(context, "contest-with-late")),
        });
        sheet.add_row(headings)?;
        for row in &self.rows {
            let mut cells = vec![row.rank.to_string(), text_cell(&row.name), row.username.clone()];
            let score = |cell: &Cell| (cell.attempts > 0).then(|| sheet.number(&cell.score));
            cells.extend(row.cells.iter().map(|cell| score(cell).unwrap_or_default()));
            cells.push(sheet.number(&row.score));
            cells.push(row.cells.iter().map(|cell| cell.pending).sum::<u32>().to_string());
            cells.extend(row.penalty.map(|penalty| penalty.to_string()));
            cells.extend(row.late_score.as_ref().map(|score| sheet.number(score)));
            sheet.add_row(cells)?;
        }
        sheet.finish()
    }
}
