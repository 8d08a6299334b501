//! Keeps a class's acknowledged submission from being lost to a fault that passes.

use std::path::PathBuf;
use std::time::Duration;

use agon_judge::{ByteSize, Fault, Result};

use crate::messages::msg;
use crate::service::context::Context;

/// After so many, the submission waits for the coach, or for the next start of the server.
const MOST_FAILURES: u32 = 3;
const PAUSE: Duration = Duration::from_secs(1);
const LEAST_ROOM_TO_RECORD: ByteSize = ByteSize::mib(1);
/// A build that ran out of room has freed what it had written.
const LEAST_ROOM_TO_JUDGE: ByteSize = ByteSize::mib(32);

/// A failure on a full disk is not counted.
pub fn judge<T>(context: &Context, attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let mut failures = 0;
    repeat(context, attempt, || {
        failures += u32::from(full_disk(context).is_none());
        failures < MOST_FAILURES
    })
}

/// It never gives up, since nothing else could be recorded either.
pub fn record(context: &Context, attempt: impl FnMut() -> Result<()>) -> Result<()> {
    repeat(context, attempt, || true)
}

/// A folder that judging needs, if its disk has no room left.
pub fn full_disk(context: &Context) -> Option<PathBuf> {
    let paths = &context.app.paths;
    let needs = [
        (paths.data.clone(), LEAST_ROOM_TO_RECORD),
        (paths.cache.clone(), LEAST_ROOM_TO_JUDGE),
        (std::env::temp_dir(), LEAST_ROOM_TO_JUDGE),
    ];
    let is_full = |(folder, least): &(PathBuf, ByteSize)| {
        rustix::fs::statvfs(folder).is_ok_and(|disk| disk.f_bavail * disk.f_frsize < least.0)
    };
    needs.into_iter().find(is_full).map(|(folder, _)| folder)
}

fn repeat<T>(
    context: &Context,
    mut attempt: impl FnMut() -> Result<T>,
    mut goes_on: impl FnMut() -> bool,
) -> Result<T> {
    let mut has_warned = false;
    loop {
        match attempt() {
            Err(error) if error.fault() != Fault::Cancelled && goes_on() => {
                if !std::mem::replace(&mut has_warned, true) {
                    context.warn(msg!("class-log-retrying"), Some(error));
                }
                context.sleep(PAUSE)?;
            }
            ended => return ended,
        }
    }
}
