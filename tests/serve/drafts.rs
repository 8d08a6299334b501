//! Drafts, and the earlier ones that are kept.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::client::{Site, desk};
use crate::common::repository;

const DRAFT: &str = "/api/problems/sum/drafts/c";

fn save(site: &Site, source: &str, base: &Value) -> Value {
    site.send(&format!("PUT {DRAFT}"), &json!({ "source": source, "base": base })).json()
}

fn set_aside(site: &Site, source: &str) {
    site.send(&format!("POST {DRAFT}/earlier"), &json!({ "source": source })).is(200);
}

/// The sources of one kind, the latest first.
fn earlier(site: &Site, replaced: bool) -> Vec<String> {
    let all = site.get(&format!("{DRAFT}/earlier")).json();
    let of_kind = all.as_array().unwrap().iter().filter(|draft| draft["replaced"] == replaced);
    of_kind.map(|draft| draft["source"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_save_that_has_not_seen_the_latest_draft_keeps_it() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let first = save(&site, "int a;", &json!(0));
    assert_eq!(site.get("/api/problems/sum/drafts").json()[0]["time"], first["time"]);
    let second = save(&site, "int a, b;", &first["time"]);
    assert_eq!([&first["stale"], &second["stale"]], [false, false]);
    // The same text again, as after an answer that was lost.
    assert_eq!(save(&site, "int a, b;", &first["time"])["stale"], false);
    assert_eq!(earlier(&site, true), [""; 0]);

    assert_eq!(save(&site, "int a, c;", &first["time"])["stale"], true);
    assert_eq!(save(&site, "int a, d;", &json!(0))["stale"], true);
    assert_eq!(earlier(&site, true), ["int a, c;", "int a, b;"]);
    assert_eq!(site.get("/api/problems/sum/drafts").json()[0]["source"], "int a, d;");
    assert_eq!(site.get("/api/problems/sum/drafts/cpp/earlier").json(), json!([]));
}

#[test]
fn each_kind_of_earlier_draft_has_its_own_limit() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    set_aside(&site, "the work of a day");
    // Each takes the place of all of the one before, and does not say what it is based on.
    for number in 10..25 {
        let body = json!({ "source": format!("{number} {}", number % 7) });
        assert_eq!(site.send(&format!("PUT {DRAFT}"), &body).json(), json!({}));
    }
    let typed = earlier(&site, false);
    assert_eq!((typed.len(), typed[0].as_str()), (10, "23 2"));
    assert_eq!(earlier(&site, true), ["the work of a day"]);

    (1..20).for_each(|number| set_aside(&site, &number.to_string()));
    set_aside(&site, "19");
    set_aside(&site, " \n");
    assert_eq!(earlier(&site, true).last().unwrap(), "the work of a day");
    set_aside(&site, "20");
    let replaced = earlier(&site, true);
    assert_eq!((replaced.len(), replaced[19].as_str()), (20, "1"));
    assert_eq!(earlier(&site, false), typed);
}

#[test]
fn a_record_of_version_2_has_no_earlier_drafts_until_one_is_typed_over() {
    let desk = desk();
    let file = desk.write("home/data/history.sqlite", "").path("home/data/history.sqlite");
    let old = Connection::open(&file).unwrap();
    for schema in ["src/record/v1.sql", "src/record/v2.sql"] {
        old.execute_batch(&fs::read_to_string(repository(schema)).unwrap()).unwrap();
    }
    old.pragma_update(None, "application_id", i32::from_be_bytes(*b"Agon")).unwrap();
    old.pragma_update(None, "user_version", 2).unwrap();
    old.execute("INSERT INTO draft VALUES ('sum', 'c', 1000.5, 'int main')", []).unwrap();
    drop(old);

    let site = Site::of(&desk, &[]);
    assert_eq!(site.get(&format!("{DRAFT}/earlier")).json(), json!([]));
    assert_eq!(save(&site, "int main(", &json!(1000.5))["stale"], false);
    assert_eq!(earlier(&site, false), ["int main"], "it is from an earlier ten minutes");
}

#[test]
fn drafts_are_only_for_known_problems_and_languages() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    site.get("/api/problems/none/drafts/c/earlier").refuses(404, "no problem");
    let body = json!({ "source": "x" });
    site.send("POST /api/problems/sum/drafts/klingon/earlier", &body).refuses(400, "klingon");
    let body = json!({ "source": "x", "base": "now" });
    site.send(&format!("PUT {DRAFT}"), &body).refuses(400, "cannot be read");
}
