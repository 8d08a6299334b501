//! Making a class, and its members' passwords and data.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::{Class, WRONG, desk, sign_in, submit, with_cookie};
use crate::common::lacks;

fn usernames(slips: &Value) -> Vec<&str> {
    slips.as_array().unwrap().iter().map(|slip| slip["username"].as_str().unwrap()).collect()
}

#[test]
fn a_roster_is_added_once_and_only_its_names_are_kept() {
    let desk = desk();
    let agon = |words: &[&str]| desk.agon(&[&["class"], words].concat());
    agon(&["add", "η τάξη", "roster.csv"]).exits(2).says("agon class init");
    agon(&["init", "η τάξη"]).exits(0).says("Username coach");
    agon(&["init", "η τάξη"]).exits(2).says("already holds a class");

    let roster = "\u{feff}Επώνυμο;Όνομα;Email\r\nΠαππά;Άννα;anna@school.example\r\nΠαππά;Άννα;\r\n";
    desk.write("roster.csv", roster);
    let first = agon(&["add", "η τάξη", "roster.csv", "--json"]).exits(0).json();
    assert_eq!(usernames(&first), ["pappa.anna", "pappa.anna2"]);
    assert_eq!(first[0]["name"], "Παππά Άννα");
    desk.write("roster.csv", format!("{roster}Ng\x1b[2J;Bo;\r\n"));
    let again = agon(&["add", "η τάξη", "roster.csv"]).exits(0).says("Already in the class");
    assert!(again.stdout.starts_with("Ng␛[2J Bo\n") && !again.stdout.contains("anna"), "{again:?}");

    let file = desk.path("η τάξη/class.sqlite");
    let stored = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
    assert!(stored.contains("$argon2id$") && !stored.contains("school.example"));
    assert!(!stored.contains(first[0]["password"].as_str().unwrap()));
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn a_new_password_ends_the_old_sessions() {
    let Class { site, coach, anna, bo, desk } = &Class::new();
    let slip = coach.send("POST /api/class/accounts/anna/password", &json!({})).json();
    anna.get("/api/me").refuses(401, "not signed in");
    let anna = sign_in(site, &slip);

    let change = |old: &Value, new| json!({ "old": old, "new": new });
    anna.send("POST /api/password", &change(&"guess".into(), "long enough")).is(403);
    anna.send("POST /api/password", &change(&slip["password"], "short")).refuses(400, "from 8");
    let renewed =
        with_cookie(&anna, "POST /api/password", &change(&slip["password"], "long enough"));
    assert_eq!([&anna, &renewed].map(|one| one.get("/api/me").status), [401, 200]);
    sign_in(site, &json!({ "username": " Anna ", "password": "long enough" }));

    // Another tab signed in as Anna, and Bo's page must not save his work as hers.
    renewed.ask("GET /api/me", &["Agon-User: 3"], b"").is(401);
    bo.ask("GET /api/me", &["Agon-User: 3"], b"").is(200);

    let slip = desk.agon(&["class", "reset", ".", "coach", "--json"]).exits(0).json();
    coach.get("/api/class").is(401);
    sign_in(site, &slip).get("/api/class").is(200);
}

#[test]
fn guessing_is_slowed_down_for_one_username_alone() {
    let class = Class::new();
    let guess = |username| {
        class.site.send("POST /api/login", &json!({ "username": username, "password": "guess" }))
    };
    let statuses: Vec<_> = (0..20).map(|_| guess("anna").status).collect();
    assert!(statuses[0] == 401 && statuses.contains(&429), "{statuses:?}");
    assert_eq!(guess("bo").text(), guess("nobody").is(401).text());
    class.anna.get("/api/me").is(200);
}

#[test]
fn students_join_only_while_the_code_is_open() {
    let Class { site, coach, .. } = &Class::new();
    let application =
        |code: &str| json!({ "code": code, "name": "Anna", "password": "long enough" });
    site.send("POST /api/join", &application("")).refuses(403, "joining is closed");
    coach.send("PUT /api/class/joining", &json!({ "open": true })).is(200);
    let code = coach.get("/api/class").json()["join_code"].as_str().unwrap().to_uppercase();
    site.send("POST /api/join", &application("aaaa-aaaa")).is(403);
    let joined = with_cookie(site, "POST /api/join", &application(&code)).get("/api/me").json();
    assert_eq!((&joined["username"], &joined["coach"]), (&json!("anna2"), &json!(false)));
    coach.send("PUT /api/class/joining", &json!({ "open": false })).is(200);
    site.send("POST /api/join", &application(&code)).is(403);
}

#[test]
fn each_student_has_their_own_work_which_can_be_exported_and_erased() {
    if lacks(&["python3"]) {
        return;
    }
    let class = Class::new();
    let Class { coach, anna, bo, desk, .. } = &class;
    class.set_contest(json!({ "rules": "homework" }));
    submit(anna, &format!("{WRONG} # own-source"));
    anna.send("PUT /api/problems/sum/drafts/c", &json!({ "source": "own-draft" })).is(200);
    anna.send("POST /api/problems/sum/cases", &json!({ "input": "own-case" })).is(200);
    anna.send("POST /api/contests/mock/questions", &json!({ "text": "own-question" })).is(200);
    anna.send("POST /api/problems/nim/hints", &json!({})).is(200);
    for list in ["submissions", "problems/sum/drafts", "problems/sum/cases"] {
        let counts =
            [anna, bo].map(|one| one.get(&format!("/api/{list}")).json().as_array().unwrap().len());
        assert_eq!(counts, [1, 0], "{list}");
    }
    assert_eq!(bo.get("/api/problems/nim/hints").json()["hints"], json!([]));
    assert_eq!(
        [anna, bo].map(|one| one.get("/api/problems/sum").json()["best_score"].clone()),
        [json!(0), json!(null)]
    );

    let marks = ["own-source", "own-draft", "own-case", "own-question", "Anna"];
    let export = coach.get("/api/class/accounts/anna").is(200).text();
    assert!(
        marks.iter().all(|mark| export.contains(mark)) && !export.contains("argon2"),
        "{export}"
    );
    coach.ask("DELETE /api/class/accounts/coach", &[], b"").is(409);
    coach.ask("DELETE /api/class/accounts/anna", &[], b"").is(200);
    anna.get("/api/me").is(401);
    for file in ["class.sqlite", "class.sqlite-wal"] {
        let stored = String::from_utf8_lossy(&fs::read(desk.path(file)).unwrap()).into_owned();
        assert_eq!(marks.iter().find(|mark| stored.contains(**mark)), None, "{file}");
    }
    assert_eq!(super::board(coach, &["/username"]), json!([["bo"]]));
}
