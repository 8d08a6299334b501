//! What the coach sees and does.

use serde_json::{Value, json};

use super::{Class, RIGHT, WRONG, board, desk, once, python, submit};
use crate::common::lacks;

#[test]
fn the_coach_chooses_what_is_open() {
    let Class { coach, anna, desk, .. } = &Class::new();
    let choices = json!({ "steps": { "nim": false, "lessons/nim": false }, "opens_new": false });
    coach.send("PUT /api/class/openings", &choices).is(200);
    crate::client::add_sum(desk, "later", crate::common::MANIFEST);
    let statuses = ["problems/nim", "lessons/nim", "problems/later", "problems/sum"]
        .map(|route| anna.get(&format!("/api/{route}")).status);
    assert_eq!(statuses, [404, 404, 404, 200]);
    let mut overview = anna.get("/api/course").json();
    for course in overview["courses"].as_array_mut().unwrap() {
        // Nim is a topic too.
        course["steps"].as_array_mut().unwrap().iter_mut().for_each(|it| it["topics"] = json!([]));
    }
    let course = overview.to_string();
    assert!(
        ["\"nim\"", "lessons/nim\"", "later"].iter().all(|id| !course.contains(id)),
        "{course}"
    );
    coach.get("/api/problems/later").is(200);
}

#[test]
fn students_with_one_mistake_are_grouped_whatever_their_language() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    let multiplies = "a, b = map(int, input().split())\nprint(a * b + 1)";
    let expected = "[\"wrong.py\"]\nverdict = \"WA\"\nmistake = { en = \"It multiplies.\", el = \"Πολλαπλασιάζει.\" }\n";
    desk.write("problems/sum/solutions/reference.py", RIGHT)
        .write("problems/sum/solutions/wrong.py", multiplies)
        .write("problems/sum/solutions/expected.toml", expected)
        .write("problems/sum/tests/5.in", "5 7\n")
        .write("problems/sum/tests/6.in", "6 9\n");
    let Class { coach, anna, bo, .. } = &Class::on(desk, &[]);
    submit(anna, multiplies);
    bo.send("POST /api/jobs?lang=el", &python("submit", "sum", multiplies)).is(202);
    let stuck =
        once(coach, "/api/class/stuck", |all| all[0]["groups"][0]["students"][1].is_object());
    let group = &stuck[0]["groups"][0];
    assert_eq!(group["message"], "It multiplies.", "{stuck}");
    assert!(group["counterexample"]["input"].is_string());

    submit(bo, RIGHT);
    let stuck = coach.get("/api/class/stuck").json();
    assert_eq!(
        (&stuck[0]["solved"], &stuck[0]["groups"][0]["students"][0]["name"]),
        (&json!(1), &json!("Anna"))
    );
    coach.send("POST /api/class/accounts", &json!({ "names": ["=Cy()"] })).is(200);
    let sheet = coach.get("/api/class/grid.csv?decimal_comma=true").text();
    assert!(sheet.ends_with(";sum\r\n'=Cy();cy;\r\nAnna;anna;0\r\nBo;bo;100\r\n"), "{sheet}");
    let listed = coach.get("/api/class/submissions?student=bo&problem=sum").json();
    assert_eq!(
        [&listed[0]["verdict"], &listed[1]["verdict"], &listed[2]],
        [&json!("AC"), &json!("WA"), &Value::Null]
    );
}

#[test]
fn a_renamed_copy_is_listed_as_similar() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    class.set_contest(json!({}));
    let source = "parts = input().split()\ntotal = 0\nfor at in range(len(parts)):\n  \
        for digit, place in zip(parts[at][::-1], range(99)):\n    \
        if digit != '0' and place >= 0:\n      total += int(digit) * 10 ** place\n\
        while total < 0 or (total > 10 ** 99 and at % 2 == 1):\n  total = total // 2 - at\nprint(total)\n";
    submit(&class.anna, source);
    submit(&class.bo, &source.replace("total", "s"));
    let pairs = class.coach.get("/api/class/similar?contest=mock").json();
    assert_eq!(
        (&pairs[0]["percent"], &pairs[0]["sources"][1]["name"]),
        (&json!(100), &json!("Bo"))
    );
}

#[test]
fn a_rejudge_changes_nothing_until_it_is_applied() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("problems/sum/tests/secret.out", "3\n");
    let mut class = Class::on(desk, &[]);
    class.set_contest(json!({}));
    submit(&class.anna, RIGHT);
    submit(&class.bo, WRONG);
    submit(&class.bo, "print(");
    let scores = |class: &Class| board(&class.anna, &["/username", "/score"]);
    let preview = |class: &Class| {
        once(&class.coach, "/api/class/rejudges", |all| all[0]["done"] == all[0]["total"])[0]
            .clone()
    };
    let apply = |class: &Class| {
        class
            .coach
            .send(&format!("POST /api/class/rejudges/{}/apply", preview(class)["id"]), &json!({}))
    };
    let start =
        |class: &Class| class.coach.send("POST /api/class/rejudges", &json!({ "problem": "sum" }));

    start(&class).is(200);
    assert_eq!(preview(&class)["changes"], json!([]));
    class.desk.write("problems/sum/tests/secret.out", "86421\n");
    apply(&class).refuses(409, "changed again");
    start(&class).is(200);
    class.restart();
    let shown = preview(&class);
    let new = |at: usize| &shown["changes"][at]["new"]["verdict"];
    assert_eq!(
        (&shown["total"], [new(0), new(1), new(2)]),
        (&json!(3), [&json!("AC"), &json!("WA"), &Value::Null])
    );
    assert_eq!(scores(&class), json!([["bo", 100], ["anna", 0]]));

    apply(&class).is(200);
    assert_eq!(scores(&class), json!([["anna", 100], ["bo", 0]]));
    let own = class.bo.get("/api/problems/sum").json();
    assert_eq!((&own["best_score"], &own["outdated"]), (&json!(0), &json!(false)));
}

#[test]
fn the_judges_own_fault_is_told_to_the_coach_and_not_to_the_student() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    std::fs::remove_file(desk.path("problems/sum/tests/secret.out")).unwrap();
    desk.write("problems/sum/solutions/reference.py", "raise Exception(input())");
    let class = Class::on(desk, &[]);
    class.set_contest(json!({}));
    let job = submit(&class.anna, RIGHT);
    assert!(job["error"].as_str().unwrap().contains("not your mistake"), "{job}");
    assert!(!class.anna.get("/api/jobs").text().contains("86420 1"));
    assert_eq!(board(&class.anna, &["/cells/0/pending"]), json!([[1], [0]]));
    let status = once(&class.coach, "/api/class", |status| status["faults"][0].is_string());
    assert!(status["failed"][0]["error"].as_str().unwrap().contains("86420 1"), "{status}");

    class.desk.write("problems/sum/solutions/reference.py", RIGHT);
    class.coach.send("POST /api/class/retry", &json!({})).is(200);
    once(&class.anna, "/api/contests/mock/scoreboard", |board| board["rows"][0]["score"] == 100);
}
