//! Ctrl-C, a closed terminal and SIGKILL, at any moment.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::common::{Desk, SUM_IN_C, first_or_all, is_exhaustive};
use crate::sums::in_c;
use crate::{LEVELS, SUBMIT, assert_true_verdict, busy_desk, files_below};

const ROUNDS: usize = 6;
const QUICK_ROUNDS: usize = 2;

/// A running judge. Whatever it starts inherits a mark: a unique value of a limit that the kernel
/// no longer enforces, and that survives a cleared environment and a new session.
struct Marked {
    judge: Child,
    mark: u64,
}

impl Marked {
    fn start(desk: &Desk, flags: &[&str]) -> Self {
        static STARTED: AtomicU64 = AtomicU64::new(0);
        let mark = u64::from(std::process::id()) * 10_000 + STARTED.fetch_add(1, Relaxed);
        let mut command = desk.command(&[&SUBMIT, flags].concat());
        command.env("TMPDIR", desk.path("tmp")).stdout(Stdio::null()).stderr(Stdio::null());
        let limit = libc::rlimit { rlim_cur: mark, rlim_max: mark };
        // SAFETY: `setrlimit` and `signal` are safe to call between fork and exec.
        unsafe {
            command.process_group(0).pre_exec(move || {
                libc::setrlimit(libc::RLIMIT_LOCKS, &limit);
                // The tests inherit these as ignored in a background job, or under `nohup`.
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        Self { judge: command.spawn().unwrap(), mark }
    }

    /// The names of the living processes that bear the mark.
    fn processes(&self) -> Vec<String> {
        let name_if_marked = |folder: &Path| {
            let read = |name| fs::read_to_string(folder.join(name)).ok();
            let limits = read("limits")?;
            let locks = limits.lines().find(|line| line.starts_with("Max file locks"))?;
            let is_marked = locks.split_whitespace().nth(3)? == self.mark.to_string();
            (is_marked && !read("status")?.contains("zombie")).then(|| read("comm"))?
        };
        let folders = fs::read_dir("/proc").unwrap().flatten();
        folders.filter_map(|entry| name_if_marked(&entry.path())).collect()
    }

    /// Ctrl-C goes to the whole process group, as from a terminal; SIGKILL to the judge alone.
    fn end_by(mut self, signal: i32) -> ExitStatus {
        let id = self.judge.id() as i32;
        // SAFETY: the child is not yet reaped, so the id is still its own.
        unsafe { libc::kill(if signal == libc::SIGINT { -id } else { id }, signal) };
        assert!(eventually(|| self.processes().is_empty()), "left: {:?}", self.processes());
        self.judge.wait().unwrap()
    }
}

/// The deadline only tells a hang from a busy machine.
pub fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        sleep(Duration::from_millis(20));
        holds()
    })
}

/// Ends a judge that has a cold cache at seeded moments, spread over the time that it needs.
fn end_at_random_moments(signal: i32, check: impl Fn(&Desk, ExitStatus)) {
    let mut seed = 0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(signal as u64);
    let rounds = if is_exhaustive() { ROUNDS } else { QUICK_ROUNDS };
    for level in first_or_all(1, LEVELS) {
        let (desk, started) = (busy_desk(), Instant::now());
        assert_true_verdict(desk.agon(&SUBMIT));
        let slot = started.elapsed() / rounds as u32;
        for round in 0..rounds {
            fs::remove_dir_all(desk.path("home")).unwrap();
            let marked = Marked::start(&desk, &["--sandbox", level]);
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            sleep(slot.mul_f64(round as f64 + (seed >> 54) as f64 / 1024.0));
            check(&desk, marked.end_by(signal));
            assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0, "{level}, {round}");
            assert_true_verdict(desk.agon(&SUBMIT));
            assert_no_unfinished_entry(&desk);
        }
    }
}

#[track_caller]
fn assert_no_unfinished_entry(desk: &Desk) {
    assert_eq!(files_below(&desk.path("home/cache/v1/tmp")), [] as [&Path; 0]);
}

#[test]
fn ctrl_c_leaves_no_process_and_no_half_written_entry() {
    end_at_random_moments(libc::SIGINT, |desk, status| {
        // It may also come before the handler is set, or after the verdict.
        let is_expected = matches!(status.code(), Some(130 | 1)) || status.signal() == Some(2);
        assert!(is_expected, "{status}");
        assert_no_unfinished_entry(desk);
    });
}

#[test]
fn sigkill_leaves_no_process_and_no_lasting_damage() {
    end_at_random_moments(libc::SIGKILL, |_, status| {
        assert!(status.signal() == Some(libc::SIGKILL) || status.code() == Some(1), "{status}");
    });
}

#[test]
fn a_sleeping_submission_ends_with_its_judge() {
    let desk = busy_desk();
    desk.write("attempt.c", in_c("setsid(); sleep(90);"));
    for level in LEVELS {
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGKILL] {
            let marked = Marked::start(&desk, &["--sandbox", level, "--time-limit", "60s"]);
            // The generator and the reference have this name too, but only in the first round.
            assert!(eventually(|| marked.processes().contains(&"program\n".to_owned())));
            assert!(!marked.end_by(signal).success());
        }
    }
}

/// Starts `submit` on a wrong solution whose diagnosis never ends, and returns at the verdict.
fn submit_until_the_verdict(desk: &Desk, hangup: libc::sighandler_t) -> Child {
    // Diagnosis runs the validator, which judging a stored test does not need.
    desk.write("sum/validator.c", in_c("sleep(90);"))
        .write("sum/solutions/reference.c", SUM_IN_C)
        .write("wrong.c", in_c(r#"puts("4");"#));
    let mut command = desk.command(&["submit", "sum", "wrong.c"]);
    // SAFETY: `signal` is safe to call between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGHUP, hangup);
            Ok(())
        });
    }
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("wrong answer ·")));
    judge
}

fn send(judge: &Child, signal: i32) {
    // SAFETY: the child is not yet reaped, so the id is still its own.
    unsafe { libc::kill(judge.id() as i32, signal) };
}

#[test]
fn a_verdict_that_was_shown_is_recorded_however_the_diagnosis_ends() {
    let desk = Desk::with_sum();
    for (count, signal) in (1..).zip([libc::SIGHUP, libc::SIGINT, libc::SIGTERM, libc::SIGKILL]) {
        let mut judge = submit_until_the_verdict(&desk, libc::SIG_DFL);
        send(&judge, signal);
        let code = judge.wait().unwrap().code();
        let latest = desk.agon(&["history", "--json"]).json()[0].take();
        assert!(latest["id"] == count && latest["verdict"] == "WA", "{signal}: {latest}");
        assert_eq!(code, (signal != libc::SIGKILL).then_some(130), "{signal}");
    }
}

#[test]
fn under_nohup_a_closed_terminal_changes_nothing() {
    let desk = Desk::with_sum();
    let mut judge = submit_until_the_verdict(&desk, libc::SIG_IGN);
    send(&judge, libc::SIGHUP);
    sleep(Duration::from_millis(300));
    assert_eq!(judge.try_wait().unwrap(), None);
    send(&judge, libc::SIGTERM);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
}
