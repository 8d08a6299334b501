//! Workers, NATS and the class's server are killed, and each submission still gets one verdict.

use rustix::process::Signal;
use serde_json::{Value, json};

use super::{
    Nats, PAUSING, skips_slow_or_cannot_run, verdict_and_worker, wait_for_workers, workers_once,
};
use crate::class::{self, Class, RIGHT, python, submit};

fn verdicts(class: &Class) -> Value {
    let all = class.coach.get("/api/class/submissions").json();
    all.as_array().unwrap().iter().map(|entry| entry["verdict"].clone()).collect()
}

#[test]
fn jobs_outlast_a_wiped_nats_and_a_restarted_server() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let mut nats = Nats::new();
    let (mut class, _worker) = (nats.class(), nats.worker("a"));
    wait_for_workers(&class, 1);
    let jobs = [&class.anna, &class.bo].map(|one| one.start(&python("submit", "slow", PAUSING)));
    workers_once(&class, |now| now["workers"][0]["running"] == 1);
    nats.kill_and_wipe();
    nats.start();
    assert_eq!(verdict_and_worker(&class.anna.finished(&jobs[0])).0, "AC");

    class.site.server.kill().and_then(|()| class.site.server.wait()).unwrap();
    class.site = class::serve(&class.desk, class.site.port, &["--nats", &nats.url]);
    assert_eq!(verdict_and_worker(&class.bo.finished(&jobs[1])).0, "AC");
    // Its source is in neither the worker's cache nor the store.
    wait_for_workers(&class, 1);
    assert_eq!(verdict_and_worker(&submit(&class.bo, RIGHT)), ("AC", Some("a")));
    assert_eq!(verdicts(&class), json!(["AC", "AC", "AC"]));
}

#[test]
fn a_job_that_kills_three_workers_is_a_judge_error_and_blocks_nothing() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let nats = Nats::new();
    let class = nats.class();
    let workers = ["0", "1", "2", "3"].map(|name| nats.worker(name));
    wait_for_workers(&class, 4);
    let job = class.anna.start(&python("submit", "slow", PAUSING));
    let mut alive = vec!["0", "1", "2", "3"];
    let busy = |status: &Value, alive: &[&str]| {
        let mut all = status["workers"].as_array().unwrap().iter();
        all.find_map(|one| {
            alive.iter().position(|name| one["name"] == *name && one["running"] == 1)
        })
    };
    while alive.len() > 1 {
        let status = workers_once(&class, |now| busy(now, &alive).is_some());
        let name = alive.remove(busy(&status, &alive).unwrap());
        workers[name.parse::<usize>().unwrap()].signal(Signal::KILL);
    }
    let ended = class.anna.finished(&job);
    assert_eq!((&ended["stage"], &ended["report"]), (&json!("failed"), &json!(null)));
    let failed = class.coach.get("/api/class").json()["failed"].take();
    assert!(failed[0]["error"].as_str().unwrap().starts_with("3 workers stopped"), "{failed}");
    assert_eq!(verdict_and_worker(&submit(&class.anna, RIGHT)), ("AC", Some(alive[0])));
    assert_eq!(verdicts(&class), json!(["AC"]));

    class.coach.send("POST /api/class/retry", &json!({})).is(200);
    class::once(&class.coach, "/api/class/submissions", |all| all[1].is_object());
    assert_eq!(verdicts(&class), json!(["AC", "AC"]));
}
