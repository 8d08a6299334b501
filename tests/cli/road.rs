//! Several courses: the next step, what to repeat, and searching the problems.

use std::time::Duration;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST, SUM_IN_C};

const SECOND_COURSE: &str = r#"id = "more"
title = "More adding"
step = [{ problem = "c" }, { problem = "d" }]
timed_set = { minutes = 90, problems = ["d"] }
"#;
const PRODUCT_IN_C: &str = "#include <stdio.h>\nint main(void) { long a, b; scanf(\"%ld %ld\", &a, &b); printf(\"%ld\\n\", a * b); }\n";

fn desk() -> Desk {
    let desk = Desk::new().sharing_cache();
    let first = "title = \"Adding\"\nstep = [{ problem = \"a\" }, { problem = \"b\" }]\n";
    desk.write("problems/courses/first.toml", first);
    desk.write("problems/courses/second.toml", SECOND_COURSE);
    for id in ["a", "b", "c", "d"] {
        desk.write(&format!("problems/{id}/problem.toml"), MANIFEST);
        desk.write(&format!("problems/{id}/hints.en.md"), "## One\n\nAdd.\n\n## Two\n\nPrint.\n");
        for (name, input, output) in [(1, "1 2\n", "3\n"), (2, "5 7\n", "12\n")] {
            desk.write(&format!("problems/{id}/tests/{name}.in"), input);
            desk.write(&format!("problems/{id}/tests/{name}.out"), output);
        }
    }
    desk.write("sum.c", SUM_IN_C).write("product.c", PRODUCT_IN_C);
    desk
}

fn progress(desk: &Desk) -> Value {
    desk.agon(&["progress", "--json"]).exits(0).json()
}

fn solve(desk: &Desk, id: &str) {
    desk.agon(&["submit", id, "sum.c"]).exits(0);
}

fn let_a_day_pass(desk: &Desk) {
    let record = Connection::open(desk.path("home/data/history.sqlite")).unwrap();
    record.execute("UPDATE submission SET time = time - 86400", []).unwrap();
}

fn found(desk: &Desk, search: &[&str]) -> Vec<String> {
    let listed = desk.agon(&[&["list", "--json"], search].concat()).exits(0).json();
    listed.as_array().unwrap().iter().map(|one| one["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_road_has_a_line_for_each_course_and_one_next_step() {
    let ran = Desk::new().agon(&["progress"]).exits(0);
    assert!(ran.stdout.lines().count() <= 14, "{}", ran.stdout);
    ran.says("→ game-theory 0/22").says("sorting 0/8").says("Next: agon lesson positions");
}

#[test]
fn the_next_step_is_in_the_course_that_was_last_worked_on() {
    let desk = desk();
    let next = || ["current", "next"].map(|field| progress(&desk)[field].clone());
    assert_eq!(next(), ["first", "a"]);
    solve(&desk, "c");
    assert_eq!(next(), ["more", "d"]);
    desk.agon(&["progress"]).says("Next: agon show d").says("1 problem in 90 minutes");
    desk.agon(&["progress", "first"]).exits(0).says("→ a").says("also ready for: b");
    solve(&desk, "a");
    assert_eq!(next(), ["first", "b"]);
    solve(&desk, "b");
    assert_eq!(next(), ["more", "d"]);
    desk.agon(&["progress", "frist"]).exits(2).says("no course").says("“first”");
}

#[test]
fn mistakes_in_an_id_or_a_timed_set_are_explained() {
    let desk = desk();
    for (from, to, message) in [
        ("\"more\"", "\"a/b\"", "cannot be a course’s id"),
        ("[\"d\"]", "[\"a\"]", "not among this course’s problems"),
        ("[\"d\"]", "[\"d\", \"d\"]", "twice"),
        ("90", "0", "minutes"),
    ] {
        desk.write("problems/courses/second.toml", SECOND_COURSE.replace(from, to));
        desk.agon(&["progress"]).exits(2).says("second.toml:").says(message).says("Adding");
        desk.agon(&["progress", "more"]).exits(2).says("second.toml:").says(message);
    }
    desk.write("problems/courses/second.toml", SECOND_COURSE.replace("more", "other-problems"));
    desk.agon(&["progress"]).says("“More adding” has the id").says("other-problems 0/2");
}

#[test]
fn a_problem_that_took_hints_is_offered_until_it_is_solved_on_another_day() {
    let desk = desk();
    desk.agon(&["hint", "a"]).exits(0);
    assert_eq!(progress(&desk)["repeat"], json!([]));
    solve(&desk, "a");
    // Hints that are read afterwards were not needed.
    solve(&desk, "b");
    for id in ["a", "b"] {
        desk.agon(&["hint", id]).exits(0);
    }
    solve(&desk, "a");
    let offer = json!({ "problem": "a", "title": "Sum", "reason": "hints", "hints": 1 });
    assert_eq!(progress(&desk)["repeat"], json!([offer]));
    let_a_day_pass(&desk);
    desk.agon(&["progress"]).says("Worth solving again a You solved it with a hint");
    solve(&desk, "a");
    assert_eq!(progress(&desk)["repeat"], json!([]));
}

#[test]
fn a_mistake_made_twice_is_offered_unless_the_problem_is_an_exam() {
    let desk = desk();
    let expected = "[\"product.c\"]\nverdict = \"WA\"\nmistake.en = \"You multiply.\"\n\
        mistake.el = \"Πολλαπλασιάζεις.\"\n";
    desk.write("problems/a/solutions/expected.toml", expected);
    desk.write("problems/a/solutions/product.c", PRODUCT_IN_C);
    desk.write("problems/a/solutions/reference.c", SUM_IN_C);
    desk.agon(&["submit", "a", "product.c"]).exits(1).says("You multiply.");
    assert_eq!(progress(&desk)["repeat"], json!([]));
    desk.agon(&["submit", "a", "product.c", "--lang", "el"]).exits(1).says("Πολλαπλασιάζεις.");
    solve(&desk, "a");
    desk.agon(&["progress"]).says("a The same mistake came up 2 times: You multiply.");

    desk.write("problems/a/problem.toml", format!("{MANIFEST}feedback = \"exam\"\n"));
    assert_eq!(progress(&desk)["repeat"], json!([]));
    desk.write("problems/a/problem.toml", MANIFEST);
    assert_eq!(progress(&desk)["repeat"][0]["times"], 2);
    let_a_day_pass(&desk);
    solve(&desk, "a");
    assert_eq!(progress(&desk)["repeat"], json!([]));
}

#[test]
fn problems_are_found_by_words_topic_and_difficulty() {
    let desk = desk();
    let labels = "topics = [\"carrying\", \"greedy\"]\ndifficulty = 5\n";
    desk.write("problems/b/problem.toml", MANIFEST.replace("Sum", "Ο ταχυδρόμος") + labels);
    assert_eq!(found(&desk, &["ΤΑΧΥΔΡΟΜΟΣ"]), ["b"]);
    assert_eq!(found(&desk, &["απληστ", "ταχυ"]), ["b"]);
    assert_eq!(found(&desk, &["--topic", "carrying"]), ["b"]);
    assert_eq!(found(&desk, &["--topic", "greedy", "--difficulty", "5"]), ["b"]);
    assert!(found(&desk, &["--topic", "greedy"]).contains(&"ferry-boats".to_owned()));
    desk.agon(&["list", "carry"]).says("b ★★★★★ Ο ταχυδρόμος (carrying, greedy algorithms)");
    desk.agon(&["list", "zzz"]).exits(0).says("No problem matches");
    desk.agon(&["list", "--topic", "gredy"]).exits(2).says("“greedy”");
    desk.write("problems/b/problem.toml", format!("{MANIFEST}difficulty = 6\n"));
    desk.agon(&["show", "b"]).exits(2).says("problem.toml:4").says("difficulty");
    desk.agon(&["list", "b"]).says("problem.toml:4");
    assert_eq!(desk.agon(&["list", "nim"]).stderr, "");
}

#[test]
fn a_list_follows_every_change_to_a_problem() {
    let desk = desk();
    let listed = |field: &str| {
        // Only what has been unchanged for a moment is remembered.
        std::thread::sleep(Duration::from_millis(50));
        desk.agon(&["list", "--json"]).exits(0).json()[0][field].clone()
    };
    assert_eq!(listed("title"), "Sum");
    assert!(desk.read("home/cache/catalogue.json").contains("problems/a"));
    desk.write("problems/a/problem.toml", MANIFEST.replace("Sum", "Add"));
    assert_eq!(listed("title"), "Add");
    desk.write("problems/a/tests/deep/3.in", "1 1\n").write("problems/a/tests/deep/3.out", "2\n");
    assert_eq!(listed("error"), Value::Null);
    std::fs::remove_file(desk.path("problems/a/tests/deep/3.out")).unwrap();
    assert!(listed("error").as_str().unwrap().contains("deep/3.in"));
    desk.write("problems/a/tests/deep/3.out", "2\n").write("home/cache/catalogue.json", "{\"exe");
    assert_eq!(listed("title"), "Add");

    solve(&desk, "a");
    assert_eq!([listed("solved"), listed("outdated")], [true, false]);
    desk.write("problems/a/tests/1.in", "2 1\n");
    assert_eq!(listed("outdated"), true);
}

#[test]
fn a_counterexample_is_drawn_as_its_problem_says() {
    let desk = desk();
    desk.write("problems/a/problem.toml", format!("{MANIFEST}picture = [\"array x\"]\n"));
    desk.write("problems/a/solutions/reference.c", SUM_IN_C);
    desk.agon(&["submit", "a", "product.c"]).exits(1).says("x │ 1 │ 2 │");
    let report = desk.agon(&["submit", "a", "product.c", "--json"]).json();
    assert_eq!(report["counterexample"]["figures"][0]["rows"][0][1]["text"], "2");
    desk.write("problems/a/problem.toml", format!("{MANIFEST}picture = [\"grid n\"]\n"));
    desk.agon(&["show", "a"]).exits(2).says("problem.toml:4").says("An earlier `numbers`");
}

#[test]
fn an_editorial_shows_the_plain_solutions_in_place_of_the_reference() {
    let desk = Desk::new();
    let page = desk.agon(&["editorial", "nim", "--reveal"]).exits(0).says("using namespace std;");
    assert!(!page.says("A solution (plain.py)").stdout.contains("fn main"));
}
