//! Every student's best score on every problem that anyone has tried, in contests or out of them.

use std::collections::{HashMap, HashSet};
use std::io;

use agon_judge::{Problem, Result};
use serde::Serialize;
use serde_json::Number;

use crate::documents::points::points;
use crate::messages::say;
use crate::record::class::accounts::Account;
use crate::service::context::Context;
use crate::service::scores::Score;
use crate::service::spreadsheet::{Sheet, text_cell};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    /// In course order.
    problems: Vec<GridColumn>,
    rows: Vec<GridRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridColumn {
    id: String,
    title: String,
    max_score: Number,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridRow {
    username: String,
    name: String,
    /// Null where they have sent nothing.
    cells: Vec<Option<GridCell>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GridCell {
    #[serde(flatten)]
    score: Score,
    submissions: u32,
    hints_seen: usize,
}

pub fn grid(context: &Context) -> Result<Grid> {
    let mut students = context.record.students()?;
    students.sort_by(|one, other| one.name.cmp(&other.name));
    let ids: HashSet<_> = students.iter().map(|student| student.id).collect();
    let mut activity = context.record.activity()?;
    activity.retain(|one| ids.contains(&one.user));
    let counts: HashMap<_, _> =
        activity.iter().map(|one| ((one.user, &*one.problem), one.submissions)).collect();
    let tried: HashSet<_> = activity.iter().map(|one| &one.problem).collect();

    let known = context.record.known()?;
    let folders = context.app.library.folders()?.into_iter();
    let problems = folders.filter(|folder| tried.contains(&folder.name())).flat_map(Problem::load);
    let problems: Vec<_> =
        problems.map(|problem| (known.find(&problem).unwrap_or_default(), problem)).collect();

    let row = |Account { id, username, name, .. }| {
        let standing = context.record.of(id).standing_by_record()?;
        let cell = |(record, problem): &(_, Problem)| {
            let submissions = *counts.get(&(id, &*problem.id))?;
            let own = standing.of_record(problem, record);
            Some(GridCell {
                score: Score::of(problem, &own),
                submissions,
                hints_seen: own.hints_seen,
            })
        };
        Ok(GridRow { username, name, cells: problems.iter().map(cell).collect() })
    };
    let column = |(_, problem): &(_, Problem)| GridColumn {
        id: problem.id.clone(),
        title: problem.title.get(context.locale).to_owned(),
        max_score: points(problem.max_score()),
    };
    Ok(Grid {
        problems: problems.iter().map(column).collect(),
        rows: students.into_iter().map(row).collect::<Result<_>>()?,
    })
}

impl Grid {
    pub fn as_csv(&self, context: &Context, decimal_comma: bool) -> io::Result<Vec<u8>> {
        let mut sheet = Sheet::new(decimal_comma);
        let mut headings = vec![say!(context, "grade-student"), say!(context, "class-username")];
        headings.extend(self.problems.iter().map(|problem| text_cell(&problem.id)));
        sheet.add_row(headings)?;
        for row in &self.rows {
            let score = |cell: &GridCell| match &cell.score.best_score {
                Some(score) => sheet.number(score),
                None => "?".to_owned(),
            };
            let mut cells = vec![text_cell(&row.name), row.username.clone()];
            cells.extend(row.cells.iter().map(|cell| cell.as_ref().map(score).unwrap_or_default()));
            sheet.add_row(cells)?;
        }
        sheet.finish()
    }
}
