//! The signals that end a command in good order: Ctrl-C, `kill`, and a terminal that was closed.

use std::io;

use tokio::signal::unix::{Signal, SignalKind, signal};

pub struct Signals {
    interrupt: Signal,
    terminate: Signal,
    hangup: Option<Signal>,
}

impl Signals {
    /// From now on, none of them kills the process. It must be called in the runtime.
    pub fn catch() -> io::Result<Self> {
        // `nohup` starts a program with SIGHUP ignored, and a handler would undo that.
        let wants_hangup = is_ignored(SignalKind::hangup()) == Some(false);
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hangup: wants_hangup.then(|| signal(SignalKind::hangup())).transpose()?,
        })
    }

    pub async fn wait(&mut self) {
        let hangup = async { self.hangup.as_mut()?.recv().await };
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => {}
            Some(()) = hangup => {}
        }
    }
}

/// From the mask in proc_pid_status(5), since asking sigaction(2) takes unsafe code.
fn is_ignored(kind: SignalKind) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(mask & (1 << (kind.as_raw_value() - 1)) != 0)
}
