//! Requests that are made from one judge share its gate, and nothing of each other's.

use std::thread;

use agon_judge::{Cancel, Fault, Judge, Locale, Request, Verdict};

use crate::machine::{Machine, SUM};

/// Prints the clock as it starts and as it ends.
const NAP: &str = r#"#include <stdio.h>
#include <time.h>
#include <unistd.h>
static void tell(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    printf("%lld\n", now.tv_sec * 1000000000LL + now.tv_nsec);
}
int main(void) { tell(); usleep(200000); tell(); }"#;

fn request(machine: &Machine, locale: Locale) -> (Judge, Cancel) {
    let cancel = Cancel::new().unwrap();
    (machine.judge.for_request(cancel.clone(), locale), cancel)
}

pub fn requests_share_one_gate() {
    let machine = Machine::with("", 1);
    let problem = machine.sum_with(&[]);
    let nap = machine.submission("nap.c", NAP);
    let start_and_end = || -> Vec<u64> {
        let (judge, _) = request(&machine, Locale::En);
        let printed = judge.practise(&problem, &nap, b"").unwrap().stdout;
        printed.lines().map(|line| line.parse().unwrap()).collect()
    };
    // Once it is built, the three below are ready to run at the same moment.
    start_and_end();
    let mut runs = thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(start_and_end)).map(|thread| thread.join().unwrap())
    });
    runs.sort();
    assert!(runs.concat().is_sorted() && runs.concat().len() == 6, "they overlapped: {runs:?}");
}

pub fn a_request_has_its_own_cancellation_and_language() {
    let machine = Machine::new();
    let problem = machine.sum_with(&[]);
    let wrong = machine.submission("wrong.c", &SUM.replace("a + b", "a - b"));
    let judged = |judge: &Judge| judge.judge(&problem, &wrong, Request::default(), &|_| ());
    let (greek, _) = request(&machine, Locale::El);
    let (cancelled, cancel) = request(&machine, Locale::En);
    cancel.trigger();

    assert_eq!(judged(&cancelled).unwrap_err().fault(), Fault::Cancelled);
    let [in_greek, in_english] = [&greek, &machine.judge].map(|judge| judged(judge).unwrap());
    assert_eq!([in_greek.verdict, in_english.verdict], [Verdict::Wa; 2]);
    assert!(in_english.tests[0].message.contains("expected"), "{in_english:?}");
    assert!(in_greek.tests[0].message.contains(|c| ('α'..='ω').contains(&c)), "{in_greek:?}");
}

pub fn a_crash_on_the_students_own_input_names_its_line() {
    let machine = Machine::new();
    let problem = machine.sum_with(&[]);
    let divides = machine.submission("mine.c", &SUM.replace("a + b", "a / b"));
    let practice = machine.judge.practise(&problem, &divides, b"1 0\r\n").unwrap();
    let crash = &practice.report.diagnosis[0];
    assert_eq!(
        (&*crash.kind, crash.file.as_deref(), crash.line),
        ("crash", Some("mine.c"), Some(2))
    );
}
