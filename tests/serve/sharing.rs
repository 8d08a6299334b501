//! Servers that share a record, at once or one after another, and have different problems.

use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::client::{PRINTS_THREE, Site, desk, order};
use crate::common::{Desk, MANIFEST, SUM_IN_C, repository, skips_slow_test};

/// Started in a folder where `sum` and `nim` are other problems, which reject [`SUM_IN_C`].
fn site_elsewhere(desk: &Desk) -> Site {
    let manifest = MANIFEST.replace("256MiB", "100MiB");
    for id in ["sum", "nim"] {
        desk.write(&format!("elsewhere/problems/{id}/problem.toml"), &manifest)
            .write(&format!("elsewhere/problems/{id}/tests/1.in"), "2 3\n")
            .write(&format!("elsewhere/problems/{id}/tests/1.out"), "6\n");
    }
    Site::started_by(desk.command(&["serve", "--port", "0"]).current_dir(desk.path("elsewhere")))
}

#[test]
fn a_second_server_leaves_the_queue_of_the_first_alone() {
    let desk = desk();
    let first = Site::of(&desk, &[]);
    let blocker = first.block();
    let [kept, cancelled] = [(); 2].map(|()| first.start(&order("submit", "sum", SUM_IN_C)));

    let second = site_elsewhere(&desk);
    assert_eq!(second.get("/api/jobs").json().as_array().unwrap().len(), 2);
    // Whatever it had taken would be judged before this.
    assert_eq!(second.judged(&order("submit", "sum", SUM_IN_C))["submission"], 1);
    assert_eq!(second.get(&kept).json()["stage"], "queued");

    second.send(&format!("POST {cancelled}/cancel"), &json!({})).is(200);
    first.send(&format!("POST {blocker}/cancel"), &json!({})).is(200);
    for site in [&first, &second] {
        assert_eq!(site.finished(&kept)["report"]["verdict"], "AC");
        assert_eq!(site.finished(&cancelled)["stage"], "cancelled");
    }
}

#[test]
fn what_a_killed_server_left_is_judged_against_the_problems_that_it_had() {
    if skips_slow_test() {
        return;
    }
    let desk = desk();
    let first = Site::of(&desk, &["--exam"]);
    first.block();
    let right = first.start(&order("submit", "sum", SUM_IN_C));
    let wrong = first.start(&order("submit", "sum", PRINTS_THREE));
    let bundled = first.start(&order("submit", "nim", "?"));
    let second = site_elsewhere(&desk);
    drop(first);

    assert_eq!(second.finished(&right)["report"]["verdict"], "AC");
    let report = second.finished(&wrong)["report"].take();
    assert!(report["verdict"] == "WA" && !report.to_string().contains("secret"), "{report}");
    let report = second.finished(&bundled)["report"].take();
    assert_eq!(report["limits"]["memory_kib"], 256 * 1024, "{report}");
    drop(second);
    let _third = site_elsewhere(&desk);
    assert_eq!(fs::read_dir(desk.path("home/data/servers")).unwrap().count(), 1);
}

#[test]
fn a_problem_that_was_replaced_after_a_kill_judges_nothing() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    site.block();
    let job = site.start(&order("submit", "sum", SUM_IN_C));
    drop(site);
    desk.write("problems/sum/tests/secret.out", "86420\n");
    let site = Site::of(&desk, &[]);
    let ended = site.finished(&job);
    assert!(ended["error"].as_str().is_some_and(|text| text.contains("have changed")), "{ended}");
    assert_eq!(site.get(&format!("{job}/request")).json()["source"], SUM_IN_C);
    assert_eq!(site.get("/api/submissions").json(), json!([]));
}

#[test]
fn a_record_of_version_1_is_read_as_it_is_and_upgraded_whole() {
    let desk = desk();
    desk.write("sum.c", SUM_IN_C).agon(&["submit", "sum", "sum.c"]).exits(0);
    let shown = || desk.agon(&["history", "--show", "1", "--json"]).exits(0).json();
    let (before, file) = (shown(), desk.path("home/data/history.sqlite"));
    fs::rename(&file, desk.path("new.sqlite")).unwrap();
    let old = Connection::open(&file).unwrap();
    old.execute_batch(&fs::read_to_string(repository("src/record/v1.sql")).unwrap()).unwrap();
    old.pragma_update(None, "application_id", i32::from_be_bytes(*b"Agon")).unwrap();
    old.pragma_update(None, "user_version", 1).unwrap();
    old.execute("ATTACH ? AS new", [desk.path("new.sqlite").to_str()]).unwrap();
    for table in ["submission", "content", "attempted", "best"] {
        let sql = "SELECT group_concat(name) FROM pragma_table_info(?, 'main')";
        let columns: String = old.query_row(sql, [table], |row| row.get(0)).unwrap();
        old.execute(&format!("INSERT INTO {table} SELECT {columns} FROM new.{table}"), []).unwrap();
    }
    let sql = "INSERT INTO main.ticket VALUES ('old', 1, 'sum', 'en', NULL, NULL, ?)";
    old.execute(sql, [order("submit", "sum", SUM_IN_C).to_string()]).unwrap();
    drop(old);

    let bytes = fs::read(&file).unwrap();
    assert_eq!(shown(), before);
    assert!(fs::read(&file).unwrap() == bytes);

    // Its ticket does not say which `sum` it is for.
    let site = site_elsewhere(&desk);
    let ended = site.finished("/api/jobs/old");
    assert!(ended["error"].as_str().is_some_and(|text| text.contains("older Agon")), "{ended}");
    assert_eq!(site.get("/api/jobs/old/request").json()["source"], SUM_IN_C);
    assert_eq!(site.get("/api/problems/sum").json()["solved"], true);
    assert_eq!(site.judged(&order("submit", "sum", SUM_IN_C))["submission"], 2);
    assert_eq!(shown(), before);
}
