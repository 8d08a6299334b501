//! `agon class serve --nats`, when nothing goes wrong.

use rustix::process::Signal;
use serde_json::json;

use super::{
    Nats, PAUSING, skips_slow_or_cannot_run, verdict_and_worker, wait_for_workers, workers_once,
};
use crate::class::{RIGHT, WRONG, once, python, submit};
use crate::common::Ran;

#[test]
fn a_worker_judges_with_progress_and_the_coach_and_doctor_see_it() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let nats = Nats::new();
    let class = nats.class();
    assert_eq!(wait_for_workers(&class, 0)["is_alone"], true);
    assert_eq!(verdict_and_worker(&submit(&class.anna, RIGHT)), ("AC", None));

    let worker = nats.worker("Εργαστήριο <1>");
    let status = wait_for_workers(&class, 1);
    assert_eq!(status["address"], format!("nats://127.0.0.1:{}", nats.port));
    let (shown, is_alone) = (&status["workers"][0], &status["is_alone"]);
    let facts = json!([is_alone, shown["places"], shown["toolchains"][0]["language"]]);
    assert_eq!(facts, json!([false, 1, "python"]));
    assert!(shown["toolchains"][0]["version"].as_str().unwrap().starts_with("3."));

    let job = class.anna.start(&python("submit", "slow", PAUSING));
    let seen = class.anna.follow(&job, |job| job["done"] == 1);
    assert_eq!(seen.last().unwrap()["tests"][0]["verdict"], "AC");
    assert_eq!(verdict_and_worker(&class.anna.finished(&job)), ("AC", Some("Εργαστήριο <1>")));

    let wrong = submit(&class.bo, WRONG);
    assert_eq!(verdict_and_worker(&wrong), ("WA", Some("Εργαστήριο <1>")));
    assert_eq!(worker.jobs_done(), 3, "two verdicts and a diagnosis");

    let blocked = class.anna.start(&python("submit", "slow", "import time\ntime.sleep(90)"));
    let is_counted = |status: &serde_json::Value| status["queue"]["submissions"] == 1;
    let queue = workers_once(&class, |now| is_counted(now) && now["workers"][0]["running"] == 1);
    assert!(queue["queue"]["usual_wait_ms"].is_u64());
    // With no compilers to try, it is quick.
    let mut doctor = class.desk.command(&["doctor", "--nats", &nats.url, "--json"]);
    let doctor = Ran::of(doctor.env("PATH", "/nowhere"), "");
    let found = &doctor.json()["nats"];
    let facts = json!([found["workers"][0]["running"], found["queues"][0]["submissions"]]);
    assert_eq!(facts, json!([1, 1]));
    assert!(found["queues"][0]["longest_wait_ms"].is_u64());

    class.anna.send(&format!("POST {blocked}/cancel"), &json!({})).is(200);
    workers_once(&class, |now| now["workers"][0]["running"] == 0);
}

#[test]
fn a_worker_that_is_kept_out_judges_practice_and_nothing_of_a_contest() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let nats = Nats::new();
    let (class, _a) = (nats.class(), nats.worker("a"));
    class.set_contest(json!({}));
    wait_for_workers(&class, 1);
    let keep_out = |is_out: bool| {
        let choice = json!({ "name": "a", "kept_out": is_out });
        class.coach.send("PUT /api/class/workers", &choice).is(200);
    };
    keep_out(true);
    assert_eq!(wait_for_workers(&class, 1)["kept_out"], json!(["a"]));
    assert_eq!(verdict_and_worker(&submit(&class.anna, RIGHT)), ("AC", None));
    let practice = class.anna.judged(&python("submit", "other", RIGHT));
    assert_eq!(verdict_and_worker(&practice), ("AC", Some("a")));

    let worker_after_rejudge = || {
        let started = class.coach.send("POST /api/class/rejudges", &json!({ "problem": "sum" }));
        assert!(started.status < 300);
        let done = once(&class.coach, "/api/class/rejudges", |all| all[0]["done"] == 1);
        let apply = format!("POST /api/class/rejudges/{}/apply", done[0]["id"]);
        class.coach.send(&apply, &json!({})).is(200);
        class.coach.get("/api/submissions/1").json()["report"]["worker"].take()
    };
    assert_eq!(worker_after_rejudge(), json!(null));
    keep_out(false);
    assert_eq!(worker_after_rejudge(), "a");
}

#[test]
fn a_worker_finishes_its_job_after_sigterm_and_takes_no_other() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let nats = Nats::new();
    let (class, mut worker) = (nats.class(), nats.worker("a"));
    wait_for_workers(&class, 1);
    let job = class.anna.start(&python("submit", "slow", PAUSING));
    class.anna.follow(&job, |job| job["stage"] != "queued");
    worker.signal(Signal::TERM);
    assert_eq!(verdict_and_worker(&submit(&class.bo, RIGHT)), ("AC", None));
    assert_eq!(verdict_and_worker(&class.anna.finished(&job)), ("AC", Some("a")));
    assert_eq!(worker.process.0.wait().unwrap().code(), Some(0));
}
