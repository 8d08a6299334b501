//! Lessons, hints, editorials and games.

use serde_json::json;

use crate::client::{Site, add_sum, desk, order};
use crate::common::{Desk, MANIFEST};

const BUNDLED_COURSES: usize = 7;

#[test]
fn progress_is_the_command_lines() {
    let desk = desk();
    desk.write("problems/broken/problem.toml", "title = 1\n");
    let site = Site::of(&desk, &["--lang", "el"]);
    let lesson = site.get("/api/lessons/positions?lang=en").json();
    assert_eq!(
        lesson["tree"][0],
        json!({ "tag": "h1", "children": ["Winning and losing positions"] })
    );
    assert_eq!(site.get("/api/course").json()["next"], "lessons/positions");
    site.send("POST /api/lessons/positions/read", &json!({})).is(200);
    site.send("POST /api/lessons/none/read", &json!({})).is(404);
    let (served, printed) =
        (site.get("/api/course").json(), desk.agon(&["progress", "--json", "--lang", "el"]).json());
    assert_eq!((&served["courses"], &served["next"]), (&printed["courses"], &json!("subtraction")));
    assert!(served["faults"][0].as_str().unwrap().contains("broken/problem.toml"));
}

#[test]
fn a_course_that_does_not_load_is_one_fault_beside_the_rest() {
    let desk = desk();
    desk.write("problems/course.toml", "title = \"Mine\"\nstpe = []\n");
    let site = Site::of(&desk, &[]);
    let overview = site.get("/api/course").json();
    assert_eq!(overview["faults"].as_array().unwrap().len(), 1);
    assert!(overview["faults"][0].as_str().unwrap().contains("course.toml:2"), "{overview}");
    assert_eq!(overview["next"], "lessons/positions");
    assert_eq!(overview["courses"][BUNDLED_COURSES]["steps"][1]["id"], "sum");
    site.get("/api/lessons/nim").is(200);
}

#[test]
fn a_folder_of_problems_made_later_is_found_and_hidden_from_programs() {
    let desk = Desk::new();
    let shared = desk.path("shared");
    desk.write("shared/note", "");
    // Only a folder within one that programs may read needs hiding.
    desk.write("home/settings.toml", format!("[languages.c]\nreadable = [{shared:?}]\n"));
    let mut serve = desk.command(&["serve", "--port", "0"]);
    let site = Site::started_by(serve.env("AGON_PROBLEMS", shared.join("later")));
    let can_read = |file: &str| {
        let open = format!("fopen({:?}, \"r\")", shared.join(file));
        let source = format!("#include <stdio.h>\nint main(void) {{ printf(\"%d\", !!{open}); }}");
        let job = site.judged(&order("run", "nim", &source));
        job["report"]["stdout"].as_str().unwrap_or_else(|| panic!("{job}")) == "1"
    };
    assert!(can_read("note"));

    add_sum(&desk, "sum", MANIFEST);
    desk.write("shared/later/other/problem.toml", MANIFEST);
    desk.write("shared/later/other/tests/1.in", "1 2\n");
    desk.write("shared/later/other/tests/1.out", "3\n");
    let steps = &site.get("/api/course").json()["courses"][BUNDLED_COURSES]["steps"];
    assert_eq!((&steps[0]["id"], &steps[1]["id"]), (&json!("sum"), &json!("other")));
    assert!(can_read("note") && !can_read("later/other/tests/1.out"));
}

#[test]
fn hints_come_one_at_a_time_and_the_editorial_only_when_asked() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    assert_eq!(site.get("/api/problems/nim/hints").json()["hints"], json!([]));
    for seen in [1, 2, 3, 4, 4] {
        let hints = site.send("POST /api/problems/nim/hints", &json!({})).json();
        assert_eq!(hints["trees"].as_array().unwrap().len(), seen);
        assert_eq!(
            hints["hints"],
            desk.agon(&["hint", "nim", "--again", "--json"]).json()["hints"]
        );
    }
    let closed = site.get("/api/problems/nim/editorial").json();
    assert!(closed["exists"] == true && closed["tree"].is_null() && closed["reference"].is_null());
    let open = site.get("/api/problems/nim/editorial?reveal=true").json();
    assert_eq!(open["reference"]["file"], "reference.rs");
}

#[test]
fn the_opponent_punishes_a_slip_and_counts_exactly() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let play = |game: &str, body| site.send(&format!("POST /api/games/{game}"), &body);
    let lost = play("nim", json!({ "position": "1 2", "moves": ["2 0"] })).json();
    assert_eq!(
        (&lost["winner"], &lost["lost_at"]["better"]["take"]),
        (&json!("agon"), &json!("1"))
    );
    assert_eq!(
        play("misere", json!({ "position": "1 2", "moves": ["2 0"] })).json()["winner"],
        "you"
    );
    let huge =
        play("nim", json!({ "position": "10^18 999999999999999999", "second": true })).json();
    assert_eq!(huge["position"], json!(["999999999999999999", "999999999999999999"]));
    assert_eq!(
        play("staircase", json!({ "input": "2\n3\n4 5 6\n1\n1\n" })).json()["start"],
        "4 5 6"
    );
    assert_eq!(play("bachet", json!({})).json()["start"], "10 3");
    play("nim", json!({ "moves": ["1 3"] })).refuses(400, "Leave at most 2");
    play("nim", json!({ "position": "1", "moves": ["1 0", "1 0"] })).refuses(400, "is empty");
    play("nim", json!({ "input": "1\n" })).refuses(400, "does not begin");
    play("chess", json!({})).refuses(404, "no game");
}

#[test]
fn grundy_tables_come_with_their_working() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let answer = site.get("/api/grundy?game=1,3,4&up_to=4&piles=999999999999999999").json();
    assert_eq!(answer["table"][4]["steps"], "mex{g(3), g(1), g(0)} = mex{1, 1, 0}");
    assert_eq!(answer["period"]["length"], 7);
    assert_eq!(answer["position"]["piles"], json!(["999999999999999999"]));
    site.get("/api/grundy?game=nim&up_to=1001").refuses(400, "0 to 1000");
    site.get("/api/grundy?game=kales").refuses(400, "kayles");
}

#[test]
fn a_game_may_be_named_as_the_page_labels_it() {
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let table = |game| site.get(&format!("/api/grundy?game={game}")).json()["table"].take();
    for (label, code) in [
        ("%7B1,%203,%204%7D", "1,3,4"),
        ("Bachet", "1..3"),
        ("Nim", "nim"),
        ("Kayles", "0.77"),
        ("%20DAWSON%20", "0.137"),
    ] {
        assert_eq!(table(label), table(code), "{label}");
    }
    site.get("/api/grundy?game=%7B1,3").refuses(400, "not a set of moves");
    site.get("/api/grundy?game=KALES").refuses(400, "kayles");
}
