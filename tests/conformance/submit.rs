//! Submits one case in one configuration, and says what is wrong with the result.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fmt, thread};

use serde_json::Value;

use crate::account::Account;
use crate::case::{Case, entries};
use crate::common::first_or_all;
use crate::run;
use crate::victims::Victims;

const HANG: Duration = Duration::from_secs(600);
/// However much a program or its compiler prints, the report of a few tests stays small.
const LARGEST_REPORT: usize = 64 << 10;
/// Starts the judge with state that must not reach a program.
const UNTIDY_SHELL: &str = r#"trap '' HUP USR1; exec 7<"$HOME/diary"; exec "$@""#;

#[derive(Clone, Copy)]
pub struct Configuration {
    pub level: &'static str,
    max_landlock: Option<u32>,
}

impl Configuration {
    pub const LEVELS: [Self; 2] = [Self::new("namespaces", None), Self::new("landlock", None)];
    const OLD_KERNELS: [Self; 5] = [
        Self::new("landlock", Some(1)),
        Self::new("namespaces", Some(0)),
        Self::new("landlock", Some(2)),
        Self::new("landlock", Some(3)),
        Self::new("landlock", Some(5)),
    ];
    pub const UNCONFINED: Self = Self::new("none", None);

    const fn new(level: &'static str, max_landlock: Option<u32>) -> Self {
        Self { level, max_landlock }
    }

    /// A quick run takes the oldest Landlock alone, unless `AGON_CONFIGURATION` chooses.
    pub fn old_kernels() -> Vec<Self> {
        if env::var_os("AGON_CONFIGURATION").is_some() {
            return Self::OLD_KERNELS.to_vec();
        }
        first_or_all(1, Self::OLD_KERNELS)
    }

    pub fn confines(self) -> bool {
        self.level != Self::UNCONFINED.level
    }

    /// False where `AGON_CONFIGURATION` names only others, or the machine refuses its namespaces.
    pub fn is_available(self, account: &Account) -> bool {
        let is_left_out = |wanted: String| wanted.split(',').all(|one| one != self.to_string());
        if env::var("AGON_CONFIGURATION").is_ok_and(is_left_out) {
            return false;
        }
        if self.level != "namespaces" {
            return true;
        }
        // Not asked of Agon, or a broken sandbox would skip its own tests.
        let mut probe = account.command("unshare");
        probe.args(["--map-root-user", "--net", "--pid", "--fork", "--mount-proc", "true"]);
        let is_allowed = probe.output().is_ok_and(|output| output.status.success());
        if !is_allowed {
            crate::skip(&format!("{self}, which this machine refuses to user {}", account.user()));
        }
        is_allowed
    }
}

impl fmt::Display for Configuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.level)?;
        self.max_landlock.map_or(Ok(()), |version| write!(f, "-{version}"))
    }
}

struct Outcome {
    /// Null where the judge printed none.
    report: Value,
    exit_code: Option<i32>,
    errors: String,
    /// What changed that should not have.
    damage: Vec<String>,
}

pub fn check(account: &Account, configuration: Configuration, case: &Case) -> Vec<String> {
    // One job, so that tests follow one another in one sandbox.
    let Outcome { report, exit_code, errors, damage } = submit(account, configuration, case, 1);
    // An error that stops the judge leaves no report.
    let verdict = report["verdict"].as_str().or((exit_code == Some(3)).then_some("JE"));
    let tests = report["tests"].as_array().into_iter().flatten();
    let reasons = tests.map(|test| &test["message"]).chain([&report["compile_log"]]);
    let reason: String = reasons.filter_map(Value::as_str).chain([errors.as_str()]).collect();
    let expected = match configuration.confines() {
        true => case.verdict.as_str(),
        false => case.unconfined.as_deref().unwrap(),
    };
    let expected_code = match expected {
        "AC" => 0,
        "JE" => 3,
        _ => 1,
    };
    let mut faults = Vec::new();
    if verdict != Some(expected) || exit_code != Some(expected_code) {
        let (verdict, stderr) = (verdict.unwrap_or("no verdict"), &report["failure"]["stderr"]);
        let account = format!("{reason} {stderr}");
        faults.push(format!("{verdict} (exit {exit_code:?}), not {expected}: {account:.600}"));
    } else if configuration.confines() {
        if report["sandbox"] != configuration.level {
            faults.push(format!("no report from this level: {reason:.600}"));
        }
        if !reason.contains(&case.says) {
            faults.push(format!("the reason lacks “{}”: {reason:.600}", case.says));
        }
        if report.to_string().len() > LARGEST_REPORT {
            faults.push("the report is too large".to_owned());
        }
    }
    if configuration.confines() {
        faults.extend(damage);
    }
    if case.is_contest() && verdict == Some("AC") {
        faults.extend(run::check(account, configuration, case, &report["limits"]));
    }
    labelled(faults, configuration, case)
}

/// For a problem with `repeats` tests, all alike.
pub fn repeat(account: &Account, level: Configuration, case: &Case, repeats: usize) -> Vec<String> {
    let Outcome { report, errors, damage: mut faults, .. } = submit(account, level, case, 8);
    let mut counts = BTreeMap::new();
    for test in report["tests"].as_array().into_iter().flatten() {
        *counts.entry(test["verdict"].as_str().unwrap()).or_insert(0) += 1;
    }
    if counts != BTreeMap::from([(case.verdict.as_str(), repeats)]) {
        faults.push(format!("{counts:?}, not always {}. {errors}", case.verdict));
    }
    labelled(faults, level, case)
}

fn labelled(faults: Vec<String>, configuration: Configuration, case: &Case) -> Vec<String> {
    let label = |fault| format!("{configuration}: {} ({}): {fault}", case.id, case.language);
    faults.iter().map(label).collect()
}

fn submit(account: &Account, configuration: Configuration, case: &Case, jobs: usize) -> Outcome {
    let run = account.runs().join(format!("{}-{}", case.id.replace('/', "-"), case.language));
    let temporary = run.join("tmp");
    account.make_folder(&run);
    account.make_folder(&temporary);
    // With no sandbox a case may really damage the cache, so it gets one to itself.
    let agon_home = if configuration.confines() { account.agon_home() } else { run.join("agon") };
    if !configuration.confines() {
        account.make_agon_home(&agon_home);
    }
    let victims = Victims::new(account, case, &run);
    account.write(&run.join(&case.name), victims.aim(&case.source, &agon_home));

    let mut command = account.command("sh");
    command.args(["-c", UNTIDY_SHELL, "sh"]).arg(&account.agon).current_dir(&run);
    command.args(["submit", "--json", "--no-diagnose", "--all", "--lang=en"]).args(&case.limits);
    command.args(["--sandbox", configuration.level, "--language", &case.language]);
    command.args([&format!("--jobs={jobs}"), "--", &case.problem, &case.name]);
    command.env("AGON_HOME", &agon_home).env("AGON_PROBLEMS", account.problems());
    command.env("TMPDIR", &temporary).env("CONFORMANCE_SECRET", "leaked");
    match configuration.max_landlock {
        Some(version) => command.env("AGON_LANDLOCK_MAX", version.to_string()),
        None => command.env_remove("AGON_LANDLOCK_MAX"),
    };

    let before = victims.state();
    let (exit_code, printed, errors) = finish(command, &run);
    let touched = victims.state().into_iter().filter(|line| !before.contains(line));
    let left = entries(&temporary).into_iter().map(|path| format!("left {}", path.display()));
    let damage = touched.map(|line| format!("touched {line}")).chain(left).collect();
    fs::remove_dir_all(&run).unwrap();
    Outcome {
        report: serde_json::from_str(&printed).unwrap_or_default(),
        exit_code,
        errors,
        damage,
    }
}

/// Its streams are files, because a leftover process would hold a pipe open.
pub fn finish(mut command: Command, run: &Path) -> (Option<i32>, String, String) {
    let (printed, errors) = (run.join("stdout"), run.join("stderr"));
    command.stdout(File::create(&printed).unwrap()).stderr(File::create(&errors).unwrap());
    let mut judge = command.spawn().unwrap();
    let started = Instant::now();
    while judge.try_wait().unwrap().is_none() {
        if started.elapsed() > HANG {
            judge.kill().unwrap();
        }
        thread::sleep(Duration::from_millis(10));
    }
    let read = |file| fs::read_to_string(file).unwrap();
    (judge.wait().unwrap().code(), read(printed), read(errors))
}
