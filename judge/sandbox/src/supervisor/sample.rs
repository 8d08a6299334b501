//! What `/proc` says of a running program at one moment.

use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use crate::ByteSize;

/// `PF_DUMPCORE`. Waiting for the machine's core handler is not the program's idleness.
const DUMPING_CORE: u64 = 0x200;

#[derive(Debug, Default, PartialEq)]
pub struct Sample {
    pub cpu: Duration,
    pub memory: ByteSize,
    pub tasks: usize,
    /// Some thread runs, or waits for a processor or the disk.
    pub active: bool,
}

/// The program alone.
pub fn process(pid: i32) -> Sample {
    let mut sample = read(&format!("/proc/{pid}/stat")).unwrap_or_default();
    if !sample.active && sample.tasks > 1 {
        for task in numbered(&format!("/proc/{pid}/task")) {
            let thread = read(&format!("/proc/{pid}/task/{task}/stat")).unwrap_or_default();
            sample.active |= thread.active;
            // Once the main thread has exited, its entry shows no memory.
            sample.memory = sample.memory.max(thread.memory);
        }
    }
    sample.cpu += cpu_clock(pid);
    sample
}

/// The program and every process that it started.
pub fn group(leader: i32) -> Sample {
    // SAFETY: takes no pointer.
    let members = numbered("/proc").filter(|&pid| unsafe { libc::getpgid(pid) } == leader);
    members.map(process).fold(Sample::default(), |all, one| Sample {
        cpu: all.cpu + one.cpu,
        memory: all.memory + one.memory,
        tasks: all.tasks + one.tasks,
        active: all.active || one.active,
    })
}

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Finer than the clock ticks in `stat`.
fn cpu_clock(pid: i32) -> Duration {
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: both pointers outlive their calls.
    unsafe {
        if libc::clock_getcpuclockid(pid, &raw mut clock) == 0 {
            libc::clock_gettime(clock, &raw mut time);
        }
    }
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

fn read(path: &str) -> Option<Sample> {
    let mut buffer = [0; 1024];
    let length = File::open(path).ok()?.read(&mut buffer).ok()?;
    parse(&buffer[..length])
}

/// Not through rustix, which would read `/proc/self/auxv`: only root may, in a hidden process.
fn constant(name: libc::c_int) -> u64 {
    // SAFETY: takes no pointer.
    unsafe { libc::sysconf(name) as u64 }
}

/// Reads a `stat` line. Its `cpu` is that of the children already reaped.
fn parse(stat: &[u8]) -> Option<Sample> {
    // A program chooses its own name, which may hold spaces, brackets and any bytes.
    let after_name = stat.iter().rposition(|&byte| byte == b')')? + 1;
    let fields: Vec<&str> = str::from_utf8(&stat[after_name..]).ok()?.split_whitespace().collect();
    // Numbered as in proc_pid_stat(5).
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = field(16)? + field(17)?;
    Some(Sample {
        cpu: Duration::from_millis(ticks * 1000 / constant(libc::_SC_CLK_TCK)),
        memory: ByteSize(field(24)? * constant(libc::_SC_PAGESIZE)),
        tasks: field(20)? as usize,
        active: matches!(*fields.first()?, "R" | "D") || field(9)? & DUMPING_CORE != 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_forge_the_fields_after_it() {
        let stat = b"7 (\xff) R 1 1) S 1 7 7 0 -1 0 0 0 0 0 5 6 0 0 20 0 3 0 99 4096 10 0";
        let memory = ByteSize(10 * constant(libc::_SC_PAGESIZE));
        assert_eq!(
            parse(stat),
            Some(Sample { cpu: Duration::ZERO, memory, tasks: 3, active: false })
        );
    }
}
