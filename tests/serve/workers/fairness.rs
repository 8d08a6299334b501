//! A worker that differs from the rest does not get the student blamed, and students take turns.

use serde_json::{Value, json};

use super::peer::Peer;
use super::{Nats, PAUSING, skips_slow_or_cannot_run, verdict_and_worker, wait_for_workers};
use crate::class::{RIGHT, python, submit};

fn machine(name: &str, speed: f64, version: &str) -> Value {
    json!({
        "name": name, "agon": env!("CARGO_PKG_VERSION"), "protocol": 1, "places": 1,
        "speed": speed, "has_prebuilt": false,
        "toolchains": [{ "language": "python", "name": "Python", "version": version }],
    })
}

/// The verdict of a right solution, and who gave it, when the one worker says `verdict`. That worker
/// is very slow, and has an old Python.
fn outcome_when_worker_says(verdict: &str) -> (String, Option<String>) {
    let nats = Nats::new();
    let class = nats.class();
    let mut report = submit(&class.anna, RIGHT)["report"].take();
    report["verdict"] = verdict.into();
    report["tests"][1]["verdict"] = verdict.into();
    report["tests"][1]["cpu_ms"] = report["limits"]["time_ms"].clone();
    let _stand_in = Peer::of(&nats).stand_in(machine("odd", 1e-3, "2.7"), report);
    let shown = wait_for_workers(&class, 1)["workers"][0].take();
    assert!(shown["is_slow"] == true && shown["toolchains"][0]["usual_version"].is_string());
    let job = submit(&class.anna, RIGHT);
    let (verdict, worker) = verdict_and_worker(&job);
    (verdict.to_owned(), worker.map(str::to_owned))
}

#[test]
fn a_verdict_that_the_worker_may_have_caused_is_confirmed_elsewhere() {
    if skips_slow_or_cannot_run() {
        return;
    }
    for verdict in ["TLE", "CE", "JE"] {
        assert_eq!(outcome_when_worker_says(verdict), ("AC".into(), None), "{verdict}");
    }
    assert_eq!(outcome_when_worker_says("WA"), ("WA".into(), Some("odd".into())));
}

#[test]
fn a_student_who_sends_many_does_not_hold_the_only_worker() {
    if skips_slow_or_cannot_run() {
        return;
    }
    let nats = Nats::new();
    let (class, _worker) = (nats.class(), nats.worker("a"));
    wait_for_workers(&class, 1);
    let many =
        [PAUSING, RIGHT, RIGHT].map(|text| class.anna.start(&python("submit", "slow", text)));
    let one = submit(&class.bo, RIGHT);
    let last = class.anna.finished(&many[2]);
    assert!(one["submission"].as_u64().unwrap() < last["submission"].as_u64().unwrap());
}
