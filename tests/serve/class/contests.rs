//! Contests and homework, from the students' side.

use serde_json::{Value, json};

use super::{Class, RIGHT, WRONG, board, contest, desk, in_minutes, once, python, submit};
use crate::client::Client;
use crate::common::{MANIFEST, lacks};

fn post(client: &Client, route: &str) -> u16 {
    client.send(&format!("POST /api/contests/mock/{route}"), &json!({})).status
}

fn phase(client: &Client) -> Value {
    client.get("/api/contests/mock").json()["phase"].clone()
}

#[test]
fn ioi_rules_add_up_each_subtasks_best() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    let subtasks =
        "[[subtask]]\nname = \"a\"\npoints = 30\n[[subtask]]\nname = \"b\"\npoints = 70\n";
    desk.write("problems/parts/problem.toml", format!("{MANIFEST}{subtasks}"));
    for (name, text) in [("a/1.in", "1"), ("a/1.out", "1"), ("b/1.in", "2"), ("b/1.out", "2")] {
        desk.write(&format!("problems/parts/tests/{name}"), text);
    }
    let class = Class::on(desk, &[]);
    class.set_contest(json!({ "problems": ["parts"] }));
    for (student, source) in
        [(&class.bo, "print(1)"), (&class.bo, "print(2)"), (&class.anna, "print(2)")]
    {
        // It counts though it does not name the contest.
        assert_eq!(student.judged(&python("submit", "parts", source))["contest"], "mock");
    }
    assert!(class.coach.judged(&python("submit", "parts", "print(input())"))["contest"].is_null());
    let rows = board(&class.anna, &["/rank", "/username", "/score"]);
    assert_eq!(rows, json!([[1, "bo", 100], [2, "anna", 70]]));
}

#[test]
fn an_icpc_scoreboard_freezes_until_the_coach_reveals_it() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    let Class { coach, anna, bo, .. } = &class;
    class.set_contest(json!({ "rules": "icpc", "start": in_minutes(-45), "freeze": "20m" }));
    for source in [WRONG, "print(", RIGHT] {
        submit(bo, source);
    }
    let fields = ["/username", "/score", "/cells/0/pending"];
    assert_eq!(board(anna, &fields), json!([["anna", 0, 0], ["bo", 0, 3]]));
    assert_eq!(board(coach, &fields), json!([["bo", 1, 0], ["anna", 0, 0]]));
    let own = &bo.get("/api/contests/mock").json()["tasks"][0]["own"];
    let minute = own["minute"].as_i64().unwrap();
    assert!((45..48).contains(&minute) && own["attempts"] == 2, "{own}");

    assert_eq!(post(coach, "reveal"), 409);
    class.end_contest();
    assert!(submit(anna, RIGHT)["contest"].is_null(), "it is upsolving");
    assert_eq!(anna.get("/api/contests/mock/scoreboard").json()["frozen"], true);
    assert_eq!(post(coach, "reveal"), 200);
    let rows = board(anna, &["/username", "/score", "/penalty"]);
    assert_eq!(rows, json!([["bo", 1, minute + 20], ["anna", 0, 0]]));

    let feed = coach.get("/api/contests/mock/event-feed").is(200).text();
    let events: Vec<Value> = feed.lines().map(|line| line.parse().unwrap()).collect();
    let judgements = events.iter().filter(|event| event["type"] == "judgements");
    let verdicts =
        Value::from_iter(judgements.map(|event| event["data"]["judgement_type_id"].clone()));
    assert_eq!(verdicts, json!(["WA", "CE", "AC"]));
    assert!(events.last().unwrap()["data"]["end_of_updates"].is_string());
}

#[test]
fn a_window_begins_when_its_student_says_and_extra_time_keeps_the_secrets() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    let Class { coach, anna, bo, .. } = &class;
    class.set_contest(json!({ "start": in_minutes(-1), "window": "30m" }));
    coach.send("POST /api/contests/mock/announcements", &json!({ "text": "A is a sum" })).is(200);
    assert_eq!(
        (post(anna, "start"), phase(anna), phase(bo)),
        (200, json!("running"), json!("ready"))
    );
    submit(anna, RIGHT);
    bo.get("/api/problems/sum").is(404);
    assert!(!bo.get("/api/contests/mock").text().contains("sum"));
    assert_eq!(board(bo, &["/score", "/cells"]), json!([[0, []], [0, []]]));

    class.set_contest(json!({ "start": in_minutes(-70), "extra_time": { "bo": "30m" } }));
    assert_eq!((phase(anna), phase(bo)), (json!("waiting"), json!("running")));
    anna.send("POST /api/jobs", &python("submit", "sum", RIGHT)).refuses(403, "not running");
    anna.get("/api/problems/sum/editorial?reveal=true").is(403);
    assert!(!anna.get("/api/submissions/1").is(200).text().contains("secret"));
    submit(bo, RIGHT);
    assert_eq!(board(coach, &["/username", "/score"]), json!([["bo", 100], ["anna", 0]]));
}

#[test]
fn limits_hidden_scoreboards_and_invitations_hold() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    let Class { coach, anna, bo, .. } = &class;
    class
        .set_contest(json!({ "students": ["anna"], "scoreboard": "hidden", "min_interval": "1h" }));
    for route in ["contests/mock", "contests/mock/scoreboard", "problems/sum"] {
        bo.get(&format!("/api/{route}")).is(404);
    }
    assert_eq!(bo.get("/api/contests").json()["contests"], json!([]));
    anna.get("/api/contests/mock/scoreboard").refuses(403, "hidden");

    let job = anna.start(&python("submit", "sum", "import time\ntime.sleep(1)"));
    anna.send(&format!("POST {job}/cancel"), &json!({})).refuses(403, "taken back");
    let again = || anna.send("POST /api/jobs", &python("submit", "sum", RIGHT));
    again().refuses(429, "too soon");
    class.set_contest(json!({ "start": in_minutes(-5), "max_submissions": 1 }));
    again().refuses(403, "used all");
    assert_eq!(anna.finished(&job)["report"]["verdict"], "WA");

    let mut elsewhere = python("submit", "other", RIGHT);
    elsewhere["contest"] = "mock".into();
    anna.send("POST /api/jobs", &elsewhere).refuses(400, "not a problem of the contest");
    coach.send("POST /api/contests", &contest(json!({}))).refuses(409, "already");
    for (changes, words) in [
        (json!({ "id": "a/b" }), "Latin letters"),
        (json!({ "start": "2027-01-01 10:00" }), "with its zone"),
        (json!({ "duration": "3" }), "3h, 90m"),
        (json!({ "window": "2h" }), "must fit"),
        (json!({ "problems": ["sum", "sum"] }), "each once"),
        (json!({ "problems": ["../problems/sum"] }), "no problem"),
        (json!({ "students": ["cy"] }), "nobody with the username"),
    ] {
        coach.send("POST /api/contests", &contest(changes)).refuses(400, words);
    }
}

#[test]
fn homework_keeps_its_help_and_marks_late_work() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    let Class { coach, anna, bo, .. } = &class;
    class.set_contest(json!({ "rules": "homework" }));
    assert_eq!(submit(anna, WRONG)["report"]["failure"]["test"], "secret");
    anna.get("/api/problems/sum/hints").is(200);
    anna.get("/api/problems/sum/editorial?reveal=true").refuses(403, "deadline");
    submit(bo, RIGHT);
    class.end_contest();
    submit(anna, RIGHT);
    let rows = board(coach, &["/username", "/score", "/late_score", "/cells/0/late_score"]);
    assert_eq!(rows, json!([["bo", 100, 100, null], ["anna", 0, 100, 100]]));
    let sheet = coach.get("/api/contests/mock/scoreboard.csv").text();
    assert!(
        sheet.ends_with("With late work\r\n1,Bo,bo,100,100,0,100\r\n2,Anna,anna,0,0,0,100\r\n"),
        "{sheet}"
    );
}

#[test]
fn afterwards_come_the_diagnosis_and_a_virtual_run_against_the_field() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = desk();
    desk.write("problems/sum/solutions/reference.py", RIGHT);
    let class = Class::on(desk, &[]);
    let Class { coach, anna, bo, .. } = &class;
    class.set_contest(json!({ "start": in_minutes(-30) }));
    submit(anna, WRONG);
    submit(bo, RIGHT);
    let is_diagnosed = |past: &Value| past["report"]["counterexample"].is_object();
    once(coach, "/api/submissions/1", is_diagnosed);
    assert!(!is_diagnosed(&anna.get("/api/submissions/1").json()));
    class.end_contest();
    assert!(is_diagnosed(&anna.get("/api/submissions/1").json()));

    assert_eq!((post(anna, "start"), phase(anna)), (200, json!("virtual")));
    anna.get("/api/problems/sum/hints").is(403);
    submit(anna, RIGHT);
    // Bo has half an hour to go before he solves it.
    let fields = ["/username", "/score", "/virtual"];
    assert_eq!(
        board(anna, &fields),
        json!([["anna", 100, true], ["anna", 0, null], ["bo", 0, null]])
    );
    assert_eq!(board(bo, &fields), json!([["bo", 100, null], ["anna", 0, null]]));

    // A virtual run is no way into a problem that is going to be used again.
    class.set_contest(json!({ "id": "again", "start": in_minutes(60) }));
    anna.get("/api/problems/sum").is(404);
    assert_eq!(anna.get("/api/contests/mock").json()["problems"], json!([null]));
}

#[test]
fn a_question_is_private_until_its_answer_is_for_everyone() {
    let class = Class::new();
    let Class { coach, anna, bo, .. } = &class;
    class.set_contest(json!({}));
    let notices = |reader: &Client| reader.get("/api/contests/mock").json()["notices"].clone();
    anna.send("POST /api/contests/mock/questions", &json!({ "text": " " })).is(400);
    anna.send("POST /api/contests/mock/questions", &json!({ "text": "<b>n = 0?" })).is(200);
    assert_eq!(notices(coach)[0]["asker"], "Anna");
    for is_public in [false, true] {
        let answer = json!({ "text": "No.", "public": is_public });
        coach.send("PUT /api/contests/mock/questions/1", &answer).is(200);
        assert_eq!(notices(anna)[0]["answer"], "No.");
        assert_eq!(notices(bo)[0]["text"] == "<b>n = 0?", is_public);
    }
    assert!(notices(bo)[0]["asker"].is_null());
}
