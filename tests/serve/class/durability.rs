//! Nothing that was acknowledged is lost, or judged twice.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::{Class, RIGHT, board, desk, once, python, serve, sign_in, submit};
use crate::client::Site;
use crate::common::{cannot_stage, lacks};

#[test]
fn a_killed_server_judges_each_submission_once_at_the_time_it_arrived() {
    if lacks(&["python3"]) {
        return;
    }
    let mut class = Class::new();
    class.set_contest(json!({}));
    let slow = python("submit", "sum", &format!("import time\ntime.sleep(0.3)\n{RIGHT}"));
    let jobs = [&class.anna, &class.bo, &class.anna, &class.bo].map(|one| one.start(&slow));
    class.restart();
    class.end_contest();
    class.restart();
    let mut numbers = jobs
        .map(|job| once(&class.coach, &job, |job| job["stage"] == "done")["submission"].as_u64());
    numbers.sort_unstable();
    assert_eq!(numbers, [1, 2, 3, 4].map(Some));
    assert_eq!(board(&class.coach, &["/score", "/cells/0/attempts"]), json!([[100, 2], [100, 2]]));
    class.desk.agon(&["class", "serve", "."]).exits(2).says("being served already");
}

#[test]
fn a_backup_of_a_running_class_is_a_whole_class() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    submit(&class.anna, RIGHT);
    class
        .anna
        .send("POST /api/problems/sum/cases", &json!({ "input": "2 2\n", "answer": "5\n" }))
        .is(200);
    class.desk.agon(&["class", "backup", ".", "αντίγραφο.sqlite"]).exits(0);
    class.desk.agon(&["class", "backup", ".", "class.sqlite"]).exits(2).says("already exists");

    let restored = desk();
    fs::copy(class.desk.path("αντίγραφο.sqlite"), restored.path("class.sqlite")).unwrap();
    let slip = restored.agon(&["class", "reset", ".", "anna", "--json"]).exits(0).json();
    let site = serve(&restored, 0, &[]);
    let anna = sign_in(&site, &slip);
    assert_eq!(anna.get("/api/submissions/1").json()["source"], RIGHT);
    assert_eq!(anna.judged(&python("test", "sum", RIGHT))["report"]["failure"]["test"], "own/1");

    let newer = rusqlite::Connection::open(restored.path("class.sqlite")).unwrap();
    newer.execute("INSERT INTO class VALUES (99)", []).unwrap();
    restored.agon(&["class", "reset", ".", "anna"]).exits(2).says("a newer Agon");
    restored.write("damaged/class.sqlite", "not a database, and long enough to have a header");
    restored.agon(&["class", "serve", "damaged"]).exits(2).says("Restore a backup");
}

/// The class and the cache are on a small disk in the server's own mount namespace, which the test
/// reaches through `/proc`.
#[test]
fn a_full_disk_refuses_new_submissions_and_only_delays_the_others() {
    if lacks(&["python3"]) || cannot_stage() {
        return;
    }
    let desk = desk();
    let coach = desk.agon(&["class", "init", ".", "--json"]).exits(0).json();
    let slips = desk.agon(&["class", "add", ".", "roster.csv", "--json"]).exits(0).json();
    let script = "mkdir disk && mount -t tmpfs -o size=64m disk disk && \
        cp -r class.sqlite problems disk && AGON_HOME=$PWD/disk/home exec \"$@\"";
    let mut unshare = Command::new("unshare");
    unshare.args(["-Urm", "sh", "-c", script, "sh"]);
    let agon = desk.command(&["class", "serve", "disk", "--listen", "127.0.0.1:0"]);
    let site = Site::started_by(&mut desk.wrapping(unshare, &agon));
    let [coach, anna, bo] = [&coach, &slips[0], &slips[1]].map(|slip| sign_in(&site, slip));
    let class = Class { site, coach, anna, bo, desk };
    class.set_contest(json!({}));

    let slow = |number: usize| {
        python("submit", "sum", &format!("import time\ntime.sleep(0.5)\n{RIGHT} # {number}"))
    };
    let mut jobs = Vec::from_iter((0..3).map(|number| class.anna.start(&slow(number))));
    let filler = format!("/proc/{}/cwd/disk/filler", class.site.server.id());
    assert!(fs::write(&filler, vec![0; 64 << 20]).is_err());
    class.site.get("/api/health").is(503);
    // The log may have room for a few more.
    let refused = (3..50).find_map(|number| {
        let answer = class.bo.send("POST /api/jobs", &slow(number));
        jobs.extend(
            (answer.status == 202)
                .then(|| format!("/api/jobs/{}", answer.json()["id"].as_str().unwrap())),
        );
        Some(answer).filter(|answer| answer.status != 202)
    });
    refused.unwrap().refuses(500, "not your mistake");
    // Longer than the judge keeps trying after any other fault.
    std::thread::sleep(std::time::Duration::from_secs(4));
    let status = class.coach.get("/api/class").json();
    assert!(status["waiting"] != 0 && status["failed"] == json!([]), "{status}");
    assert!(status["faults"][0].as_str().unwrap().contains("is full"), "{status}");

    fs::remove_file(filler).unwrap();
    for job in &jobs {
        assert_eq!(
            once(&class.coach, job, |job| job["stage"] == "done")["report"]["verdict"],
            "AC"
        );
    }
    assert_eq!(
        class.coach.get("/api/class/submissions").json().as_array().unwrap().len(),
        jobs.len()
    );
    class.site.get("/api/health").is(200);
}
