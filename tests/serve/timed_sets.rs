//! A student who works alone sets themselves a contest.

use serde_json::json;

use crate::class::{RIGHT, WRONG, board, contest, desk, once, submit};
use crate::client::Site;
use crate::common::lacks;

#[test]
fn help_and_hidden_tests_wait_until_the_time_is_up() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("problems/sum/solutions/reference.py", RIGHT);
    let site = Site::of(&desk, &[]);
    site.send("POST /api/contests", &contest(json!({ "start": null }))).is(201);
    site.get("/api/problems/sum/hints").is(403);
    site.get("/api/problems/other/hints").is(200);
    assert!(!submit(&site, WRONG).to_string().contains("86420 1"));
    submit(&site, RIGHT);
    assert_eq!(board(&site, &["/score", "/cells/0/attempts"]), json!([[100, 2]]));

    site.send("POST /api/contests/mock/end", &json!({})).is(200);
    site.get("/api/problems/sum/hints").is(200);
    once(&site, "/api/submissions/1", |past| past["report"]["counterexample"].is_object());
    for route in ["me", "class", "health"] {
        site.get(&format!("/api/{route}")).is(404);
    }
}
