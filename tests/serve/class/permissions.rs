//! Every route, as nobody, as a student, as another student and as the coach; before, during and
//! after a contest.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::{Class, RIGHT, WRONG, desk, in_minutes, once, python, submit};
use crate::client::{Client, is_over};
use crate::common::{MANIFEST, lacks, repository};

/// A request's body. One that is wrong shows by its 400 that it was let in, and changes nothing.
#[derive(Clone, Copy)]
enum Sent {
    Nothing,
    Bad,
    Source,
    Case,
    Order(&'static str),
}

use Sent::{Bad, Case, Nothing, Order, Source};

/// Before, during and after.
type Statuses = [u16; 3];
const OK: Statuses = [200; 3];
const ONCE_BEGUN: Statuses = [404, 200, 200];
const AFTERWARDS: Statuses = [404, 403, 200];
const MISSING: Statuses = [404; 3];
const FORBIDDEN: Statuses = [403; 3];
const BAD: Statuses = [400; 3];

/// What anyone gets, with or without a session.
const OPEN: [(&str, Sent, u16); 3] =
    [("GET /health", Nothing, 200), ("POST /login", Bad, 400), ("POST /join", Bad, 400)];

/// What Anna gets, whose work it is; then Bo; then the coach. Nobody else gets anything.
#[rustfmt::skip]
const FOR_MEMBERS: &[(&str, Sent, [Statuses; 3])] = &[
    ("GET /me", Nothing, [OK; 3]),
    ("POST /password", Bad, [BAD; 3]),
    ("GET /course", Nothing, [OK; 3]),
    ("GET /lessons/{name}", Nothing, [OK; 3]),
    ("POST /lessons/{name}/read", Nothing, [OK; 3]),
    ("GET /lessons/{name}/attachments/{*path}", Nothing, [OK; 3]),
    ("POST /games/{name}", Bad, [BAD; 3]),
    ("GET /grundy", Nothing, [BAD; 3]),
    ("GET /problems/{id}", Nothing, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("GET /problems/{id}/hints", Nothing, [AFTERWARDS, AFTERWARDS, OK]),
    ("POST /problems/{id}/hints", Nothing, [AFTERWARDS, AFTERWARDS, OK]),
    ("GET /problems/{id}/editorial", Nothing, [AFTERWARDS, AFTERWARDS, OK]),
    ("GET /problems/{id}/drafts", Nothing, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("PUT /problems/{id}/drafts/{language}", Source, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("GET /problems/{id}/drafts/{language}/earlier", Nothing, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("POST /problems/{id}/drafts/{language}/earlier", Source, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("GET /problems/{id}/cases", Nothing, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("PUT /problems/{id}/cases/{name}", Case, [ONCE_BEGUN, MISSING, MISSING]),
    ("DELETE /problems/{id}/cases/{name}", Nothing, [ONCE_BEGUN, MISSING, MISSING]),
    ("POST /problems/{id}/cases", Bad, [BAD; 3]),
    ("GET /problems/{id}/attachments/{*path}", Nothing, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("GET /problems/{id}/inputs.zip", Nothing, [ONCE_BEGUN, ONCE_BEGUN, OK]),
    ("GET /jobs", Nothing, [OK; 3]),
    ("POST /jobs", Order("test"), [[404, 202, 202], [404, 202, 202], [202; 3]]),
    ("POST /jobs", Order("run"), [[404, 202, 202], [404, 202, 202], [202; 3]]),
    ("POST /jobs", Order("submit"), [[404, 202, 202], [404, 202, 202], [202; 3]]),
    ("GET /jobs/{id}", Nothing, [ONCE_BEGUN, MISSING, OK]),
    ("POST /jobs/{id}/cancel", Nothing, [ONCE_BEGUN, MISSING, OK]),
    ("DELETE /jobs/{id}", Nothing, [[404, 409, 409], MISSING, [409; 3]]),
    ("GET /jobs/{id}/request", Nothing, [ONCE_BEGUN, MISSING, OK]),
    ("GET /submissions", Nothing, [OK; 3]),
    ("GET /submissions/{id}", Nothing, [ONCE_BEGUN, MISSING, OK]),
    ("GET /submissions/{id}/diff/{old}", Nothing, [ONCE_BEGUN, MISSING, OK]),
    ("GET /contests", Nothing, [OK; 3]),
    ("GET /contests/{id}", Nothing, [OK; 3]),
    ("GET /contests/{id}/scoreboard", Nothing, [OK; 3]),
    ("POST /contests/{id}/start", Nothing, [[409, 200, 200], [409, 200, 200], [409, 200, 409]]),
    ("DELETE /contests/{id}/start", Nothing, [OK; 3]),
    ("POST /contests/{id}/questions", Bad, [BAD; 3]),
];

/// What the coach gets. A student gets 403.
#[rustfmt::skip]
const FOR_COACHES: &[(&str, Sent, Statuses)] = &[
    ("POST /contests", Bad, BAD),
    ("PUT /contests/{id}", Bad, BAD),
    ("DELETE /contests/{none}", Nothing, MISSING),
    ("POST /contests/{none}/end", Nothing, MISSING),
    ("POST /contests/{id}/reveal", Nothing, [409, 409, 200]),
    ("POST /contests/{id}/announcements", Bad, BAD),
    ("PUT /contests/{id}/questions/{question}", Bad, BAD),
    ("GET /contests/{id}/scoreboard.csv", Nothing, OK),
    ("GET /contests/{id}/event-feed", Nothing, OK),
    ("GET /class", Nothing, OK),
    ("POST /class/retry", Nothing, OK),
    ("PUT /class/workers", Bad, BAD),
    ("POST /class/accounts", Bad, BAD),
    ("GET /class/accounts/{username}", Nothing, OK),
    ("DELETE /class/accounts/{none}", Nothing, MISSING),
    ("POST /class/accounts/{none}/password", Nothing, MISSING),
    ("PUT /class/joining", Bad, BAD),
    ("GET /class/openings", Nothing, OK),
    ("PUT /class/openings", Bad, BAD),
    ("GET /class/grid", Nothing, OK),
    ("GET /class/grid.csv", Nothing, OK),
    ("GET /class/submissions", Nothing, OK),
    ("GET /class/stuck", Nothing, OK),
    ("GET /class/similar", Nothing, OK),
    ("GET /class/rejudges", Nothing, OK),
    ("POST /class/rejudges", Bad, BAD),
    ("DELETE /class/rejudges/{id}", Nothing, MISSING),
    ("POST /class/rejudges/{id}/apply", Nothing, MISSING),
];

/// It is tried last, since it ends the session.
const SIGN_OUT: &str = "POST /logout";

/// What no student may read of the contest's problems until it is over.
const SECRETS: [&str; 6] =
    ["86420 1", "\"86421", "secret", "the-hint", "the-editorial", "the-reference"];
/// Nor this, until it begins.
const NAMES: [&str; 3] = ["\"sum\"", "\"Sum\"", "\"outputs\""];

/// Anna's jobs: one that she submitted outputs in, which keeps its request.
struct Work {
    job: String,
}

impl Work {
    fn send(&self, client: &Client, route: &str, sent: Sent) -> (u16, String) {
        let id = match route.split('/').nth(1).unwrap() {
            "problems" if route.ends_with(".zip") => "outputs",
            "problems" => "sum",
            "jobs" => &self.job,
            "contests" => "mock",
            _ => "1",
        };
        let name = if route.contains("/cases/") { "1" } else { "nim" };
        let line = [("{id}", id), ("{name}", name), ("{language}", "python"), ("{*path}", "a.txt")]
            .into_iter()
            .chain([("{old}", "1"), ("{question}", "1"), ("{username}", "anna"), ("{none}", "1")])
            .fold(route.replace(" /", " /api/"), |line, (part, value)| line.replace(part, value));
        let line = if route.ends_with("/editorial") { line + "?reveal=true" } else { line };
        let answer = match sent {
            Nothing => client.ask(&line, &[], b""),
            Bad => client.send(&line, &json!({ "nonsense": 1 })),
            Source => client.send(&line, &json!({ "source": WRONG })),
            Case => client.send(&line, &json!({ "input": "1 1\n" })),
            Order(kind) => client.send(&line, &python(kind, "sum", WRONG)),
        };
        let mut text = if route.ends_with(".zip") { String::new() } else { answer.text() };
        if answer.status == 202 {
            let job = format!("/api/jobs/{}", answer.json()["id"].as_str().unwrap());
            text += &Value::from(client.follow(&job, is_over)).to_string();
        }
        (answer.status, text)
    }
}

fn class() -> Class {
    let desk = desk();
    desk.write("problems/sum/hints.en.md", "## One\n\nthe-hint\n")
        .write("problems/sum/editorial.en.md", "the-editorial\n")
        .write("problems/sum/solutions/reference.py", format!("{} # the-reference\n", RIGHT))
        .write("problems/sum/attachments/a.txt", "a")
        .write("problems/lessons/nim.md", "# Nim\n")
        .write("problems/lessons/attachments/a.txt", "a")
        .write("problems/outputs/problem.toml", format!("{MANIFEST}output_only = true\n"))
        .write("problems/outputs/tests/1.in", "1\n")
        .write("problems/outputs/tests/1.out", "1\n");
    Class::on(desk, &[])
}

#[test]
fn each_route_answers_each_user_as_the_table_says() {
    if lacks(&["python3"]) {
        return;
    }
    let class = class();
    let (nobody, members) = (&*class.site, [&class.anna, &class.bo, &class.coach]);
    // Practice from before the contest was planned, with all its hidden tests.
    assert!(submit(&class.anna, WRONG).to_string().contains("86421"));
    let outputs = json!([{ "name": "1.out", "base64": "MQo=" }]);
    let job =
        class.anna.judged(&json!({ "kind": "submit", "problem": "outputs", "outputs": outputs }));
    let work = Work { job: job["id"].as_str().unwrap().to_owned() };
    let add_case = || class.anna.send("POST /api/problems/sum/cases", &json!({ "input": "1 1\n" }));
    add_case().is(200);

    let mut faults = Vec::new();
    for (time, minutes) in [60, -30, -90].into_iter().enumerate() {
        class.set_contest(json!({ "start": in_minutes(minutes), "problems": ["sum", "outputs"] }));
        let mut expect = |who: usize, client, route: &str, sent, status| {
            let (found, text) = work.send(client, route, sent);
            let is_student = who < 2;
            let hidden =
                SECRETS.iter().filter(|_| time < 2).chain(NAMES.iter().filter(|_| time == 0));
            let leaked: Vec<_> =
                hidden.filter(|secret| is_student && text.contains(**secret)).collect();
            if found != status || !leaked.is_empty() {
                faults.push(format!(
                    "{route}, user {who}, time {time}: {found} {leaked:?} {text:.300}"
                ));
            }
        };
        let coaches = FOR_COACHES
            .iter()
            .map(|&(route, sent, own)| (route, sent, [FORBIDDEN, FORBIDDEN, own]));
        let unknown = ("GET /no/such/route", Nothing, [MISSING; 3]);
        for (route, sent, statuses) in FOR_MEMBERS.iter().copied().chain(coaches).chain([unknown]) {
            expect(3, nobody, route, sent, 401);
            (0..3).for_each(|who| expect(who, members[who], route, sent, statuses[who][time]));
        }
        for (route, sent, status) in OPEN {
            members.into_iter().chain([nobody]).for_each(|one| expect(3, one, route, sent, status));
        }
        // The table has removed it, unless the problem is out of sight.
        add_case();
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));

    let own = once(&class.anna, "/api/submissions?problem=sum", |all| all[2].is_object());
    let during = class.anna.get(&format!("/api/submissions/{}", own[1]["id"])).json();
    assert_eq!(during["report"]["failure"]["test"], "secret", "it was stored whole");

    assert_eq!(work.send(nobody, SIGN_OUT, Nothing).0, 401);
    for member in members {
        assert_eq!([(); 2].map(|()| work.send(member, SIGN_OUT, Nothing).0), [200, 401]);
    }
}

#[test]
fn the_table_has_every_route_of_the_server() {
    // Without the names of the parts that vary.
    let shape = |route: &str| {
        let parts = route.split('/').map(|part| if part.starts_with('{') { "*" } else { part });
        parts.collect::<Vec<_>>().join("/")
    };
    let source = fs::read_to_string(repository("src/server/api/mod.rs")).unwrap();
    let mut served = BTreeSet::new();
    for route in source.split(".route(").skip(1) {
        let (path, handlers) = route.trim_start()[1..].split_once('"').unwrap();
        let handlers = handlers.split('}').next().unwrap();
        let methods =
            ["get", "post", "put", "delete", "patch", "any", "on"].into_iter().filter(|method| {
                [' ', '.'].iter().any(|before| handlers.contains(&format!("{before}{method}(")))
            });
        served.extend(methods.map(|method| shape(&format!("{} {path}", method.to_uppercase()))));
    }
    let members = FOR_MEMBERS.iter().map(|(route, ..)| *route);
    let coaches = FOR_COACHES.iter().map(|(route, ..)| *route);
    let tried = members.chain(coaches).chain(OPEN.map(|(route, ..)| route)).chain([SIGN_OUT]);
    assert_eq!(served, tried.map(shape).collect());
}
