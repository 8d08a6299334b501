//! What a machine declares of itself: its toolchains, and a measured speed.

use std::hint::black_box;
use std::time::Duration;

use agon_judge::{Judge, Language, Result};
use rustix::time::{ClockId, clock_gettime};
use serde::{Deserialize, Serialize};

use crate::service::engine::has_prebuilt_programs;

/// A change to the messages that an older Agon would misread needs a new one.
const PROTOCOL: u32 = 1;
const TRIES: usize = 5;
const TIME_OF_TRY: Duration = Duration::from_millis(15);
const STEPS_AT_ONCE: usize = 50_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Machine {
    pub name: String,
    /// Agon's version.
    pub agon: String,
    pub protocol: u32,
    /// How many programs it runs at once.
    pub places: usize,
    /// Millions of steps of a fixed loop, in a second of processor time.
    pub speed: f64,
    /// Whether it needs no Rust for the bundled problems' own programs.
    pub has_prebuilt: bool,
    pub toolchains: Vec<Toolchain>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Toolchain {
    /// The language's id.
    pub language: String,
    pub name: String,
    pub version: Option<String>,
}

impl Machine {
    /// This one, with those of the `languages` that are installed.
    pub fn examine<'a>(
        judge: &Judge,
        name: String,
        languages: impl IntoIterator<Item = &'a Language>,
    ) -> Self {
        let toolchain = |language: &Language| -> Result<Toolchain> {
            let version = judge.toolchain_version(language)?;
            Ok(Toolchain { language: language.id.clone(), name: language.name.clone(), version })
        };
        Self {
            name,
            agon: env!("CARGO_PKG_VERSION").to_owned(),
            protocol: PROTOCOL,
            places: judge.jobs(),
            speed: (0..TRIES).map(|_| measure_speed()).fold(0.0, f64::max),
            has_prebuilt: has_prebuilt_programs(),
            toolchains: languages.into_iter().flat_map(toolchain).collect(),
        }
    }

    /// This one, for comparing workers with.
    pub fn of_sender(judge: &Judge) -> Self {
        Self::examine(judge, host_name(), judge.languages().all().iter().map(AsRef::as_ref))
    }

    pub fn toolchain(&self, language: &str) -> Option<&Toolchain> {
        self.toolchains.iter().find(|toolchain| toolchain.language == language)
    }

    pub fn has_same_agon(&self, other: &Self) -> bool {
        (&self.agon, self.protocol) == (&other.agon, other.protocol)
    }

    /// Whether what another machine said of itself can be used and shown.
    pub fn is_plausible(&self) -> bool {
        let is_short = |text: &String| text.len() <= 256;
        let is_plain = |one: &Toolchain| {
            [&one.language, &one.name].into_iter().chain(&one.version).all(is_short)
        };
        (1..=64).contains(&self.places)
            && self.speed > 0.0
            && is_short(&self.name)
            && is_short(&self.agon)
            && self.toolchains.len() <= 100
            && self.toolchains.iter().all(is_plain)
    }
}

pub fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// Each step waits for the last one's multiplication and memory read, so the compiler that built
/// Agon hardly matters. It is in processor time, as time limits are.
fn measure_speed() -> f64 {
    let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
    let mut table = vec![1_u64; 1 << 14];
    let (start, mut state, mut steps) = (now(), 1_u64, 0);
    while now() - start < TIME_OF_TRY {
        for _ in 0..STEPS_AT_ONCE {
            let cell = &mut table[(state >> 50) as usize];
            state = (state ^ *cell).wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            *cell = state >> 7;
        }
        steps += STEPS_AT_ONCE;
    }
    black_box(state);
    (steps as f64 / (now() - start).as_secs_f64() / 1e5).round() / 10.0
}
