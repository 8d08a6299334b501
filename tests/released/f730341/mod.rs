//! The first release, 0.1.0.

mod judge_api;

use crate::skip::is_quick_run;
use crate::{arguments, scenario};

const RELEASE: &str = "f730341";

#[test]
fn every_command_and_flag_is_accepted() {
    arguments::check(RELEASE);
}

#[test]
fn environment_variables_keep_their_meaning() {
    scenario::run(RELEASE, "environment");
}

#[test]
fn a_student_s_commands_keep_their_json_and_exit_codes() {
    scenario::run(RELEASE, "student");
}

#[test]
fn a_coach_s_commands_keep_their_json_and_exit_codes() {
    scenario::run(RELEASE, "coach");
}

#[test]
fn routes_keep_their_statuses_and_json() {
    scenario::run(RELEASE, "routes");
}

#[test]
fn the_home_folder_opens_whole() {
    scenario::run(RELEASE, "home");
}

#[test]
fn problems_give_the_same_tests_and_scores() {
    scenario::run(RELEASE, "problems");
}

#[test]
fn skeletons_give_the_same_tests_and_scores() {
    scenario::run(RELEASE, "skeletons");
}

#[test]
fn problems_in_every_language_are_still_sound() {
    if !is_quick_run() {
        scenario::run(RELEASE, "verified");
    }
}

#[test]
fn fixtures_can_be_written_by_the_same_commands() {
    if !is_quick_run() {
        scenario::write_fixtures(RELEASE);
    }
}
