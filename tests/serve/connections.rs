//! Clients that connect, and then say little or nothing.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::os::unix::process::CommandExt;
use std::time::Duration;

use rustix::process::{Resource, Rlimit, setrlimit};

use crate::client::{Site, desk, order};
use crate::common::{SUM_IN_C, skips_slow_test};

const HALF_A_POST: &str = "POST /api/jobs HTTP/1.1\r\nHost: localhost\r\n\
    Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{";

fn connect(site: &Site, first_words: &str) -> TcpStream {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, site.port)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(first_words.as_bytes()).unwrap();
    stream
}

#[test]
fn more_silent_connections_than_descriptors_stop_neither_judging_nor_pages() {
    const DESCRIPTORS: u64 = 128;
    let desk = desk();
    let mut command = desk.command(&["serve", "--port", "0", "-j1"]);
    let limit = Rlimit { current: Some(DESCRIPTORS), maximum: Some(DESCRIPTORS) };
    // SAFETY: `setrlimit` is safe to call between fork and exec.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Nofile, limit)?)) };
    let site = Site::started_by(&mut command);
    let first_words = ["", "GET / HT", HALF_A_POST].into_iter().cycle().take(DESCRIPTORS as usize);
    let _silent: Vec<_> = first_words.map(|words| connect(&site, words)).collect();
    assert_eq!(site.judged(&order("submit", "sum", SUM_IN_C))["report"]["verdict"], "AC");
}

#[test]
fn a_client_that_stops_halfway_is_sent_away() {
    if skips_slow_test() {
        return;
    }
    let desk = desk();
    let site = Site::of(&desk, &[]);
    let clients = [
        ("", ""),
        ("GET / HTTP/1.1\r\nHost: loc", ""),
        ("GET /api/jobs HTTP/1.1\r\nHost: localhost\r\n\r\n", "200 OK"),
        (HALF_A_POST, "did not arrive whole"),
    ];
    for (mut stream, expected) in clients.map(|(words, answer)| (connect(&site, words), answer)) {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).expect("the connection was left open");
        assert!(answer.contains(expected), "{answer}");
    }
}
