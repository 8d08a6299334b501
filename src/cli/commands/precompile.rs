//! `agon precompile`, which outlives the command that wanted it.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use agon_judge::{Judge, Result, Submission};

use crate::cli::exit::Status;
use crate::service::context::Context;
use crate::service::precompile;

pub fn run(context: &Context) -> Result<Status> {
    precompile::build(context).map(|()| Status::Done)
}

pub fn in_background_if_wanted(context: &Context, judge: &Judge, submission: &Submission) {
    let Ok(level) = judge.level() else { return };
    if !precompile::is_wanted(context, judge, submission) {
        return;
    }
    let mut builder = Command::new("/proc/self/exe");
    builder.arg0("agon").args(["precompile", "--sandbox", &level.to_string()]).process_group(0);
    builder.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // If it fails, builds are as slow as they were.
    if let Ok(mut child) = builder.spawn() {
        std::thread::spawn(move || child.wait());
    }
}
