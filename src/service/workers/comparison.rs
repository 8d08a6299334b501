//! How one machine differs from the rest, and which of its verdicts need a second opinion.

use agon_judge::{Report, Verdict};

use super::machine::Machine;

/// Below this part of the others' speed, a machine's TLE is confirmed elsewhere.
const TRUSTED_SPEED: f64 = 0.9;
/// Below this part, it is pointed out to the coach.
pub const MUCH_SLOWER: f64 = 0.7;

/// Every machine that may judge, with the sender's own first.
pub struct Comparison<'a>(pub Vec<&'a Machine>);

/// What the machine that judges a submission a second time must have.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    Speed { least: f64 },
    Compiler { language: String, version: String },
}

impl Comparison<'_> {
    /// The median of the others.
    pub fn usual_speed_beside(&self, machine: &Machine) -> f64 {
        let others = self.0.iter().filter(|other| !std::ptr::eq(**other, machine));
        let mut speeds: Vec<_> = others.map(|other| other.speed).collect();
        speeds.sort_by(f64::total_cmp);
        match speeds.len() {
            0 => machine.speed,
            count => (speeds[(count - 1) / 2] + speeds[count / 2]) / 2.0,
        }
    }

    /// The commonest. Of several, that of the earliest machine.
    pub fn usual_version(&self, language: &str) -> Option<&String> {
        let toolchains = self.0.iter().filter_map(|machine| machine.toolchain(language));
        let versions: Vec<_> = toolchains.flat_map(|toolchain| &toolchain.version).collect();
        let count = |version: &&String| versions.iter().filter(|other| *other == version).count();
        versions.iter().copied().rev().max_by_key(count)
    }

    pub fn doubt(&self, machine: &Machine, report: &Report) -> Option<Doubt> {
        if report.verdict == Verdict::Ce {
            let (language, usual) =
                (report.language.clone(), self.usual_version(&report.language)?);
            let doubt = Doubt::Compiler { language, version: usual.clone() };
            return (!doubt.is_settled_by(machine)).then_some(doubt);
        }
        // A program is stopped at the limit, so any that used its time up may have been near it.
        let mut slow = report.tests.iter().filter(|test| test.verdict == Verdict::Tle).peekable();
        let is_concealed = slow.peek().is_none()
            && report.subtasks.iter().any(|subtask| subtask.verdict == Verdict::Tle);
        let may_be_near =
            is_concealed || slow.any(|test| test.cpu_ms > report.limits.time_ms / 2.0);
        let doubt = Doubt::Speed { least: TRUSTED_SPEED * self.usual_speed_beside(machine) };
        (may_be_near && !doubt.is_settled_by(machine)).then_some(doubt)
    }
}

impl Doubt {
    pub fn is_settled_by(&self, machine: &Machine) -> bool {
        match self {
            Self::Speed { least } => machine.speed >= *least,
            Self::Compiler { language, version } => {
                machine.toolchain(language).is_some_and(|own| own.version.as_ref() == Some(version))
            }
        }
    }
}
