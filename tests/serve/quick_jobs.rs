//! Tests and runs go before submissions, and spoil no submission's timing.

use serde_json::json;

use crate::client::{SLEEPER, Site, add_sum, desk, is_over, order};
use crate::common::{MANIFEST, SUM_IN_C, skips_slow_test};

/// Right, after sleeping on every test but the sample.
fn sleeping(milliseconds: u32) -> String {
    let sleep = format!("if (a > 1) usleep({milliseconds} * 1000); printf");
    format!("#include <unistd.h>\n{}", SUM_IN_C.replace("printf", &sleep))
}

#[test]
fn a_quick_job_waits_for_one_test_of_a_submission_at_most() {
    let desk = desk();
    for number in 2..200 {
        desk.write(&format!("problems/slow/tests/{number}.in"), format!("{number} 0\n"));
        desk.write(&format!("problems/slow/tests/{number}.out"), format!("{number}\n"));
    }
    let site = Site::of(&desk, &["--jobs", "1"]);
    let long = site.start(&order("submit", "slow", &sleeping(500)));
    let behind = site.start(&order("submit", "sum", SUM_IN_C));
    site.follow(&long, |job| job["stage"] == "running");
    assert_eq!(site.judged(&order("test", "sum", SUM_IN_C))["report"]["verdict"], "AC");

    // While a quick job lasts, the submission starts nothing.
    let blocker = site.block();
    assert_eq!(site.get(&behind).json()["ahead"], 2);
    let done = || {
        std::thread::sleep(std::time::Duration::from_millis(1200));
        site.get(&long).json()["done"].as_u64().unwrap()
    };
    let held_at = done();
    assert_eq!(done(), held_at);
    site.send(&format!("POST {blocker}/cancel"), &json!({})).is(200);
    site.follow(&long, |job| job["done"].as_u64() > Some(held_at));
}

#[test]
fn a_test_that_was_too_slow_beside_a_quick_job_is_run_again_alone() {
    if skips_slow_test() {
        return;
    }
    let desk = desk();
    // With no sample, its one test has no company but the quick job.
    add_sum(&desk, "single", MANIFEST);
    std::fs::remove_dir_all(desk.path("problems/single/samples")).unwrap();
    let site = Site::of(&desk, &["--jobs", "2"]);
    let mut too_slow = order("submit", "single", SLEEPER);
    too_slow["no_diagnose"] = true.into();
    // This fills the cache, and shows how long the test takes.
    let alone = site.judged(&too_slow)["report"]["tests"][0]["wall_ms"].as_f64().unwrap();
    let part_of_test = |share| std::time::Duration::from_secs_f64(alone / 1000.0 * share);

    let submission = site.start(&too_slow);
    std::thread::sleep(part_of_test(0.4));
    // New settings make a new engine, which must know of the old one's programs.
    desk.write("home/settings.toml", "# edited\n");
    let blocker = site.block();
    std::thread::sleep(part_of_test(1.2));
    assert!(!is_over(&site.get(&submission).json()));
    site.send(&format!("POST {blocker}/cancel"), &json!({})).is(200);
    assert_eq!(site.finished(&submission)["report"]["verdict"], "TLE");
}
