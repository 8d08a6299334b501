//! Polygon's packages, full or standard: `problem.xml` says where everything is.

mod programs;
mod scoring;
mod statements;
mod tests;

use std::str::FromStr;
use std::time::Duration;

use agon_sandbox::ByteSize;

use self::programs::Programs;
use super::Format;
use super::draft::{Draft, TimeLimit};
use super::importer::Importer;
use super::package::Package;
use super::xml::Element;
use crate::model::{Result, msg};

pub const FORMAT: Format = Format { name: "polygon", recognises, is_last_resort: false, read };

const MANIFEST: &str = "problem.xml";
/// The set on which submissions are judged. Others, such as pretests, are parts or drafts of it.
const TESTSET: &str = "tests";
/// Assets that have a say in a verdict or a score, by no published protocol.
const UNKNOWN_JUDGES: [&str; 4] = ["scorer", "arbiter", "strategy", "programs"];

/// A download is called `sum-7$linux`, with its revision and system.
pub fn without_revision(name: &str) -> &str {
    let revised = name.strip_suffix("$linux").or_else(|| name.strip_suffix("$windows"));
    revised.and_then(|name| name.rsplit_once('-')).map_or(name, |(own, _)| own)
}

fn recognises(package: &Package) -> bool {
    package.has_file(MANIFEST)
}

fn read(package: &Package, importer: &Importer) -> Result<Draft> {
    let problem = package.xml(MANIFEST)?;
    let judging = required(&problem, "judging")?;
    refuse_other_judging(&problem, judging)?;
    let lacks_tests = || judging.error(msg!("polygon-lacks", name = "testset name=\"tests\""));
    let testset = judging.find("testset", "name", TESTSET).ok_or_else(lacks_tests)?;
    let file = |name, stream| {
        judging.attribute(name).filter(|file| !["", stream].contains(file)).map(str::to_owned)
    };
    let mut draft = Draft {
        time_limit: TimeLimit::Given(Duration::from_millis(number(testset, "time-limit")?)),
        exact_time_limit: true,
        memory_limit: Some(ByteSize(number(testset, "memory-limit")?)),
        input_file: file("input-file", "stdin"),
        output_file: file("output-file", "stdout"),
        ..Draft::default()
    };
    for other in judging.all("testset") {
        let name = other.attribute("name").unwrap_or_default();
        if name != TESTSET {
            draft.notes.push(msg!("polygon-testset-left-out", name));
        }
    }

    let programs = Programs::new(package, &problem)?;
    programs.add_to(&mut draft)?;
    statements::read(package, &problem, &mut draft)?;
    let listed = tests::listed(testset)?;
    // Faults in the scoring are reported before the generators take their time.
    let subtasks = scoring::subtasks(testset, &listed)?;
    draft.full_points = scoring::full_points(&problem, &listed, &draft)?;
    draft.tests = tests::read(package, importer, &programs, testset, &listed)?;
    tests::keep_generators(importer, &programs, &listed, &mut draft)?;
    tests::tell_checker_their_groups(&mut draft, &listed);
    draft.subtasks = subtasks;
    Ok(draft)
}

fn refuse_other_judging(problem: &Element, judging: &Element) -> Result<()> {
    if attribute::<u32>(judging, "run-count")?.is_some_and(|runs| runs > 1) {
        return Err(judging.error(msg!("polygon-runs-twice")));
    }
    // Packages from before `run-count` say so with a tag.
    if let Some(tag) = problem.find("tags/tag", "value", "run-twice") {
        return Err(tag.error(msg!("polygon-runs-twice")));
    }
    for name in UNKNOWN_JUDGES {
        let asset = problem.first(&format!("assets/{name}"));
        if let Some(asset) = asset.filter(|asset| !asset.children.is_empty()) {
            return Err(asset.error(msg!("polygon-asset", name)));
        }
    }
    Ok(())
}

fn required<'e>(parent: &'e Element, path: &str) -> Result<&'e Element> {
    parent.first(path).ok_or_else(|| parent.error(msg!("polygon-lacks", name = path)))
}

fn number(parent: &Element, name: &str) -> Result<u64> {
    let element = required(parent, name)?;
    element.text.parse().map_err(|_| element.error(msg!("expected-number", key = name)))
}

fn attribute<T: FromStr>(element: &Element, name: &str) -> Result<Option<T>> {
    let parse =
        |text: &str| text.parse().map_err(|_| element.error(msg!("expected-number", key = name)));
    element.attribute(name).map(parse).transpose()
}

fn points(element: &Element) -> Result<Option<f64>> {
    match attribute::<f64>(element, "points")? {
        Some(points) if !(0.0..1e15).contains(&points) => {
            Err(element.error(msg!("expected-number", key = "points")))
        }
        points => Ok(points),
    }
}
