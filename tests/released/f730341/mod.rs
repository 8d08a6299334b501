//! The first release, 0.1.0.

mod judge_api;
mod sandbox_api;
mod shared_api;

use crate::skip::{is_quick_run, lacks};
use crate::{arguments, scenario};

const RELEASE: &str = "f730341";

fn run(name: &str, programs: &[&str]) {
    if !lacks(programs) {
        scenario::run(RELEASE, name);
    }
}

fn run_slow(name: &str, programs: &[&str]) {
    if !is_quick_run() {
        run(name, programs);
    }
}

#[test]
fn every_command_and_flag_is_accepted() {
    arguments::check(RELEASE);
}

#[test]
fn student_commands_keep_their_json_and_exit_codes() {
    run("student", &["python3"]);
}

#[test]
fn coach_commands_keep_their_json_and_exit_codes() {
    run("coach", &["python3"]);
}

#[test]
fn routes_keep_their_statuses_and_json() {
    run("routes", &["python3"]);
}

#[test]
fn home_folder_opens_whole() {
    run("home", &["python3"]);
}

#[test]
fn problems_open_and_give_the_same_tests() {
    run("problems", &["python3"]);
}

#[test]
fn bundled_problems_lessons_and_languages_keep_their_names() {
    run("bundled", &[]);
}

#[test]
fn environment_variables_keep_their_meaning() {
    run_slow("environment", &["python3"]);
}

#[test]
fn verdicts_keep_their_json_and_exit_codes() {
    run_slow("verdicts", &["python3"]);
}

#[test]
fn scores_stay_the_same() {
    run_slow("scores", &["python3", "g++"]);
}

#[test]
fn packages_are_imported_and_exported() {
    run_slow("packages", &["python3", "g++"]);
}

#[test]
fn skeletons_give_the_same_tests_and_scores() {
    run_slow("skeletons", &["python3"]);
}

#[test]
fn verify_finds_the_same_in_every_language() {
    run_slow("verified", &["python3", "g++", "rustc"]);
}

#[test]
#[ignore = "run once, with the release's own binary"]
fn write_fixtures() {
    scenario::write_fixtures(RELEASE);
}
