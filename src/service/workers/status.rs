//! The workers, as the coach's page and `doctor` show them.

use serde::Serialize;

use super::comparison::{Comparison, MUCH_SLOWER};
use super::machine::{Machine, Toolchain};
use super::protocol::Presence;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WorkerStatus {
    pub name: String,
    /// How many programs it runs at once.
    pub places: usize,
    /// How many jobs it has.
    pub running: usize,
    /// Its speed, as a part of the median of the other machines'.
    pub relative_speed: f64,
    pub is_slow: bool,
    pub is_stopping: bool,
    /// Its version of Agon, if that differs. It then gets no jobs.
    pub other_agon: Option<String>,
    pub toolchains: Vec<ToolchainStatus>,
    /// Why it failed on its last job, if it did.
    pub fault: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ToolchainStatus {
    #[serde(flatten)]
    pub toolchain: Toolchain,
    /// The version that most machines have, if that is another.
    pub usual_version: Option<String>,
}

/// By name. Each worker comes with its fault, and `here` is the sender's own machine.
pub fn of_workers(here: &Machine, workers: &[(&Presence, Option<&String>)]) -> Vec<WorkerStatus> {
    let machines = workers.iter().map(|(presence, _)| &presence.machine);
    let all = Comparison([here].into_iter().chain(machines).collect());
    let compared = |toolchain: &Toolchain| {
        let usual = all.usual_version(&toolchain.language);
        let other = usual.filter(|usual| toolchain.version.as_ref() != Some(usual));
        ToolchainStatus { toolchain: toolchain.clone(), usual_version: other.cloned() }
    };
    let status = |(presence, fault): &(&Presence, Option<&String>)| {
        let machine = &presence.machine;
        let relative_speed = machine.speed / all.usual_speed_beside(machine);
        WorkerStatus {
            name: machine.name.clone(),
            places: machine.places,
            running: presence.running,
            relative_speed: (relative_speed * 100.0).round() / 100.0,
            is_slow: relative_speed < MUCH_SLOWER,
            is_stopping: presence.is_stopping,
            other_agon: (!machine.has_same_agon(here)).then(|| machine.agon.clone()),
            toolchains: machine.toolchains.iter().map(compared).collect(),
            fault: fault.cloned(),
        }
    };
    let mut statuses: Vec<_> = workers.iter().map(status).collect();
    statuses.sort_by(|a, b| natord::compare(&a.name, &b.name));
    statuses
}
