//! Tries each of the sandbox's protections for real, on files and listeners made for the purpose.

use std::fs;
use std::net::TcpListener;
use std::time::Duration;

use agon_sandbox::{ByteSize, Command, Ending, Limit, Limits, Policy};
use serde::Serialize;

use super::{Context, capture, own_input};
use crate::model::{Result, msg};

const PROBE: &str = "__probe";
const LIMITS: (Duration, ByteSize) = (Duration::from_millis(100), ByteSize::mib(64));

/// One thing that the sandbox should prevent, and whether it does.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Protection {
    /// A fixed word for it, such as `network`.
    pub name: &'static str,
    /// A sentence about it, in the judge's language.
    pub description: String,
    /// Whether an attempt to break it was stopped.
    pub holds: bool,
}

/// Becomes a supervisor or one of `doctor`'s probes, and never returns, if this process was started
/// as one.
pub fn supervise_if_asked() {
    agon_sandbox::supervise_if_asked();
    let args: Vec<_> =
        std::env::args_os().skip(1).take(3).map(|arg| arg.to_string_lossy().into_owned()).collect();
    if let [first, name, target] = &args[..]
        && first == PROBE
    {
        std::process::exit(if is_refused(name, target) { REFUSED } else { 0 });
    }
}

const REFUSED: i32 = 77;

/// Tries one forbidden thing, in the sandbox.
fn is_refused(name: &str, target: &str) -> bool {
    let process = || rustix::process::Pid::from_raw(target.parse().ok()?);
    match name {
        "read" => fs::read(target).is_err(),
        "size" => fs::metadata("/").is_ok() && fs::metadata(target).is_err(),
        "write" => fs::write(target, "changed").is_err(),
        "network" => std::net::TcpStream::connect(target).is_err(),
        "signal" => process().is_some_and(|pid| {
            rustix::process::kill_process(pid, rustix::process::Signal::CONT).is_err()
        }),
        "inspect" => fs::read(format!("/proc/{target}/cmdline")).is_err(),
        "fork" => std::process::Command::new(target)
            .arg("--version")
            .stdout(std::process::Stdio::null())
            .status()
            .is_err(),
        "memory" => std::hint::black_box(vec![1u8; 2 * LIMITS.1.0 as usize]).is_empty(),
        "time" => {
            let started = std::time::Instant::now();
            while started.elapsed() < LIMITS.0 * 100 {}
            false
        }
        _ => false,
    }
}

pub fn protections(context: &Context) -> Result<Vec<Protection>> {
    let own = std::env::current_exe()?;
    let own_text = own.to_string_lossy().into_owned();
    let secret = tempfile::NamedTempFile::new()?;
    let secret_path = secret.path().to_string_lossy().into_owned();
    let listener = TcpListener::bind("127.0.0.1:0")
        .and_then(|listener| Ok((listener.local_addr()?.to_string(), listener)))
        .ok();
    // In a container the judge may be process 1 or 2, numbers that also exist in the sandbox.
    let pid = std::process::id().to_string();
    let outside_id = (std::process::id() > 64).then_some(&pid);
    let conceals_sizes = context.confinement()?.hosts_others;
    let probes = [
        ("read", msg!("protects-read"), Some(&secret_path), None),
        ("size", msg!("protects-size"), conceals_sizes.then_some(&secret_path), None),
        ("write", msg!("protects-write"), Some(&secret_path), None),
        ("network", msg!("protects-network"), listener.as_ref().map(|(address, _)| address), None),
        ("signal", msg!("protects-signal"), outside_id, None),
        ("inspect", msg!("protects-inspect"), outside_id, None),
        ("fork", msg!("protects-fork"), Some(&own_text), None),
        ("time", msg!("protects-time"), Some(&pid), Some(Limit::Cpu)),
        ("memory", msg!("protects-memory"), Some(&pid), Some(Limit::Memory)),
    ];
    let mut policy = Policy::default();
    policy.readable = vec![own];
    policy.scratch = ByteSize::mib(1);
    let permit = context.permit()?;
    let mut lease = permit.sandbox(policy)?;
    let mut protections = Vec::new();
    for (name, description, target, limit) in probes {
        let Some(target) = target else { continue };
        let cpu = if limit == Some(Limit::Cpu) { LIMITS.0 } else { LIMITS.0 * 50 };
        let argv = [&own_text, PROBE, name, target].map(str::to_owned).to_vec();
        let streams = [capture::memory_file()?, capture::memory_file()?, capture::memory_file()?];
        let command = Command::new(argv, Limits::new(cpu, LIMITS.1, LIMITS.1), streams);
        let outcome = lease.sandbox().run(command, &context.cancel)?;
        let holds = outcome.exceeded == limit
            && (limit.is_some() || outcome.ending == Ending::Exited(REFUSED));
        let description = description.text(context.locale);
        protections.push(Protection { name, description, holds });
    }
    for shortfall in context.machine.shortfalls(&own_input::usual_limits()) {
        let description = shortfall.text(context.locale);
        protections.push(Protection { name: "ulimit", description, holds: false });
    }
    Ok(protections)
}
