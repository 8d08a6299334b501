//! The list of contests, and one contest's page.

use std::sync::Arc;

use agon_judge::{Localized, Result};
use serde::Serialize;
use serde_json::Number;

use super::form::ContestForm;
use super::notices::{self, NoticeView};
use super::results::Results;
use super::scoreboard::{self, Cell};
use super::{by_id, is_known, is_unopened, label, phase};
use crate::documents::points::points;
use crate::record::contests::{Contest, Rules};
use crate::service::access::Restrictions;
use crate::service::context::Context;
use crate::service::problems;
use crate::service::refusal::Refusable;
use crate::service::schedule::{self, Phase, as_text};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ContestList {
    /// The server's clock, by which every deadline is kept.
    now: String,
    /// The one that starts last comes first.
    contests: Vec<ContestSummary>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ContestSummary {
    id: String,
    title: String,
    rules: Rules,
    phase: Phase,
    start: String,
    /// The user's own, with any extra time; in a virtual run, that run's.
    end: String,
    /// In seconds: how long each student has from when they begin.
    window: Option<i64>,
    /// None until the user has begun. One that has become a secret again is null.
    problems: Vec<Option<String>>,
    /// While it runs, how many notices and answers the user can read.
    news: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Contest"))]
pub struct ContestPage {
    #[serde(flatten)]
    summary: ContestSummary,
    /// One for each of the `problems`.
    tasks: Vec<Task>,
    has_scoreboard: bool,
    /// Whether it has a frozen or hidden scoreboard that has not been revealed.
    is_unrevealed: bool,
    max_submissions: Option<u32>,
    /// In seconds.
    min_interval: Option<i64>,
    notices: Vec<NoticeView>,
    /// For whoever may change it.
    form: Option<ContestForm>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ContestTask"))]
struct Task {
    label: char,
    title: Option<String>,
    max_score: Option<Number>,
    /// Whatever the scoreboard hides.
    own: Cell,
}

pub fn list(context: &Context) -> Result<ContestList> {
    let now = schedule::now();
    let restrictions = Restrictions::at(context, now)?;
    let contests = context.record.contests()?;
    let known = contests.iter().filter(|contest| is_known(context, contest));
    let summaries = known.map(|contest| summary(context, contest, &restrictions, now));
    Ok(ContestList { now: as_text(now), contests: summaries.collect::<Result<_>>()? })
}

pub fn page(context: &Context, id: &str) -> Refusable<ContestPage> {
    let (contest, now) = (&by_id(context, id)?, schedule::now());
    let setup = &contest.setup;
    let summary = summary(context, contest, &Restrictions::at(context, now)?, now)?;

    let own = Results::of_user(context, contest)?;
    let rows = scoreboard::rows(setup.rules, &own, own.counted().map(|(_, attempt)| attempt));
    let row = rows.into_iter().find(|row| row.is_virtual == (summary.phase == Phase::Virtual));
    let task = |(position, (id, own)): (usize, (&Option<String>, Cell))| {
        let heading = id.as_deref().and_then(|id| heading(context, id, now));
        Task {
            label: label(position),
            title: heading.as_deref().map(|(title, _)| title.get(context.locale).to_owned()),
            max_score: heading.as_deref().map(|(_, most)| points(*most)),
            own,
        }
    };
    let cells = row.into_iter().flat_map(|row| row.cells);
    Ok(ContestPage {
        tasks: summary.problems.iter().zip(cells).enumerate().map(task).collect(),
        has_scoreboard: scoreboard::is_shown(context, contest),
        is_unrevealed: (setup.freeze.is_some() || setup.hides_scoreboard) && !contest.is_revealed,
        max_submissions: setup.most_submissions,
        min_interval: setup.least_interval,
        notices: notices::list(context, contest, summary.phase)?,
        form: (!context.is_student()).then(|| ContestForm::of(context, contest)).transpose()?,
        summary,
    })
}

/// The page is polled, and loading its problems would be most of its cost.
fn heading(context: &Context, id: &str, now: i64) -> Option<Arc<(Localized, f64)>> {
    let load = || problems::load(context, id).map(|one| (one.title.clone(), one.max_score()));
    context.app.headings.get_or_make(id, now, load).ok()
}

fn summary(
    context: &Context,
    contest: &Contest,
    restrictions: &Restrictions,
    now: i64,
) -> Result<ContestSummary> {
    let (setup, user) = (&contest.setup, context.record.user);
    let phase = phase(context, contest, now);
    let period = match phase {
        Phase::Virtual => contest.virtual_period(),
        _ if context.is_coach() => Some(setup.start..setup.end()),
        _ => contest.own_period(user),
    };
    let shown = |id: &String| restrictions.on(id).is_visible().then(|| id.clone());
    let problems = setup.problems.iter().filter(|_| !is_unopened(context, phase)).map(shown);
    Ok(ContestSummary {
        id: contest.id.clone(),
        title: setup.title.clone(),
        rules: setup.rules,
        phase,
        start: as_text(setup.start),
        end: as_text(period.map_or(setup.deadline_of(user), |period| period.end)),
        window: setup.window,
        problems: problems.collect(),
        news: if phase == Phase::Running { notices::count_news(context, contest)? } else { 0 },
    })
}
