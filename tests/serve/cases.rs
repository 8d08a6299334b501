//! One's own cases, which the page shares with the terminal.

use serde_json::json;

use crate::client::{Site, desk, order};
use crate::common::SUM_IN_C;

const CASES: &str = "/api/problems/sum/cases";

#[test]
fn cases_are_added_changed_and_removed_in_either_place() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    assert_eq!(site.get(CASES).json(), json!([]));
    desk.write("in", "5 6\n").write("out", "12\n");
    desk.agon(&["add-test", "sum", "in", "--answer", "out"]).exits(0);
    let added = site.send(&format!("POST {CASES}"), &json!({ "input": "7 8\n" })).json();
    assert_eq!(added, json!({ "name": "2", "input": "7 8\n", "answer": null, "is_cut": false }));
    let tested = || site.judged(&order("test", "sum", SUM_IN_C))["report"]["tests"].take();
    let tests = tested();
    assert_eq!([&tests[1]["verdict"], &tests[2]["written"]["output"]], ["WA", "15\n"]);

    site.send(&format!("PUT {CASES}/1"), &json!({ "input": "5 6\n", "answer": "11\n" })).is(200);
    site.ask(&format!("DELETE {CASES}/2"), &[], b"").is(200);
    assert_eq!([&tested()[1]["verdict"], &site.get(CASES).json()[0]["answer"]], ["AC", "11\n"]);
    let listed = desk.agon(&["cases", "sum", "--json"]).exits(0).stdout;
    assert!(listed.contains("11\\n") && !listed.contains("7 8"), "{listed}");
}

#[test]
fn a_case_that_cannot_be_is_refused() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let case = json!({ "input": "1 1\n" });
    site.send("POST /api/problems/none/cases", &case).refuses(404, "no problem");
    site.send(&format!("POST {CASES}"), &json!({ "answer": "2" })).refuses(400, "input");
    for name in ["1", "..%2F1"] {
        site.send(&format!("PUT {CASES}/{name}"), &case).refuses(404, "no case");
        site.ask(&format!("DELETE {CASES}/{name}"), &[], b"").refuses(404, "no case");
    }
    assert_eq!(site.get(CASES).json(), json!([]));
}
