//! Reads what kind of task a problem is.
//!
//! Each kind takes its own keys. One that is left over is refused, since a setting that is ignored
//! could hide a verdict that the coach did not intend.

use super::{Value, calls};
use crate::model::limits::{MAX_INSTANCES, MAX_PASSES};
use crate::model::{Call, Channel, Compare, Flags, Folder, Protocol, Result, TaskType, msg};

const PROTOCOLS: [(&str, Protocol); 3] =
    [("testlib", Protocol::Testlib), ("icpc", Protocol::Icpc), ("cms", Protocol::Cms)];

pub fn read(folder: &Folder, manifest: &Value) -> Result<TaskType<Call>> {
    use Protocol::*;
    let compare = compare(manifest)?;
    let protocol = manifest.or_default("protocol", |value| value.choice(&PROTOCOLS))?;
    let count =
        |key, limit| Result::Ok(manifest.optional(key, |value| value.count(limit))?.unwrap_or(1));
    let max_passes = count("max_passes", MAX_PASSES)?;
    let instances = count("instances", MAX_INSTANCES)?;
    let channel = manifest.or_default("channel", |value| value.choice(&Channel::NAMES))?;
    let full_points = manifest.optional("full_points", Value::number)?.unwrap_or(1.0);
    let checker = calls::program(folder, manifest, "checker")?;
    let task = match (protocol, calls::program(folder, manifest, "interactor")?, checker) {
        (_, None, None) => TaskType::Compare(compare),
        (Testlib, None, Some(checker)) => TaskType::TestlibChecker { checker, full_points },
        (Testlib, Some(interactor), checker) => {
            TaskType::TestlibInteractor { interactor, checker, full_points }
        }
        (Icpc, None, Some(checker)) => TaskType::IcpcChecker { checker, max_passes },
        (Icpc, Some(interactor), None) => TaskType::IcpcInteractor { interactor, max_passes },
        (Cms, None, Some(checker)) => TaskType::CmsChecker { checker },
        (Cms, Some(manager), None) => TaskType::CmsManager { manager, channel, instances },
        (Icpc | Cms, Some(_), Some(_)) => {
            let cause = manifest.get("protocol").unwrap_or(manifest);
            return Err(cause.conflict("checker + interactor"));
        }
    };
    if !matches!(task, TaskType::Compare(_)) {
        manifest
            .refuse("compare", if task.checker().is_some() { "checker" } else { "interactor" })?;
    }
    if protocol != Testlib {
        manifest.refuse("full_points", "protocol")?;
    }
    if let Some(value) = manifest.get("channel").or(manifest.get("instances"))
        && !matches!(task, TaskType::CmsManager { .. })
    {
        return Err(value.error(msg!("key-needs-manager", key = value.key)));
    }
    match manifest.get("max_passes") {
        Some(value) if task.protocol() != Icpc => Err(value.error(msg!("passes-need-icpc"))),
        _ => Ok(task),
    }
}

pub fn compare(manifest: &Value) -> Result<Compare> {
    let tolerance = manifest.optional("tolerance", Value::number)?.unwrap_or(1e-6);
    let floats = Compare::Floats { tolerance };
    let choices = [
        ("tokens", Compare::Tokens),
        ("case-insensitive", Compare::CaseInsensitive),
        ("lines", Compare::Lines),
        ("exact", Compare::Exact),
        ("floats", floats),
        ("icpc", Compare::Icpc(Flags::default())),
    ];
    let compare =
        manifest.or_default("compare", |value| match value.text()?.strip_prefix("icpc ") {
            Some(flags) => {
                value.parsed(|_| Flags::parse(flags.split_whitespace())).map(Compare::Icpc)
            }
            None => value.choice(&choices),
        })?;
    match manifest.get("tolerance") {
        Some(tolerance) if compare != floats => {
            Err(tolerance.error(msg!("tolerance-needs-floats")))
        }
        _ => Ok(compare),
    }
}
