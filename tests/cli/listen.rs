//! `agon listen`, on a port of the system's choosing.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Stdio};

use serde_json::{Value, json};

use crate::common::{Desk, SUM_IN_C};

const FROM_EXTENSION: &str = "Content-Type: application/json\r\nOrigin: moz-extension://0a1b\r\n";

struct Listener {
    child: Child,
    stderr: BufReader<ChildStderr>,
    port: u16,
}

impl Listener {
    fn start(desk: &Desk, flags: &[&str]) -> Self {
        let mut command = desk.command(&[&["listen", "--port", "0"], flags].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        stderr.read_line(&mut line).unwrap();
        let port =
            line.split_once("127.0.0.1:").unwrap().1.split('.').next().unwrap().parse().unwrap();
        Self { child, stderr, port }
    }

    /// The reply's status.
    fn request(&self, method: &str, host: &str, headers: &str, body: &str) -> u16 {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let length = if headers.contains("Length") {
            String::new()
        } else {
            format!("Content-Length: {}\r\n", body.len())
        };
        let request = format!(
            "{method} / HTTP/1.1\r\nHost: {host}:{}\r\n{headers}{length}\r\n{body}",
            self.port
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        String::from_utf8_lossy(&status[9..]).parse().unwrap()
    }

    fn post(&self, problem: &Value) -> u16 {
        self.request("POST", "localhost", FROM_EXTENSION, &problem.to_string())
    }

    /// Its exit code, and what it printed on each stream.
    fn end(mut self) -> (i32, String, String) {
        let stdout = std::io::read_to_string(self.child.stdout.take().unwrap()).unwrap();
        let stderr = std::io::read_to_string(&mut self.stderr).unwrap();
        (self.child.wait().unwrap().code().unwrap(), stdout, stderr)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn problem(name: &str, changes: Value) -> Value {
    let mut problem = json!({
        "name": name, "group": "Club - Round 1", "url": "https://judge.example/a", "interactive": false,
        "memoryLimit": 64, "timeLimit": 1500, "testType": "single",
        "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "5 5\r\n", "output": "10\r\n"}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "languages": {"java": {"mainClass": "Main", "taskClass": "Sum"}}, "batch": {"id": "b", "size": 1},
    });
    changes.as_object().unwrap().iter().for_each(|(key, value)| problem[key] = value.clone());
    problem
}

#[test]
fn a_contest_arrives_as_problems_that_can_be_judged() {
    let desk = Desk::new();
    desk.write("sum.c", SUM_IN_C);
    let listener = Listener::start(&desk, &["--json"]);
    let batch = json!({"id": "contest", "size": 3});
    let files =
        json!({"batch": batch, "timeLimit": null, "input": {"type": "file", "fileName": "b.in"}});
    assert_eq!(listener.post(&problem("A. Sum", json!({"batch": batch}))), 200);
    assert_eq!(listener.post(&problem("Β. Άθροισμα", files)), 200);
    assert_eq!(
        listener.post(&problem("C. Guess", json!({"batch": batch, "interactive": true}))),
        200
    );
    let (code, stdout, _) = listener.end();
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((code, &report["problems"][1]["path"]), (0, &json!("problems/β-άθροισμα")));
    assert!(report["problems"][1]["notes"][0].as_str().unwrap().contains("no time limit"));
    assert!(desk.read("problems/β-άθροισμα/problem.toml").contains("input_file = \"b.in\""));

    let judged = desk.agon(&["test", "a-sum", "sum.c", "--json"]).exits(0).json();
    assert_eq!(judged["tests"].as_array().unwrap().len(), 2);
    assert_eq!(
        (&judged["limits"]["time_ms"], &judged["limits"]["memory_kib"]),
        (&json!(1500.0), &json!(65536))
    );
    desk.agon(&["show", "a-sum"]).exits(0).says("https://judge.example/a");
    desk.agon(&["test", "c-guess", "sum.c"]).exits(3).says("no interactor");
}

/// The notes on a problem that arrives with these changes, in `problems/sum`.
fn notes_on(desk: &Desk, changes: Value) -> String {
    let listener = Listener::start(desk, &["--json"]);
    assert_eq!(listener.post(&problem("Sum", changes)), 200);
    serde_json::from_str::<Value>(&listener.end().1).unwrap()["problems"][0]["notes"].to_string()
}

#[test]
fn limits_in_which_no_program_starts_are_replaced() {
    let cases = [
        (json!({"memoryLimit": 1, "timeLimit": 30}), "250 ms · 32 MiB", ["of 1 MiB", "of 30 ms"]),
        (json!({"memoryLimit": 0, "timeLimit": 0}), "1 s · 256 MiB", ["no memory", "no time"]),
    ];
    for (sent, limits, said) in cases {
        let desk = Desk::new();
        let notes = notes_on(&desk, sent);
        assert!(said.iter().all(|part| notes.contains(part)) && !notes.contains("--"), "{notes}");
        desk.agon(&["show", "sum"]).exits(0).says(limits);
        desk.write("sum.c", SUM_IN_C).agon(&["test", "sum", "sum.c"]).exits(0);
    }
}

#[test]
fn samples_become_the_text_that_the_page_shows() {
    let desk = Desk::new();
    let tests = json!([
        {"input": "\u{feff}1\u{a0}\u{200b}2", "output": "3\u{3000}\n"},
        {"input": "5\r5\r\nναι &lt;\n", "output": "10"},
    ]);
    let notes = notes_on(&desk, json!({"tests": tests}));
    assert_eq!(notes.matches("Sample").count(), 2, "{notes}");
    assert!(notes.contains("Sample 1 had special") && notes.contains("2 holds “&lt;”"), "{notes}");
    assert_eq!(desk.read("problems/sum/samples/1.in"), "1 2\n");
    assert_eq!(desk.read("problems/sum/samples/2.in"), "5\n5\nναι &lt;\n");
    desk.write("sum.c", SUM_IN_C).agon(&["test", "sum", "sum.c"]).exits(0);
}

#[test]
fn names_are_untrusted_and_nothing_is_overwritten() {
    let desk = Desk::new();
    desk.write("here/sum/notes.txt", "mine");
    let listener = Listener::start(&desk, &["here"]);
    for name in ["Sum", "Sum", "../../\x1b[2J\"\nx = 1", "…", &"λ".repeat(5000)] {
        assert_eq!(listener.post(&problem(name, json!({}))), 200, "{name}");
    }
    let escaping = json!({"output": {"type": "file", "fileName": "../out"}});
    assert_eq!(listener.post(&problem("Escape", escaping)), 422);
    assert_eq!(listener.post(&problem("Empty", json!({"tests": []}))), 422);
    let entries = std::fs::read_dir(desk.path("here")).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    assert_eq!(names, ["2j-x-1", "problem", "sum", "sum-2", "sum-3", &"λ".repeat(48)]);
    assert_eq!(desk.read("here/sum/notes.txt"), "mine");
    assert!(!desk.agon(&["show", "here/2j-x-1"]).exits(0).stdout.contains('\x1b'));
}

#[test]
fn web_pages_and_junk_are_refused() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &["--once"]);
    let (body, json) =
        (problem("Sum", json!({})).to_string(), "Content-Type: application/json\r\n");
    for origin in ["https://page.example", "http://localhost:8000", "null"] {
        assert_eq!(
            listener.request("POST", "localhost", &format!("{json}Origin: {origin}\r\n"), &body),
            403
        );
    }
    assert_eq!(listener.request("POST", "page.example", json, &body), 403);
    assert_eq!(listener.request("POST", "localhost", "Content-Type: text/plain\r\n", &body), 415);
    assert_eq!(listener.request("POST", "localhost", "", &body), 415);
    assert_eq!(
        listener.request("OPTIONS", "localhost", "Origin: https://page.example\r\n", ""),
        405
    );
    assert_eq!(
        listener.request("POST", "localhost", &format!("{json}Content-Length: 99000000\r\n"), ""),
        413
    );
    for junk in ["", "{}", &"[".repeat(100_000)] {
        assert_eq!(listener.request("POST", "localhost", json, junk), 422);
    }
    assert!(!desk.path("problems").exists());

    assert_eq!(listener.request("POST", "127.0.0.1", json, &body), 200);
    let (code, stdout, stderr) = listener.end();
    assert!(
        code == 0 && stdout.contains("problems/sum: Sum") && stderr.contains("from a web page"),
        "{stdout}{stderr}"
    );
}

#[test]
fn a_taken_port_is_an_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    Desk::new().agon(&["listen", "--port", &port]).exits(2).says(&port).says("--port");
}

#[test]
fn silent_connections_are_closed_to_make_room() {
    let desk = Desk::new();
    let listener = Listener::start(&desk, &[]);
    let connect = |_| TcpStream::connect(("127.0.0.1", listener.port)).unwrap();
    let mut silent: Vec<_> = (0..150).map(connect).collect();
    assert_eq!(listener.post(&problem("Sum", json!({}))), 200);
    silent[0].set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    assert_eq!(silent[0].read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_source_is_written_from_the_template_and_never_over_another() {
    let desk = Desk::new().sharing_cache();
    desk.write("cp/template.c", SUM_IN_C).write("b-taken.c", "mine");
    desk.agon(&["listen", "--port", "0", "--template", "gone.c"]).exits(2).says("gone.c");
    let listener = Listener::start(&desk, &["elsewhere", "--json", "--template", "cp/template.c"]);
    for name in ["A. Sum", "B. Taken"] {
        let batch = json!({"batch": {"id": "contest", "size": 2}});
        assert_eq!(listener.post(&problem(name, batch)), 200);
    }
    let (code, stdout, _) = listener.end();
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!((code, &report["sources"]), (2, &json!(["a-sum.c"])));
    assert_eq!(report["problems"].as_array().unwrap().len(), 2);
    assert_eq!([desk.read("a-sum.c"), desk.read("b-taken.c")], [SUM_IN_C, "mine"]);
    desk.agon(&["test", "a-sum.c"]).exits(0).says("2/2 samples passed");
}
