//! Submits every program in `cases/` to the real binary, in every configuration of the sandbox, and
//! expects the one verdict that its header declares. Without `AGON_EXHAUSTIVE=1` it takes a sample
//! of both. README.md explains the header.

mod account;
mod case;
#[path = "../common/mod.rs"]
mod common;
mod orphans;
mod run;
mod submit;
mod victims;

use std::collections::BTreeSet;
use std::io::Write;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;
use std::{env, fs, hint, io, thread};

use account::Account;
use case::Case;
use common::{is_exhaustive, skips_slow_test};
use orphans::Orphans;
use submit::Configuration;

/// Many cases only sleep until they are stopped.
const WORKERS: usize = 6;
const NOBODY: u32 = 65534;
/// Of each race, at each of the two levels.
const REPEATS: usize = 1000;

#[test]
fn as_the_current_user() {
    run_every_configuration(None);
}

#[test]
fn as_an_unprivileged_user() {
    // Anyone but root has just been that user.
    if rustix::process::geteuid().is_root() {
        run_every_configuration(Some(NOBODY));
    } else {
        skip("a second user, which takes root");
    }
}

#[test]
fn contest_programs_are_many_and_in_every_language() {
    let cases = case::matching("contest/");
    let programs: BTreeSet<_> = cases.iter().map(|case| &case.id).collect();
    assert!(programs.len() >= 60, "only {} programs", programs.len());
    let builtin = include_str!("../../judge/languages/builtin.toml").lines();
    let ids = builtin.filter_map(|line| line.strip_prefix("[languages.")?.strip_suffix(']'));
    let languages: BTreeSet<_> = cases.iter().map(|case| case.language.as_str()).collect();
    assert_eq!(languages, ids.filter(|id| !id.contains('.')).collect());
}

#[test]
fn the_quick_cases_have_every_kind_verdict_and_language() {
    let all = case::matching("");
    let quick: Vec<_> = all.iter().filter(|case| case.is_quick).cloned().collect();
    let features: [fn(&Case) -> &str; 3] =
        [Case::kind, |case| &case.verdict, |case| &case.language];
    for feature in features {
        let expected: BTreeSet<_> = all.iter().map(feature).collect();
        assert_eq!(quick.iter().map(feature).collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn slow_cases() {
    if skips_slow_test() {
        return;
    }
    let orphans = Orphans::adopt();
    let account = Account::new(None);
    let cases = account.runnable(|case| case.is_slow);
    let run = |level| run_cases(&account, &orphans, level, &cases);
    expect_none(Configuration::LEVELS.into_iter().flat_map(run).collect());
}

#[test]
fn close_endings_give_one_verdict_under_load() {
    if skips_slow_test() {
        return;
    }
    let orphans = Orphans::adopt();
    let account = Account::new(None);
    let tests = account.problems().join("dialogue/tests");
    for number in 2..=REPEATS {
        for extension in ["in", "out"] {
            fs::copy(
                tests.join("1").with_extension(extension),
                tests.join(format!("{number}.{extension}")),
            )
            .unwrap();
        }
    }
    let cases = account.runnable(|case| case.is_race);
    let mut faults = Vec::new();
    for level in Configuration::LEVELS.into_iter().filter(|level| level.is_available(&account)) {
        let started = Instant::now();
        under_load(|| {
            faults.extend(
                cases.iter().flat_map(|case| submit::repeat(&account, level, case, REPEATS)),
            )
        });
        faults
            .extend(orphans.reap().iter().map(|name| format!("{level}: {name} outlived its run")));
        say(&format!("{level}: {} races in {:.0?}", cases.len(), started.elapsed()));
    }
    expect_none(faults);
}

fn run_every_configuration(user: Option<u32>) {
    let orphans = Orphans::adopt();
    let account = Account::new(user);
    let all = account.runnable(|case| !case.is_slow);
    let confining: Vec<_> = all.iter().filter(|case| case.unconfined.is_some()).cloned().collect();
    // Being root matters most to confinement, and the unprivileged user runs the rest.
    let is_sampled = !is_exhaustive() && env::var_os("AGON_CASES").is_none();
    let at_levels = if account.user() == 0 && is_sampled { &confining } else { &all };
    let mut faults = Vec::new();
    for level in Configuration::LEVELS {
        faults.extend(run_cases(&account, &orphans, level, at_levels));
    }
    for configuration in Configuration::old_kernels().into_iter().chain([Configuration::UNCONFINED])
    {
        faults.extend(run_cases(&account, &orphans, configuration, &confining));
    }
    expect_none(faults);
}

/// Returns what went wrong.
fn run_cases(
    account: &Account,
    orphans: &Orphans,
    configuration: Configuration,
    cases: &[Case],
) -> Vec<String> {
    if !configuration.is_available(account) {
        return Vec::new();
    }
    let started = Instant::now();
    run::prepare(account, configuration, cases);
    let queue = Mutex::new(cases.iter());
    let next = || queue.lock().unwrap().next();
    let work = || -> Vec<String> {
        let faults = |case| submit::check(account, configuration, case);
        std::iter::from_fn(next).flat_map(faults).collect()
    };
    let mut faults: Vec<_> = thread::scope(|scope| {
        let workers = [(); WORKERS].map(|()| scope.spawn(work));
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let left = orphans.reap();
    if configuration.confines() {
        faults.extend(left.iter().map(|name| format!("{configuration}: {name} outlived its run")));
    }
    let (user, elapsed) = (account.user(), started.elapsed());
    say(&format!("user {user}, {configuration}: {} cases in {elapsed:.0?}", cases.len()));
    faults
}

/// Keeps every processor busy while `work` runs.
fn under_load(work: impl FnOnce()) {
    struct StopOnDrop<'a>(&'a AtomicBool);
    impl Drop for StopOnDrop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        let _stop = StopOnDrop(&is_done);
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    hint::spin_loop();
                }
            });
        }
        work();
    });
}

fn expect_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

fn skip(what: &str) {
    assert!(env::var_os("AGON_NO_SKIP").is_none(), "AGON_NO_SKIP forbids skipping {what}");
    say(&format!("skipped {what}"));
}

/// Unlike `eprintln!`, this is shown for a test that passes too.
fn say(line: &str) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}
