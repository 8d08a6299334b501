//! The class's workers, and the coach's choice of those that judge no contest.

use std::collections::BTreeSet;

use agon_judge::Result;
use serde::Serialize;

use crate::service::context::Context;
use crate::service::jobs::Jobs;
use crate::service::workers::dispatch::WorkersStatus;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassWorkers {
    #[serde(flatten)]
    status: WorkersStatus,
    /// By name. One that is switched off stays here.
    kept_out: BTreeSet<String>,
}

/// `None` if the class is served without `--nats`.
pub fn status(context: &Context, jobs: &Jobs) -> Result<Option<ClassWorkers>> {
    let Some(dispatcher) = jobs.dispatcher() else { return Ok(None) };
    let status = dispatcher.status(context.locale);
    Ok(Some(ClassWorkers { status, kept_out: context.record.workers_kept_out()? }))
}
