//! The schedule's rules, with no network and no clock.

use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use agon_judge::Report;
use serde_json::json;

use super::attempt::Signal;
use super::demands::Demands;
use super::schedule::Schedule;
use crate::service::context::Priority::{self, Background, First};
use crate::service::workers::comparison::Doubt;
use crate::service::workers::machine::{Machine, Toolchain};
use crate::service::workers::protocol::{Id, News, Payload, Presence};

struct Sent {
    number: u64,
    signals: Receiver<Signal>,
}

impl Sent {
    /// What it has been told since the last time.
    fn told(&self) -> String {
        let in_words = |signal| match signal {
            Signal::JudgeHere => "here".to_owned(),
            Signal::SendTo(_, name) => name,
            Signal::News(..) => "news".to_owned(),
            Signal::WorkerDied => "died".to_owned(),
            Signal::Lost => "lost".to_owned(),
            Signal::Stuck => "stuck".to_owned(),
        };
        self.signals.try_iter().map(in_words).collect::<Vec<_>>().join(" ")
    }
}

fn toolchain(language: &str, version: &str) -> Toolchain {
    Toolchain { language: language.into(), name: language.into(), version: Some(version.into()) }
}

fn worker(name: &str) -> Presence {
    let machine = Machine {
        name: name.into(),
        agon: "1".into(),
        protocol: 1,
        places: 1,
        speed: 100.0,
        has_prebuilt: false,
        toolchains: vec![toolchain("cpp", "12.2")],
    };
    Presence { id: id(name), machine, is_stopping: false, running: 0, attempts: Vec::new() }
}

fn changed(name: &str, change: impl FnOnce(&mut Machine)) -> Presence {
    let mut presence = worker(name);
    change(&mut presence.machine);
    presence
}

fn id(name: &str) -> Id {
    name.to_owned().try_into().unwrap()
}

fn with(workers: impl IntoIterator<Item = Presence>) -> Schedule {
    let mut schedule = Schedule::new(worker("server").machine);
    for presence in workers {
        schedule.hear_presence(presence);
    }
    schedule
}

fn demands(priority: Priority) -> Demands {
    Demands {
        priority,
        turn_at: Instant::now(),
        languages: ["cpp".to_owned()].into(),
        rust_is_prebuilt: false,
        kept_out: Default::default(),
        avoided: Vec::new(),
        doubt: None,
        is_suspect: false,
        stays_here: false,
    }
}

fn send(schedule: &mut Schedule, demands: Demands) -> Sent {
    let (sender, signals) = channel();
    let number = schedule.add(demands, sender);
    schedule.mark_sent(number);
    Sent { number, signals }
}

fn call_roll(schedule: &mut Schedule, times: usize, answering: &[Presence]) {
    for _ in 0..times {
        schedule.count_roll_call();
        for presence in answering {
            schedule.hear_presence(presence.clone());
        }
    }
}

fn report(verdict: &str, cpu_ms: f64) -> Report {
    let test = json!({
        "name": "1", "verdict": verdict, "share": 0, "cpu_ms": cpu_ms, "wall_ms": 0,
        "memory_kib": 0, "message": "",
    });
    let report = json!({
        "problem": "sum", "language": "cpp", "sandbox": "none", "verdict": verdict,
        "score": 0, "max_score": 0, "subtasks": [], "tests": [test], "compile_log": "",
        "limits": {"time_ms": 1000, "time_factor": 1, "memory_kib": 1, "memory_extra_kib": 0},
    });
    serde_json::from_value(report).unwrap()
}

#[test]
fn a_live_job_waits_for_no_rejudge() {
    let schedule = &mut with([worker("a")]);
    let [running, waiting] = [(); 2].map(|()| send(schedule, demands(Background)));
    let [live, next_live] = [(); 2].map(|()| send(schedule, demands(First)));
    assert_eq!([&running, &waiting, &live, &next_live].map(Sent::told), ["a", "", "a", ""]);
    schedule.remove(running.number);
    schedule.remove(live.number);
    assert_eq!([&waiting, &next_live].map(Sent::told), ["", "a"]);
    schedule.remove(next_live.number);
    assert_eq!(waiting.told(), "a");
}

#[test]
fn a_job_goes_only_to_a_worker_that_can_build_it_and_may() {
    let with_java = changed("java", |machine| machine.toolchains.push(toolchain("java", "17")));
    let packaged = changed("packaged", |machine| machine.has_prebuilt = true);
    let older = changed("a", |machine| machine.agon = "0".into());
    let place_of = |change: &dyn Fn(&mut Demands)| {
        let mut demands = demands(First);
        change(&mut demands);
        send(&mut with([older.clone(), with_java.clone(), packaged.clone()]), demands).told()
    };
    let needs = |demands: &mut Demands, language: &str| {
        demands.languages.insert(language.into());
    };
    assert_eq!(place_of(&|demands| needs(demands, "java")), "java");
    assert_eq!(place_of(&|demands| needs(demands, "rust")), "here");
    let of_bundled = |demands: &mut Demands| {
        needs(demands, "rust");
        demands.rust_is_prebuilt = true;
    };
    assert_eq!(place_of(&of_bundled), "packaged");
    assert_eq!(place_of(&|demands| demands.kept_out = ["java".to_owned()].into()), "packaged");
    assert_eq!(place_of(&|demands| demands.avoided = vec![id("java"), id("packaged")]), "here");
}

#[test]
fn a_silent_worker_is_blamed_only_on_a_job_that_it_began_while_nats_worked() {
    let ending = |has_started, has_nats_failed| {
        let schedule = &mut with([worker("a")]);
        let sent = send(schedule, demands(First));
        if has_started {
            schedule.hear_news(sent.number, News::Started, None);
        }
        if has_nats_failed {
            schedule.excuse_all();
        }
        call_roll(schedule, 9, &[]);
        sent.told();
        call_roll(schedule, 1, &[]);
        sent.told()
    };
    assert_eq!([ending(true, false), ending(false, false)], ["died", "lost"]);
    assert_eq!(ending(true, true), "lost");
}

#[test]
fn an_attempt_that_its_worker_does_not_mention_is_lost() {
    let schedule = &mut with([changed("a", |machine| machine.places = 2)]);
    let [held, dropped] = [(); 2].map(|()| send(schedule, demands(First)));
    call_roll(schedule, 100, &[Presence { attempts: vec![held.number], ..worker("a") }]);
    assert_eq!([held.told(), dropped.told()], ["a", "a lost"]);
}

#[test]
fn a_worker_that_makes_no_progress_loses_its_job_and_gets_none_until_it_lets_go() {
    let schedule = &mut with([worker("a")]);
    let sent = send(schedule, demands(First));
    let holding = [Presence { attempts: vec![sent.number], ..worker("a") }];
    call_roll(schedule, 1000, &holding);
    schedule.hear_news(sent.number, News::Started, None);
    call_roll(schedule, 1000, &holding);
    assert_eq!(sent.told(), "a news");
    call_roll(schedule, 1000, &holding);
    assert_eq!((sent.told(), schedule.places()), ("stuck".into(), 0));
    call_roll(schedule, 1, &[worker("a")]);
    assert_eq!(schedule.places(), 1);
}

#[test]
fn a_report_that_comes_twice_or_too_late_is_ignored() {
    let finished = || News::Finished(Payload::Text(String::new()));
    let schedule = &mut with([worker("a")]);
    let twice = send(schedule, demands(First));
    (0..2).for_each(|_| schedule.hear_news(twice.number, finished(), None));
    let late = send(schedule, demands(First));
    schedule.forget_workers();
    schedule.hear_presence(worker("a"));
    schedule.hear_news(late.number, finished(), None);
    assert_eq!([twice.told(), late.told()], ["a news", "a lost"]);
}

#[test]
fn two_suspects_never_share_a_worker() {
    let schedule = &mut with([changed("a", |machine| machine.places = 4)]);
    let suspect = || Demands { is_suspect: true, ..demands(First) };
    let sent = [suspect(), suspect(), demands(First)].map(|demands| send(schedule, demands));
    assert_eq!(sent.each_ref().map(Sent::told), ["a", "", "a"]);
}

#[test]
fn jobs_wait_for_busy_workers_and_come_here_when_those_stop() {
    let schedule = &mut with([worker("a")]);
    let sent = [(); 4].map(|()| send(schedule, demands(First)));
    assert_eq!(sent.each_ref().map(Sent::told), ["a", "", "", ""]);
    call_roll(schedule, 2, &[Presence { is_stopping: true, ..worker("a") }]);
    assert_eq!(sent.each_ref().map(Sent::told), ["", "here", "here", ""]);
}

#[test]
fn only_a_verdict_that_the_machine_may_have_caused_is_doubted() {
    let slow = changed("slow", |machine| machine.speed = 60.0);
    let newer = changed("newer", |machine| machine.toolchains = vec![toolchain("cpp", "14.1")]);
    let schedule = &mut with([worker("a"), slow, newer]);
    let doubt = |name, verdict, cpu_ms| {
        schedule.doubt(&id(name), &report(verdict, cpu_ms), &demands(First))
    };
    assert_eq!(doubt("slow", "TLE", 1001.0), Some(Doubt::Speed { least: 90.0 }));
    let usual = Doubt::Compiler { language: "cpp".into(), version: "12.2".into() };
    assert_eq!(doubt("newer", "CE", 0.0), Some(usual));
    // One that only waited would wait as long anywhere.
    let sure =
        [("slow", "TLE", 3.0), ("slow", "WA", 900.0), ("slow", "CE", 0.0), ("a", "TLE", 1e3)];
    assert_eq!(sure.map(|(name, verdict, ms)| doubt(name, verdict, ms)), [const { None }; 4]);

    let flags: Vec<_> = (schedule.statuses().into_iter())
        .map(|one| (one.name, one.is_slow, one.toolchains[0].usual_version.is_some()))
        .collect();
    let expected = [("a", false, false), ("newer", false, true), ("slow", true, false)];
    assert_eq!(flags, expected.map(|(name, slow, differs)| (name.to_owned(), slow, differs)));
}

#[test]
fn a_worker_that_declares_nonsense_is_left_out() {
    let endless = changed("a", |machine| machine.places = usize::MAX);
    let still = changed("b", |machine| machine.speed = 0.0);
    assert_eq!(with([endless, still]).places(), 0);
}
