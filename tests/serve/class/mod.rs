//! `agon class`: a class that the test made, with a coach and two students who are signed in.

mod accounts;
mod coaching;
mod confinement;
mod contests;
mod durability;
mod permissions;
mod transport;

use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use crate::client::{Client, Site, add_sum, order};
use crate::common::{Desk, MANIFEST};

pub const RIGHT: &str = "print(sum(map(int, input().split())))";
/// Right on the sample alone.
pub const WRONG: &str = "print(3)";

pub struct Class {
    pub site: Site,
    pub coach: Client,
    pub anna: Client,
    pub bo: Client,
    pub desk: Desk,
}

/// With `sum` and `other` in its `problems/`. The hidden answer is 86421.
pub fn desk() -> Desk {
    let desk = Desk::new().sharing_cache();
    add_sum(&desk, "sum", MANIFEST);
    add_sum(&desk, "other", &MANIFEST.replace("Sum", "Other"));
    desk.write("roster.csv", "name\nAnna\nBo\n");
    desk
}

pub fn serve(desk: &Desk, port: u16, flags: &[&str]) -> Site {
    let address = format!("127.0.0.1:{port}");
    let words = [&["class", "serve", ".", "--listen", &address], flags].concat();
    Site::started_by(&mut desk.command(&words))
}

pub fn sign_in(site: &Client, slip: &Value) -> Client {
    let credentials = json!({ "username": slip["username"], "password": slip["password"] });
    with_cookie(site, "POST /api/login", &credentials)
}

pub fn with_cookie(site: &Client, line: &str, body: &Value) -> Client {
    let answer = site.send(line, body).is(200);
    let cookie = answer.header("set-cookie").and_then(|cookie| cookie.split(';').next());
    Client { port: site.port, cookie: Some(cookie.unwrap().to_owned()) }
}

impl Class {
    pub fn new() -> Self {
        Self::on(desk(), &[])
    }

    /// The desk's own folder becomes the class's.
    pub fn on(desk: Desk, flags: &[&str]) -> Self {
        let coach = desk.agon(&["class", "init", ".", "--json"]).exits(0).json();
        let slips = desk.agon(&["class", "add", ".", "roster.csv", "--json"]).exits(0).json();
        let site = serve(&desk, 0, flags);
        let [coach, anna, bo] = [&coach, &slips[0], &slips[1]].map(|slip| sign_in(&site, slip));
        Self { site, coach, anna, bo, desk }
    }

    /// With SIGKILL. The sessions go on.
    pub fn restart(&mut self) {
        self.site.server.kill().and_then(|()| self.site.server.wait()).unwrap();
        self.site = serve(&self.desk, self.site.port, &[]);
    }

    /// The contest `mock` on `sum`, under IOI rules, for an hour from now, but for the `changes`.
    pub fn set_contest(&self, changes: Value) {
        let form = contest(changes);
        let route = format!("/api/contests/{}", form["id"].as_str().unwrap());
        match self.coach.get(&route).status {
            404 => self.coach.send("POST /api/contests", &form).is(201),
            _ => self.coach.send(&format!("PUT {route}"), &form).is(200),
        };
    }

    pub fn end_contest(&self) {
        self.coach.send("POST /api/contests/mock/end", &json!({})).is(200);
    }
}

pub fn contest(changes: Value) -> Value {
    let mut form = json!({
        "id": "mock", "title": "Mock", "rules": "ioi", "start": in_minutes(0), "duration": "1h",
        "problems": ["sum"],
    });
    form.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    form
}

/// As RFC 3339.
pub fn in_minutes(minutes: i64) -> String {
    let (now, shift) = (SystemTime::now(), Duration::from_secs(60 * minutes.unsigned_abs()));
    humantime::format_rfc3339_seconds(if minutes < 0 { now - shift } else { now + shift })
        .to_string()
}

pub fn python(kind: &str, problem: &str, source: &str) -> Value {
    let mut order = order(kind, problem, source);
    order["language"] = "python".into();
    order
}

/// To `sum`.
#[track_caller]
pub fn submit(student: &Client, source: &str) -> Value {
    student.judged(&python("submit", "sum", source))
}

/// The named fields of each row of `mock`'s scoreboard.
#[track_caller]
pub fn board(reader: &Client, fields: &[&str]) -> Value {
    let board = reader.get("/api/contests/mock/scoreboard").json();
    let row =
        |row: &Value| Value::from_iter(fields.iter().map(|field| row.pointer(field).cloned()));
    board["rows"].as_array().unwrap().iter().map(row).collect()
}

/// For what the server does in the background.
#[track_caller]
pub fn once(reader: &Client, route: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let start = Instant::now();
    loop {
        let found = reader.get(route).json();
        if is_wanted(&found) {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(120), "{found}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
