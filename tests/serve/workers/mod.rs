//! Workers, on a real `nats-server` that the test started on loopback.

mod access;
mod classes;
mod fairness;
mod faults;
mod files;
mod grading;
mod peer;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::class::{self, Class, once};
use crate::client::add_sum;
use crate::common::{Desk, MANIFEST, lacks, skips_slow_test};

const NATS_SERVER: &str = "/usr/sbin/nats-server";
/// Right, after a pause in which something can happen to its worker.
const PAUSING: &str = "import time\ntime.sleep(2)\nprint(sum(map(int, input().split())))";

/// It is killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Nats {
    server: Option<Process>,
    desk: Desk,
    port: u16,
    url: String,
}

/// With a cache of its own, and no problems.
struct Worker {
    process: Process,
    desk: Desk,
}

fn cannot_run() -> bool {
    lacks(&[NATS_SERVER, "python3", "gcc"])
}

/// For those that spend seconds waiting for roll calls.
fn skips_slow_or_cannot_run() -> bool {
    skips_slow_test() || cannot_run()
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(120));
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Nats {
    fn new() -> Self {
        Self::on(Desk::new(), &[])
    }

    fn on(desk: Desk, flags: &[&str]) -> Self {
        let port = free_port();
        let listen = format!("127.0.0.1:{port}");
        let words = ["nats-config", "τάξη \"β\"", "--listen", &listen, "--json"];
        let written = desk.agon(&[&words, flags].concat()).exits(0).json();
        let url = written["url"].as_str().unwrap().to_owned();
        let mut nats = Self { server: None, desk, port, url };
        nats.start();
        nats
    }

    fn start(&mut self) {
        let mut command = Command::new(NATS_SERVER);
        command.arg("-c").arg(self.desk.path("τάξη \"β\"/nats.conf")).stderr(Stdio::null());
        self.server = Some(Process(command.spawn().unwrap()));
        wait_until(|| TcpStream::connect(("127.0.0.1", self.port)).is_ok());
    }

    fn kill_and_wipe(&mut self) {
        self.server = None;
        fs::remove_dir_all(self.desk.path("τάξη \"β\"/store")).unwrap();
    }

    fn worker(&self, name: &str) -> Worker {
        self.worker_on(Desk::new(), name, &["--languages", "python"])
    }

    fn worker_on(&self, desk: Desk, name: &str, flags: &[&str]) -> Worker {
        let words = ["worker", "--nats", &self.url, "--name", name, "-j1", "--json"];
        let mut command = desk.command(&[&words, flags].concat());
        command.stdout(Stdio::piped()).stderr(File::create(desk.path("log")).unwrap());
        let mut process = Process(command.spawn().unwrap());
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(line.starts_with('{'), "{}", desk.read("log"));
        Worker { process, desk }
    }

    /// It has the patient problem `slow` too.
    fn class(&self) -> Class {
        let desk = class::desk();
        add_sum(&desk, "slow", &MANIFEST.replace("1s", "100s"));
        Class::on(desk, &["--nats", &self.url])
    }
}

impl Worker {
    fn jobs_done(&self) -> usize {
        self.desk.read("log").matches("job done").count()
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process.0), signal).unwrap();
    }
}

/// What the coach is shown of the workers, once it is as wanted.
#[track_caller]
fn workers_once(class: &Class, is_wanted: impl Fn(&Value) -> bool) -> Value {
    once(&class.coach, "/api/class", |status| is_wanted(&status["workers"]))["workers"].take()
}

#[track_caller]
fn wait_for_workers(class: &Class, count: usize) -> Value {
    workers_once(class, |status| status["workers"].as_array().unwrap().len() == count)
}

/// The verdict of a finished job, and the worker that gave it.
#[track_caller]
fn verdict_and_worker(job: &Value) -> (&str, Option<&str>) {
    let verdict = job["report"]["verdict"].as_str().unwrap_or_else(|| panic!("{job}"));
    (verdict, job["report"]["worker"].as_str())
}
