//! A write that fails is reported and loses nothing. A reader that has gone is no failure.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::common::{Desk, MANIFEST, Ran, SUM_IN_C};

const COMPLAINT: &str = "standard output cannot be written";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("problems/sum/problem.toml", MANIFEST)
        .write("problems/sum/samples/1.in", "1 2\n")
        .write("problems/sum/samples/1.out", "3\n")
        .write("problems/sum/tests/1.in", "2 2\n")
        .write("problems/sum/tests/1.out", "4\n")
        .write("class/anna/sum.c", SUM_IN_C)
        .write("sum.c", SUM_IN_C);
    desk
}

fn full_disk() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

fn broken_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

fn start(desk: &Desk, line: &str, stdout: Stdio) -> Child {
    let words: Vec<_> = line.split(' ').collect();
    desk.command(&words)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The deadline only ends a command that has not noticed, and would go on for ever.
fn finish(mut child: Child) -> Ran {
    let deadline = Instant::now() + Duration::from_secs(60);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    Ran { code: output.status.code().unwrap_or(-1), stdout: String::new(), stderr }
}

fn print_to(desk: &Desk, line: &str, stdout: Stdio) -> Ran {
    finish(start(desk, line, stdout))
}

fn limit_file_size(command: &mut Command, bytes: u64) -> &mut Command {
    // SAFETY: both calls are safe between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
            let limit = libc::rlimit { rlim_cur: bytes, rlim_max: libc::RLIM_INFINITY };
            libc::setrlimit(libc::RLIMIT_FSIZE, &limit);
            Ok(())
        })
    }
}

#[test]
fn a_full_disk_is_an_error_and_a_broken_pipe_is_not() {
    let desk = desk();
    for line in [
        "--help",
        "--version",
        "help submit",
        "completions bash",
        "list",
        "list --json",
        "show nim",
        "lesson",
        "progress",
        "editorial nim --reveal",
        "test sum sum.c",
        "submit sum sum.c --json",
        "history",
        "history --show 1",
        "history --source 1",
        "grade class",
    ] {
        let full = print_to(&desk, line, full_disk());
        assert_eq!((full.code, full.stderr.matches(COMPLAINT).count()), (2, 1), "{line}: {full:?}");
        let gone = print_to(&desk, line, broken_pipe());
        assert_eq!((gone.code, gone.stderr.as_str()), (0, ""), "{line}");
    }
    print_to(&desk, "list --lang el", full_disk()).exits(2).says("δεν μπορεί να γραφτεί");
}

#[test]
fn commands_that_would_go_on_for_ever_stop() {
    let desk = desk();
    for line in ["serve --port 0", "test sum sum.c --watch", "play nim 1 2"] {
        print_to(&desk, line, full_disk()).exits(2).says(COMPLAINT);
    }
}

#[test]
fn a_message_that_cannot_be_written_shows_in_the_exit_code() {
    let desk = desk();
    let mut export = desk.command(&["history", "--export", "all.csv"]);
    assert_eq!(export.stdout(Stdio::null()).stderr(full_disk()).status().unwrap().code(), Some(2));
}

#[test]
fn a_submission_is_recorded_and_what_was_not_shown_is_not_marked_as_read() {
    let desk = desk();
    desk.write("problems/lessons/adding.md", "# Adding\n");
    for line in ["submit sum sum.c", "hint nim", "lesson adding"] {
        print_to(&desk, line, full_disk()).exits(2).says(COMPLAINT);
    }
    assert_eq!(desk.agon(&["history", "--json"]).json()[0]["verdict"], "AC");
    assert_eq!(desk.agon(&["hint", "nim", "--again", "--json"]).json()["hints"], json!([]));
    let lessons = desk.agon(&["lesson", "--json"]).json();
    assert!(lessons.as_array().unwrap().iter().all(|lesson| lesson["read"] == false));
}

#[test]
fn when_the_record_cannot_grow_the_verdict_stands_and_nothing_is_lost() {
    let (desk, submit) = (desk(), ["submit", "sum", "sum.c", "--no-diagnose"]);
    let recorded = || desk.agon(&["history", "--json"]).json().as_array().unwrap().len();
    desk.write("sum.c", format!("{SUM_IN_C}// {}\n", "x".repeat(100_000)));
    desk.agon(&submit).exits(0);
    let room = fs::metadata(desk.path("home/data/history.sqlite")).unwrap().len() + 10_000;
    let cramped = Ran::of(limit_file_size(&mut desk.command(&submit), room), "");
    cramped.exits(0).says("AC accepted").says("was not recorded");
    assert_eq!(recorded(), 1);
    desk.agon(&submit).exits(0);
    assert_eq!(recorded(), 2);
}

#[test]
fn marks_that_were_not_delivered_are_not_judged_again() {
    let desk = desk();
    for (line, stdout, code) in [
        ("grade class --json", full_disk(), 2),
        ("grade class", full_disk(), 2),
        ("grade class --csv /dev/full", Stdio::null(), 2),
        ("grade class --json", broken_pipe(), 0),
    ] {
        print_to(&desk, line, stdout).exits(code);
        assert_eq!(desk.agon(&["grade", "class", "--json"]).json()["resumed"], 1, "{line}");
    }
}

#[test]
fn a_page_that_does_not_fit_leaves_the_earlier_one() {
    let desk = desk();
    // With its mark in the journal, the next run has nothing else of this size to write.
    print_to(&desk, "grade class --csv /dev/full", Stdio::null()).exits(2);
    desk.write("out/marks.html", "last week");
    let mut command = desk.command(&["grade", "class", "--html", "out/marks.html"]);
    Ran::of(limit_file_size(&mut command, 1000), "").exits(2).says("marks.html: cannot be written");
    assert_eq!(desk.read("out/marks.html"), "last week");
    assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 1);
}

#[test]
fn a_counterexample_that_cannot_be_saved_is_still_shown() {
    let desk = desk();
    desk.write("home/data/counterexamples", "a file in the folder's place")
        .write("ones.c", "int puts(const char *);\nint main(void) { puts(\"1 1\"); }\n");
    let stress = ["stress", "ones.c", "--generator", "ones.c", "--brute", "sum.c", "--json"];
    let report = desk.agon(&stress).exits(1).says("could not be saved").json();
    assert_eq!(report["counterexample"]["input"], "1 1\n");
}

#[test]
fn listen_takes_the_whole_contest_before_it_stops() {
    let desk = Desk::new();
    let mut listener = start(&desk, "listen --port 0", full_disk());
    let mut line = String::new();
    BufReader::new(listener.stderr.as_mut().unwrap()).read_line(&mut line).unwrap();
    let port = line.split_once("127.0.0.1:").unwrap().1.split('.').next().unwrap();
    for name in ["a", "b"] {
        let body = json!({
            "name": name, "memoryLimit": 64, "timeLimit": 1000, "batch": {"id": "x", "size": 2},
            "tests": [{"input": "1 2\n", "output": "3\n"}],
        })
        .to_string();
        let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        let headers = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        write!(stream, "POST / HTTP/1.1\r\nHost: localhost:{port}\r\n{headers}\r\n\r\n{body}")
            .unwrap();
        assert_eq!(BufReader::new(stream).lines().next().unwrap().unwrap(), "HTTP/1.1 200 OK");
    }
    finish(listener).exits(2).says(COMPLAINT);
    assert!(desk.path("problems/b/problem.toml").exists());
}

#[test]
fn run_notices_that_a_programs_output_was_lost() {
    let desk = desk();
    desk.write("hello.c", "#include <stdio.h>\nint main(void) { puts(\"hello\"); }\n");
    print_to(&desk, "run hello.c", full_disk()).exits(2).says(COMPLAINT);
    print_to(&desk, "run hello.c", broken_pipe()).exits(0);
}
