//! Which courses, lessons and problems the students may practise on.

use std::collections::HashMap;

use agon_judge::Error;
use serde::{Deserialize, Serialize};

use crate::messages::{abridged, msg};
use crate::record::class::settings::OTHER_STEPS;
use crate::service::context::Context;
use crate::service::progress;
use crate::service::refusal::Refusable;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Openings {
    /// By the id of a problem, or `lessons/NAME`.
    #[serde(default)]
    steps: HashMap<String, bool>,
    /// Whether what is added to the class's folder later is open at once.
    opens_new: Option<bool>,
}

pub fn current(context: &Context) -> Refusable<Openings> {
    let openings = context.record.openings()?;
    let courses = progress::progress(context)?.courses;
    let steps = courses.into_iter().flat_map(|course| course.steps);
    Ok(Openings {
        steps: steps.map(|step| (step.id.clone(), openings.is_open(&step.id))).collect(),
        opens_new: Some(openings.is_open(OTHER_STEPS)),
    })
}

/// What it does not name stays as it is.
pub fn change(context: &Context, wanted: Openings) -> Refusable<Openings> {
    let mut steps = current(context)?.steps;
    if let Some(unknown) = wanted.steps.keys().find(|id| !steps.contains_key(*id)) {
        return Err(Error::user(msg!("serve-no-problem", name = abridged(unknown, 100))).into());
    }
    steps.extend(wanted.steps);
    steps.extend(wanted.opens_new.map(|is_open| (OTHER_STEPS.to_owned(), is_open)));
    context.record.set_openings(&steps)?;
    current(context)
}
