//! A server that the test started, and just enough HTTP to ask it anything, well-formed or not.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::ops::Deref;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::common::{Desk, MANIFEST};

const PATIENCE: Duration = Duration::from_secs(120);
/// Sleeps for longer than any test waits.
pub const SLEEPER: &str = "#include <unistd.h>\nint main(void) { sleep(150); }\n";
/// Right on the sample alone.
pub const PRINTS_THREE: &str = "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n";

pub struct Site {
    pub server: Child,
    client: Client,
}

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    /// In a class, that of a session.
    pub cookie: Option<String>,
}

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

/// With `sum` and the patient `slow` in `./problems`, each with a sample and a hidden test.
pub fn desk() -> Desk {
    let desk = Desk::new();
    add_sum(&desk, "sum", MANIFEST);
    add_sum(&desk, "slow", &MANIFEST.replace("1s", "100s"));
    desk
}

pub fn add_sum(desk: &Desk, id: &str, manifest: &str) {
    for (name, text) in [
        ("problem.toml", manifest),
        ("samples/1.in", "1 2\n"),
        ("samples/1.out", "3\n"),
        ("tests/secret.in", "86420 1\n"),
        ("tests/secret.out", "86421\n"),
    ] {
        desk.write(&format!("problems/{id}/{name}"), text);
    }
}

pub fn order(kind: &str, problem: &str, source: &str) -> Value {
    json!({ "kind": kind, "problem": problem, "language": "c", "source": source })
}

impl Site {
    pub fn of(desk: &Desk, flags: &[&str]) -> Self {
        Self::started_by(&mut desk.command(&[&["serve", "--port", "0"], flags].concat()))
    }

    pub fn started_by(command: &mut Command) -> Self {
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.strip_prefix("http://127.0.0.1:").and_then(|rest| rest.strip_suffix("/\n"));
        Self { server, client: Client { port: port.expect(&line).parse().unwrap(), cookie: None } }
    }
}

impl Deref for Site {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Client {
    /// `line` is the method and the path. `Host` is added unless `headers` has one.
    pub fn ask(&self, line: &str, headers: &[&str], body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut head = format!("{line} HTTP/1.1\r\nConnection: close\r\n");
        if !headers.iter().any(|header| header.starts_with("Host:")) {
            head += &format!("Host: 127.0.0.1:{}\r\n", self.port);
        }
        head.extend(headers.iter().map(|header| format!("{header}\r\n")));
        head.extend(self.cookie.iter().map(|cookie| format!("Cookie: {cookie}\r\n")));
        head += &format!("Content-Length: {}\r\n\r\n", body.len());
        // A refusal may come, and the connection close, before the whole body has been read.
        let mut bytes = Vec::new();
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let _ = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").expect("no answer");
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Answer { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask(&format!("GET {path}"), &[], b"")
    }

    pub fn send(&self, line: &str, body: &Value) -> Answer {
        self.ask(line, &["Content-Type: application/json"], body.to_string().as_bytes())
    }

    /// Gives the job's path.
    #[track_caller]
    pub fn start(&self, order: &Value) -> String {
        let job = self.send("POST /api/jobs", order).is(202).json();
        format!("/api/jobs/{}", job["id"].as_str().unwrap())
    }

    /// Every state seen, up to the first that is `wanted`.
    #[track_caller]
    pub fn follow(&self, job: &str, wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let (mut seen, start) = (vec![self.get(job).json()], Instant::now());
        while let Some(last) = seen.last().filter(|last| !wanted(last)) {
            assert!(start.elapsed() < PATIENCE && !is_over(last), "{last}");
            seen.push(self.get(&format!("{job}?revision={}", last["revision"])).json());
        }
        seen
    }

    #[track_caller]
    pub fn finished(&self, job: &str) -> Value {
        self.follow(job, is_over).pop().unwrap()
    }

    #[track_caller]
    pub fn judged(&self, order: &Value) -> Value {
        self.finished(&self.start(order))
    }

    /// Keeps the queue from moving until the job is cancelled.
    pub fn block(&self) -> String {
        let job = self.start(&order("run", "slow", SLEEPER));
        self.follow(&job, |job| job["stage"] == "running");
        job
    }
}

pub fn is_over(job: &Value) -> bool {
    ["done", "cancelled", "failed"].iter().any(|stage| job["stage"] == *stage)
}

impl Drop for Site {
    /// With SIGKILL.
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text());
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert!(self.status < 300, "{}: {}", self.status, self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn refuses(self, status: u16, words: &str) {
        let document: Value = serde_json::from_slice(&self.is(status).body).unwrap();
        assert!(document["error"].as_str().unwrap().contains(words), "{document}");
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}
