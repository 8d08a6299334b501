//! The public items of `agon_sandbox`. Written by `list_items.py`.

#![allow(unused, unreachable_patterns, clippy::all)]

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::fmt::Display;
use std::fs::File;
use std::ops::Add;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::path::PathBuf;
use std::time::Duration;

use agon_sandbox::{
    ByteSize, Cancel, Command, Confinement, Ending, Error, Level, Limit, Limits, Outcome, Policy,
    Remote, Sandbox, Usage, supervise_if_asked,
};

use crate::items::{any, has_type};

mod byte_size {
    use super::*;

    fn fields(this: ByteSize) {
        has_type::<u64>(this.0);
    }
    fn literal() -> ByteSize {
        ByteSize(any())
    }
    const fn call_kib(count: u64) -> ByteSize {
        ByteSize::kib(count)
    }
    const fn call_mib(count: u64) -> ByteSize {
        ByteSize::mib(count)
    }
    fn traits()
    where
        ByteSize: Add
            + Clone
            + Copy
            + Debug
            + Default
            + DeserializeOwned
            + Display
            + Eq
            + Ord
            + PartialEq
            + PartialOrd
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod cancel {
    use super::*;

    fn call_new() -> std::io::Result<Cancel> {
        Cancel::new()
    }
    fn call_trigger(this: &Cancel) {
        Cancel::trigger(this)
    }
    fn call_is_triggered(this: &Cancel) -> bool {
        Cancel::is_triggered(this)
    }
    fn traits()
    where
        Cancel: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod command {
    use super::*;

    fn fields(this: Command) {
        has_type::<Vec<String>>(this.argv);
        has_type::<Vec<(String, String)>>(this.env);
        has_type::<Limits>(this.limits);
        has_type::<[File; 3]>(this.streams);
        has_type::<Vec<File>>(this.pipes);
        has_type::<Option<File>>(this.output_reader);
        has_type::<Vec<(String, File)>>(this.place);
        has_type::<Vec<String>>(this.collect);
    }
    fn call_new(argv: Vec<String>, limits: Limits, streams: [File; 3]) -> Command {
        Command::new(argv, limits, streams)
    }
    fn traits()
    where
        Command: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod confinement {
    use super::*;

    fn fields(this: Confinement) {
        has_type::<Level>(this.level);
        has_type::<u32>(this.max_landlock);
    }
    fn call_new(level: Level) -> Confinement {
        Confinement::new(level)
    }
    fn call_landlock_version(this: &Confinement) -> u32 {
        Confinement::landlock_version(this)
    }
    fn traits()
    where
        Confinement: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod ending {
    use super::*;

    fn variants(this: Ending) {
        match this {
            Ending::Exited(field_0) => {
                has_type::<i32>(field_0);
            }
            Ending::Signalled(field_0) => {
                has_type::<i32>(field_0);
            }
        }
    }
    fn traits()
    where
        Ending: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod error {
    use super::*;

    fn variants(this: Error) {
        match this {
            Error::Supervisor(field_0) => {
                has_type::<String>(field_0);
            }
            Error::Lost(field_0) => {
                has_type::<std::io::Error>(field_0);
            }
            Error::Cancelled => {}
            _ => {}
        }
    }
    fn traits()
    where
        Error: Debug + Display + From<std::io::Error> + Send + Sync + Unpin + std::error::Error,
    {
    }
}

mod level {
    use super::*;

    fn variants(this: Level) {
        match this {
            Level::Namespaces => {}
            Level::Landlock => {}
            Level::None => {}
            _ => {}
        }
    }
    fn traits()
    where
        Level: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + Display
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod limit {
    use super::*;

    fn variants(this: Limit) {
        match this {
            Limit::Cpu => {}
            Limit::Wall => {}
            Limit::Memory => {}
            Limit::Output => {}
            Limit::Scratch => {}
            Limit::Tasks => {}
            Limit::Starved => {}
            _ => {}
        }
    }
    fn traits()
    where
        Limit: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + Eq
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod limits {
    use super::*;

    fn fields(this: Limits) {
        has_type::<Duration>(this.cpu);
        has_type::<Duration>(this.wall);
        has_type::<ByteSize>(this.memory);
        has_type::<ByteSize>(this.output);
    }
    fn call_new(cpu: Duration, memory: ByteSize, output: ByteSize) -> Limits {
        Limits::new(cpu, memory, output)
    }
    fn traits()
    where
        Limits: Clone
            + Copy
            + Debug
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod outcome {
    use super::*;

    fn fields(this: Outcome) {
        has_type::<Ending>(this.ending);
        has_type::<Option<Limit>>(this.exceeded);
        has_type::<Usage>(this.usage);
        has_type::<Option<ByteSize>>(this.scarce_room);
        has_type::<Vec<(String, File)>>(this.collected);
    }
    fn traits()
    where
        Outcome: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod policy {
    use super::*;

    fn fields(this: Policy) {
        has_type::<Vec<PathBuf>>(this.readable);
        has_type::<Vec<PathBuf>>(this.hidden);
        has_type::<bool>(this.may_fork);
        has_type::<ByteSize>(this.scratch);
    }
    fn traits()
    where
        Policy: Clone
            + Debug
            + Default
            + DeserializeOwned
            + PartialEq
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

mod remote {
    use super::*;

    fn call_kill(this: &Remote) {
        Remote::kill(this)
    }
    fn call_excuse(this: &Remote, wait: Duration) {
        Remote::excuse(this, wait)
    }
    fn call_report_sleep(this: &Remote) {
        Remote::report_sleep(this)
    }
    fn traits()
    where
        Remote: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod sandbox {
    use super::*;

    fn call_start(
        confinement: Confinement,
        policy: Policy,
    ) -> std::result::Result<Sandbox, agon_sandbox::Error> {
        Sandbox::start(confinement, policy)
    }
    fn call_run(
        this: &mut Sandbox,
        command: Command,
        cancel: &Cancel,
    ) -> std::result::Result<Outcome, agon_sandbox::Error> {
        Sandbox::run(this, command, cancel)
    }
    fn call_launch(
        this: &mut Sandbox,
        command: Command,
    ) -> std::result::Result<Remote, agon_sandbox::Error> {
        Sandbox::launch(this, command)
    }
    fn call_wait(
        this: &mut Sandbox,
        cancel: &Cancel,
        asleep: impl FnMut(),
    ) -> std::result::Result<Outcome, agon_sandbox::Error> {
        Sandbox::wait(this, cancel, asleep)
    }
    fn call_close(this: &Sandbox) {
        Sandbox::close(this)
    }
    fn traits()
    where
        Sandbox: Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe,
    {
    }
}

mod usage {
    use super::*;

    fn fields(this: Usage) {
        has_type::<Duration>(this.cpu);
        has_type::<Duration>(this.wall);
        has_type::<ByteSize>(this.memory);
    }
    fn traits()
    where
        Usage: Clone
            + Copy
            + Debug
            + Default
            + DeserializeOwned
            + RefUnwindSafe
            + Send
            + Serialize
            + Sync
            + Unpin
            + UnwindSafe,
    {
    }
}

fn call_supervise_if_asked() {
    supervise_if_asked()
}
