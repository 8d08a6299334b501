//! What was acknowledged outlives the server.

use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::client::{PRINTS_THREE, SLEEPER, Site, desk, order};
use crate::common::SUM_IN_C;

#[test]
fn every_acknowledged_submission_is_judged_once_however_often_the_server_is_killed() {
    let desk = desk();
    let mut jobs = Vec::new();
    for round in 0..6 {
        let site = Site::of(&desk, &[]);
        jobs.extend((0..3).map(|_| site.start(&order("submit", "sum", SUM_IN_C))));
        std::thread::sleep(Duration::from_millis(round * 60));
    }
    // One of them takes the tickets up, and both answer for them.
    let sites = [Site::of(&desk, &[]), Site::of(&desk, &[])];
    for job in &jobs {
        let [first, second] = sites.each_ref().map(|site| site.finished(job));
        assert_eq!(
            [&first["report"]["verdict"], &second["report"]["verdict"]],
            ["AC"; 2],
            "{first} {second}"
        );
        assert_eq!(first["submission"], second["submission"]);
    }
    assert_eq!(desk.agon(&["history", "--json"]).json().as_array().unwrap().len(), jobs.len());
    assert_eq!(sites[0].get("/api/jobs").json(), json!([]));
}

#[test]
fn one_that_can_no_longer_be_judged_keeps_its_source() {
    let desk = desk();
    let mut site = Site::of(&desk, &[]);
    let job = site.start(&order("submit", "slow", SLEEPER));
    site.follow(&job, |job| job["stage"] != "queued");
    kill_process(Pid::from_child(&site.server), Signal::INT).unwrap();
    assert_eq!(site.server.wait().unwrap().code(), Some(130));

    std::fs::remove_dir_all(desk.path("problems/slow")).unwrap();
    assert_eq!(Site::of(&desk, &[]).finished(&job)["stage"], "failed");
    let site = Site::of(&desk, &[]);
    let listed = site.get("/api/jobs").json();
    assert!(listed[0]["error"].as_str().unwrap().contains("no problem called"), "{listed}");
    assert_eq!(site.get(&format!("{job}/request")).json()["source"], SLEEPER);
}

#[test]
fn drafts_are_kept_for_each_language() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    for (language, source) in [("c", "old"), ("python", "# ναι\r\n"), ("c", "")] {
        site.send(
            &format!("PUT /api/problems/sum/drafts/{language}"),
            &json!({ "source": source }),
        )
        .is(200);
    }
    drop(site);
    let drafts = Site::of(&desk, &[]).get("/api/problems/sum/drafts").json();
    assert_eq!([&drafts[0]["source"], &drafts[1]["source"]], ["", "# ναι\r\n"]);
}

#[test]
fn without_a_record_nothing_is_acknowledged_and_the_rest_works() {
    let desk = desk();
    desk.write("home/data/history.sqlite", "not a database, though long enough to have a header");
    let site = Site::of(&desk, &[]);
    site.send("POST /api/jobs", &order("submit", "sum", SUM_IN_C)).refuses(400, "damaged");
    assert!(site.get("/api/course").json()["faults"][0].as_str().unwrap().contains("damaged"));
    assert_eq!(site.judged(&order("test", "sum", SUM_IN_C))["report"]["verdict"], "AC");
}

#[test]
fn a_verdict_is_recorded_before_its_diagnosis_with_the_time_it_was_sent() {
    let desk = desk();
    // Only the diagnosis runs it.
    desk.write("problems/sum/validator.c", SLEEPER)
        .write("problems/sum/solutions/reference.c", SUM_IN_C);
    let site = Site::of(&desk, &[]);
    let blocker = site.block();
    let job = site.start(&order("submit", "sum", PRINTS_THREE));
    let sent = site.get("/api/jobs").json()[0]["time"].take();
    std::thread::sleep(Duration::from_millis(1100));
    site.send(&format!("POST {blocker}/cancel"), &json!({})).is(200);
    site.follow(&job, |job| job["stage"] == "diagnosing");
    drop(site);
    let recorded = desk.agon(&["history", "--json"]).json()[0].take();
    assert_eq!((&recorded["verdict"], &recorded["time"]), (&json!("WA"), &sent));
}

#[test]
fn the_diagnosis_is_added_to_the_record() {
    let desk = desk();
    let chatty = SUM_IN_C.replace("printf(\"", "printf(\"The sum is: ");
    let job = Site::of(&desk, &[]).judged(&order("submit", "sum", &chatty));
    assert!(job["report"]["diagnosis"][0].is_object(), "{job}");
    assert_eq!(desk.agon(&["history", "--show", "1", "--json"]).json()["report"], job["report"]);
}
