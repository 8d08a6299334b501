//! Turns the tests' points, and their groups' policies and dependencies, into subtasks.

use super::attribute;
use super::tests::Listed;
use crate::model::limits::MAX_SOURCE;
use crate::model::{Result, Scoring, msg};
use crate::packages::import::draft::{Draft, Subtask};
use crate::packages::import::xml::Element;

/// The calls with which a testlib program gives part of the points.
const PARTIAL_CALLS: [&str; 3] = ["quitp", "_points", "_pc"];

struct Group<'e> {
    name: &'e str,
    element: Option<&'e Element>,
    tests: Vec<usize>,
}

impl<'e> Group<'e> {
    fn dependencies(&self) -> impl Iterator<Item = &'e str> {
        let all =
            self.element.map(|group| group.all("dependencies/dependency")).unwrap_or_default();
        all.into_iter().filter_map(|dependency| dependency.attribute("group"))
    }

    /// One subtask, or where each test has its own points, one for each number of points.
    fn subtasks(&self, tests: &[Listed]) -> Result<Vec<Subtask>> {
        let whole =
            Subtask { name: self.name.to_owned(), tests: self.tests.clone(), ..Subtask::default() };
        if let Some(group) =
            self.element.filter(|group| group.attribute("points-policy") == Some("complete-group"))
        {
            let sum = self.tests.iter().map(|&test| tests[test].points).sum();
            return Ok(vec![Subtask { points: points(group)?.unwrap_or(sum), ..whole }]);
        }
        if let Some(points) = self.element.map(points).transpose()?.flatten()
            && self.tests.iter().all(|&test| tests[test].points == 0.0)
        {
            return Ok(vec![Subtask { points, scoring: Scoring::Sum, ..whole }]);
        }
        let mut worths: Vec<_> = self.tests.iter().map(|&test| tests[test].points).collect();
        worths.sort_by(f64::total_cmp);
        worths.dedup();
        let part = |&worth: &f64| {
            let own: Vec<_> =
                self.tests.iter().copied().filter(|&test| tests[test].points == worth).collect();
            let name = if worths.len() == 1 {
                whole.name.clone()
            } else {
                format!("{}-worth-{worth}", whole.name)
            };
            Subtask {
                name,
                points: worth * own.len() as f64,
                scoring: Scoring::Sum,
                tests: own,
                ..Subtask::default()
            }
        };
        Ok(worths.iter().map(part).collect())
    }
}

pub fn points(element: &Element) -> Result<Option<f64>> {
    match attribute::<f64>(element, "points")? {
        Some(points) if !(0.0..1e15).contains(&points) => {
            Err(element.error(msg!("expected-number", key = "points")))
        }
        points => Ok(points),
    }
}

/// None, for a problem without points: it is solved whole or not at all.
pub fn subtasks(testset: &Element, tests: &[Listed]) -> Result<Vec<Subtask>> {
    let declared = testset.all("groups/group");
    let mut waiting: Vec<Group> = Vec::new();
    for (index, test) in tests.iter().enumerate() {
        let name = test.group.unwrap_or("tests");
        match waiting.iter_mut().rfind(|group| group.name == name) {
            Some(group) => group.tests.push(index),
            None => {
                let element =
                    declared.iter().copied().find(|group| group.attribute("name") == test.group);
                waiting.push(Group { name, element, tests: vec![index] });
            }
        }
    }
    // Each subtask with its group's name. A group comes after those that it depends on.
    let mut subtasks: Vec<(&str, Subtask)> = Vec::new();
    let mut sample_groups = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |group: &Group| {
            group.dependencies().all(|name| waiting.iter().all(|other| other.name != name))
        };
        let ready = waiting
            .iter()
            .position(is_ready)
            .ok_or_else(|| testset.error(msg!("polygon-groups-circular")))?;
        let group = waiting.remove(ready);
        let is_needed = |name: &str| group.dependencies().any(|needed| needed == name);
        let needs: Vec<_> = (0..subtasks.len()).filter(|&at| is_needed(subtasks[at].0)).collect();
        let needs_samples = sample_groups.iter().any(|name: &&str| is_needed(name));
        for subtask in group.subtasks(tests)? {
            // Needing the samples means needing them all, so only a group of just those can go.
            let samples = (0..tests.len()).filter(|&test| tests[test].is_sample);
            if subtask.points == 0.0
                && needs.is_empty()
                && samples.eq(subtask.tests.iter().copied())
            {
                sample_groups.push(group.name);
            } else {
                subtasks
                    .push((group.name, Subtask { needs: needs.clone(), needs_samples, ..subtask }));
            }
        }
    }
    let has_points = subtasks.iter().any(|(_, subtask)| subtask.points > 0.0);
    Ok(subtasks.into_iter().map(|(_, subtask)| subtask).filter(|_| has_points).collect())
}

/// What the checker's `points X` is out of: 100 where it is a percentage, and else a test's points.
pub fn full_points(problem: &Element, tests: &[Listed], draft: &Draft) -> Result<Option<f64>> {
    let is_percent = super::required(problem, "judging")?
        .attribute("treat-points-from-checker-as-percent")
        == Some("true");
    let mut used = Vec::new();
    for program in [&draft.checker, &draft.interactor].into_iter().flatten() {
        let source = program.files[0].1.text(MAX_SOURCE)?;
        let words = source.split(|c: char| !c.is_alphanumeric() && c != '_');
        used.extend(
            PARTIAL_CALLS.into_iter().filter(|call| words.clone().any(|word| word == *call)),
        );
    }
    let worth = tests.iter().map(|test| test.points).fold(0.0, f64::max);
    let is_uniform =
        tests.iter().all(|test| test.points == worth || (test.is_sample && test.points == 0.0));
    match &used[..] {
        [] => Ok(None),
        calls if !calls.contains(&"_pc") && is_percent => Ok(Some(100.0)),
        calls if !calls.contains(&"_pc") && is_uniform && worth > 0.0 => Ok(Some(worth)),
        _ => Err(super::required(problem, "assets/checker")?.error(msg!("polygon-partial-points"))),
    }
}
