//! Workers and their NATS server, in a terminal.

use std::path::Path;

use super::Ui;
use super::style::{STRONG, WARNING, paint};
use super::table::Table;
use super::text::wrapped;
use crate::messages::{safe_line, say};
use crate::service::workers::machine::{Machine, Toolchain};
use crate::service::workers::nats::config::{NatsSetup, Written};
use crate::service::workers::protocol::Backlog;
use crate::service::workers::status::WorkerStatus;
use crate::service::workers::survey::Survey;

pub fn next_steps(ui: Ui, setup: &NatsSetup, Written { file, url }: &Written) -> String {
    let trust = setup.tls.map(|(certificate, _)| format!(" --nats-ca {}", quoted(certificate)));
    let flags = format!("--nats {}{}", safe_line(url), trust.unwrap_or_default());
    let steps = [
        (say!(ui, "nats-step-server"), format!("/usr/sbin/nats-server -c {}", quoted(file))),
        (say!(ui, "nats-step-worker"), format!("agon worker {flags}")),
        (say!(ui, "nats-step-sender"), format!("agon class serve DIR {flags}")),
    ];
    let mut page = String::new();
    for (text, command) in steps {
        page += &format!("{}  {}\n\n", wrapped(&text, ""), paint(STRONG, &command));
    }
    if setup.listen.ip().is_loopback() {
        page += &wrapped(&say!(ui, "nats-only-local"), "");
    }
    page + &wrapped(&say!(ui, "nats-secret"), "")
}

/// As a shell needs it.
fn quoted(path: &Path) -> String {
    let text = safe_line(&path.to_string_lossy());
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

pub fn offer(ui: Ui, Machine { name, places, toolchains, .. }: &Machine) -> String {
    wrapped(&say!(ui, "worker-offer", name, places, toolchains = listed(toolchains)), "")
}

fn listed<'a>(toolchains: impl IntoIterator<Item = &'a Toolchain>) -> String {
    let named = |Toolchain { name, version, .. }: &Toolchain| {
        version.as_ref().map_or(name.clone(), |version| format!("{name} {version}"))
    };
    safe_line(&toolchains.into_iter().map(named).collect::<Vec<_>>().join(", "))
}

pub fn survey(ui: Ui, Survey { address, workers, queues }: &Survey) -> String {
    let mut page = format!("\n{}\n", paint(STRONG, &say!(ui, "workers-at", address)));
    let mut table = Table::indented();
    for worker in workers {
        table.row([
            safe_line(&worker.name),
            say!(ui, "workers-load", running = worker.running, places = worker.places),
            say!(ui, "workers-speed", percent = (worker.relative_speed * 100.0).round()),
            listed(worker.toolchains.iter().map(|status| &status.toolchain)),
        ]);
    }
    page += &table.to_string();
    let none = workers.is_empty().then(|| say!(ui, "workers-nobody"));
    for remark in workers.iter().flat_map(|worker| remarks(ui, worker)).chain(none) {
        page += &paint(WARNING, wrapped(&remark, "  ").trim_end());
        page += "\n";
    }
    let idle = queues.is_empty().then(|| say!(ui, "workers-no-sender"));
    let lines = queues.iter().map(|queue| backlog(ui, queue)).chain(idle);
    page + &lines.map(|line| wrapped(&line, "  ")).collect::<String>()
}

fn remarks(ui: Ui, worker: &WorkerStatus) -> Vec<String> {
    let mut remarks = Vec::from_iter(worker.is_slow.then(|| say!(ui, "workers-slow")));
    remarks.extend(worker.is_stopping.then(|| say!(ui, "workers-stopping")));
    remarks.extend(worker.other_agon.iter().map(|version| say!(ui, "workers-other-agon", version)));
    for status in &worker.toolchains {
        let differs = |usual: &String| {
            say!(ui, "workers-other-version", language = status.toolchain.name, usual)
        };
        remarks.extend(status.usual_version.iter().map(differs));
    }
    remarks.iter().map(|remark| format!("{}: {remark}", safe_line(&worker.name))).collect()
}

fn backlog(ui: Ui, queue: &Backlog) -> String {
    let seconds = |ms: u64| format!("{:.1}", ms as f64 / 1000.0);
    let Backlog { submissions, rejudges, longest_wait_ms, usual_wait_ms } = *queue;
    let mut lines = vec![say!(ui, "workers-queue", submissions, rejudges)];
    if submissions > 0 {
        lines.push(say!(ui, "workers-longest-wait", seconds = seconds(longest_wait_ms)));
    }
    lines.extend(usual_wait_ms.map(|ms| say!(ui, "workers-usual-wait", seconds = seconds(ms))));
    lines.join(" ")
}
