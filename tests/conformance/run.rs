//! Gives a right program a test through `agon run`, which must agree with `agon submit`.

use std::fs::{self, File};
use std::path::PathBuf;

use serde_json::Value;

use crate::account::Account;
use crate::case::{Case, entries};
use crate::submit::{Configuration, finish};

/// Writes out the tests that `check` reads, and precompiles the header if a case includes it.
pub fn prepare(account: &Account, level: Configuration, cases: &[Case]) {
    let agon = |arguments: &[&str]| {
        let mut command = account.agon_command();
        let output = command.args(["--sandbox", level.level]).args(arguments).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{level}: {arguments:?}: {errors}");
    };
    let contest = || cases.iter().filter(|case| case.is_contest());
    for case in contest() {
        let folder = tests_folder(account, case);
        if !folder.exists() {
            agon(&["tests", &case.problem, folder.to_str().unwrap()]);
        }
    }
    // Left to itself, Agon would do this in the background, in a process that outlives the run.
    if contest().any(|case| case.mentions("<bits/stdc++.h>")) {
        account.write(&account.agon_home().join("cache/header-wanted"), "");
        agon(&["precompile"]);
    }
}

/// Returns what went wrong on the largest test. `limits` are those in the report of `submit`.
pub fn check(
    account: &Account,
    level: Configuration,
    case: &Case,
    limits: &Value,
) -> Option<String> {
    let folder = account.runs().join(format!("run-{}-{}", case.name, case.language));
    account.make_folder(&folder);
    account.write(&folder.join(&case.name), &case.source);
    let files = entries(&tests_folder(account, case)).into_iter();
    let inputs = files.filter(|file| file.extension().is_some_and(|extension| extension == "in"));
    let input = inputs.max_by_key(|file| file.metadata().unwrap().len()).unwrap();

    // The language's allowance is added to a memory limit, but not to a time limit.
    let limit = |key: &str| limits[key].as_f64().unwrap();
    let memory = limit("memory_kib") - limit("memory_extra_kib");
    let mut command = account.agon_command();
    command.args(["run", "--sandbox", level.level, "--language", &case.language]);
    command.arg(format!("--time-limit={}ms", limit("time_ms")));
    command.arg(format!("--memory-limit={memory}KiB")).args(["--", &case.name]);
    command.current_dir(&folder).stdin(File::open(&input).unwrap());
    let (exit_code, printed, errors) = finish(command, &folder);
    fs::remove_dir_all(&folder).unwrap();

    let answer = fs::read_to_string(input.with_extension("out")).unwrap();
    if exit_code != Some(0) {
        Some(format!("`run` failed (exit {exit_code:?}): {errors:.600}"))
    } else if !printed.split_whitespace().eq(answer.split_whitespace()) {
        let (length, expected) = (printed.len(), answer.len());
        Some(format!("`run` printed {length} bytes that are not the answer, which has {expected}"))
    } else {
        None
    }
}

fn tests_folder(account: &Account, case: &Case) -> PathBuf {
    account.runs().join(format!("tests-of-{}", case.problem))
}
