//! Judges a job that was made elsewhere, whose files this store may lack.

use std::io::{self, Read};

use crate::engine::Context;
use crate::model::{Error, JobData, Observer, Report, Result, msg};

pub fn evaluate_fetching<R: Read>(
    context: &Context,
    job: &JobData,
    fetch: impl Fn(&str) -> io::Result<R>,
    observer: Observer,
) -> Result<Report> {
    context.retry_if_cache_damaged(|| {
        fetch_missing(context, job, &fetch)?;
        super::evaluate(context, job, observer)
    })
}

/// Asks only for what the store lacks, and believes nothing that it is given.
pub fn fetch_missing<R: Read>(
    context: &Context,
    job: &JobData,
    fetch: impl Fn(&str) -> io::Result<R>,
) -> Result<()> {
    for blob in job.blobs().filter(|blob| !context.store().has(blob)) {
        let _turn = context.store().turn_to_fetch(blob);
        context.stop_if_cancelled()?;
        if context.store().has(blob) {
            continue;
        }
        let digest = blob.digest.as_str();
        let missing = |cause: io::Error| Error::judge(msg!("job-file-missing", digest, cause));
        let content = fetch(digest).map_err(missing)?;
        if context.store().put(content.take(blob.size + 1))? != *blob {
            return Err(Error::judge(msg!("job-file-differs", digest)));
        }
    }
    Ok(())
}
