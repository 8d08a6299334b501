//! What a server and its workers need of the judge: jobs that travel, requests side by side, and
//! programs that need no compiler.

mod machine;
mod prebuilt;
mod requests;
mod travelling;

use libtest_mimic::{Arguments, Trial};

macro_rules! trials {
    ($($module:ident::$name:ident),* $(,)?) => {
        vec![$(Trial::test(stringify!($name), || {
            $module::$name();
            Ok(())
        })),*]
    };
}

fn main() {
    agon_judge::supervise_if_asked();
    let trials = trials![
        travelling::a_job_is_judged_alike_from_an_empty_cache,
        travelling::the_users_own_headers_travel_with_the_job,
        travelling::a_job_carries_its_language_and_the_sources_name,
        travelling::a_job_carries_an_interactor_and_a_grader,
        travelling::a_job_carries_outputs,
        travelling::a_job_is_made_without_a_compiler,
        travelling::a_missing_or_altered_file_is_the_judges_fault,
        travelling::a_malformed_job_is_refused,
        travelling::a_job_for_another_kit_or_version_is_refused,
        requests::requests_share_one_gate,
        requests::a_crash_on_the_students_own_input_names_its_line,
        requests::a_request_has_its_own_cancellation_and_language,
        prebuilt::a_prebuilt_program_is_found_only_by_its_exact_source_and_settings,
        prebuilt::a_damaged_copy_of_the_prebuilt_programs_is_written_again,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
