//! Scoring in 2025-09: `max_score`, `score_aggregation` and `require_pass`.

use super::Reader;
use super::data::Group;
use super::metadata::words;
use super::plan::{Part, Plan};
use crate::load::value::Value;
use crate::model::{
    Accepts, Error, Formula, FormulaStep, Message, Points, Result, Rule, Scoring, msg,
};

#[derive(Clone, Copy, PartialEq)]
enum Aggregation {
    PassFail,
    Sum,
    Min,
}

/// By its name in 2025-09, or that in the drafts' `scoring` table.
fn setting<'g>(group: &'g Group, key: &str, draft_key: &str) -> Option<&'g Value> {
    group.settings.own(key).or_else(|| group.settings.own("scoring")?.get(draft_key))
}

fn aggregation(group: &Group) -> Result<Aggregation> {
    group
        .settings
        .own("scoring")
        .map(|table| table.allow(&["score", "aggregation", "require_pass"]))
        .transpose()?;
    let choices = [
        ("pass-fail", Aggregation::PassFail),
        ("sum", Aggregation::Sum),
        ("min", Aggregation::Min),
    ];
    let default = if group.path == "secret" { Aggregation::Sum } else { Aggregation::PassFail };
    setting(group, "score_aggregation", "aggregation")
        .map_or(Ok(default), |value| value.choice(&choices))
}

/// `None` if it is unbounded.
fn max_score(group: &Group) -> Result<Option<f64>> {
    match setting(group, "max_score", "score") {
        Some(value) if value.text()? == "unbounded" => Ok(None),
        Some(value) => value.number().map(Some),
        None => Ok((group.path == "secret").then_some(100.0)),
    }
}

fn required(group: &Group) -> Result<Vec<String>> {
    setting(group, "require_pass", "require_pass").map_or(Ok(Vec::new()), words)
}

impl Reader<'_> {
    pub(super) fn refusal(&self, group: &Group, message: Message) -> Error {
        match group.settings.file() {
            Some(file) => file.error(message),
            None => self.package.error(&format!("data/{}", group.path), message),
        }
    }

    pub(super) fn plan_by_groups<'g>(&self, data: &'g Group) -> Result<Plan<'g>> {
        let mut plan = Plan { accepts_zero: true, ..Plan::default() };
        let Some(secret) = data.child("secret") else { return Ok(plan) };
        let groups: Vec<_> =
            secret.groups().filter(|group| group.settings.file().is_some()).collect();
        if !groups.is_empty() && groups.len() < secret.items.len() {
            return Err(self.refusal(secret, msg!("icpc-groups-and-tests")));
        }
        let inner = secret.groups().flat_map(Group::groups).flat_map(Group::descendants);
        if let Some(nested) = inner.into_iter().find(|group| group.settings.file().is_some()) {
            return Err(self.refusal(nested, msg!("icpc-groups-and-tests")));
        }
        let each = groups.iter().map(|group| self.scored(group));
        plan.parts = match aggregation(secret)? {
            _ if groups.is_empty() => vec![self.scored(secret)?],
            Aggregation::PassFail => vec![self.scored(secret)?],
            Aggregation::Sum => each.collect::<Result<_>>()?,
            Aggregation::Min => {
                let parts = each.collect::<Result<Vec<_>>>()?;
                if parts.iter().any(|part| {
                    part.subtask.formula.is_some() || part.subtask.scoring == Scoring::Sum
                }) {
                    return Err(self.refusal(secret, msg!("icpc-scoring-unsupported")));
                }
                vec![Part::of(
                    secret,
                    parts.iter().map(|part| part.subtask.points).fold(f64::MAX, f64::min),
                )]
            }
        };
        let total: f64 = plan.parts.iter().map(|part| part.subtask.points).sum();
        if let Some(most) = max_score(secret)?.filter(|most| total > most + 1e-6) {
            return Err(
                self.refusal(secret, msg!("icpc-points-exceed", total = total, most = most))
            );
        }
        let is_whole = plan.parts[0].path == secret.path;
        for (index, group) in groups.iter().enumerate().chain([(usize::MAX, &secret)]) {
            for name in required(group)? {
                let earlier = groups
                    .iter()
                    .take(index)
                    .position(|other| other.path == name || other.path == format!("secret/{name}"));
                let parts = plan
                    .parts
                    .iter_mut()
                    .enumerate()
                    .filter(|(at, _)| *at == index || is_whole || index == usize::MAX);
                match earlier {
                    None if name == "sample" => {
                        parts.for_each(|(_, part)| part.subtask.needs_samples = true)
                    }
                    Some(_) if is_whole => {}
                    Some(earlier)
                        if index < groups.len()
                            && aggregation(groups[earlier])? != Aggregation::Sum =>
                    {
                        parts.for_each(|(_, part)| part.subtask.needs.push(earlier));
                    }
                    _ => return Err(self.refusal(group, msg!("icpc-require-bad", name = name))),
                }
            }
        }
        Ok(plan)
    }

    fn scored<'g>(&self, group: &'g Group) -> Result<Part<'g>> {
        let points = max_score(group)?
            .ok_or_else(|| self.refusal(group, msg!("icpc-unbounded", key = "max_score: 100")))?;
        let mut part = Part::of(group, points);
        let how = aggregation(group)?;
        let can_award = self.draft.checker.is_some() || self.draft.interactor.is_some();
        let formula = |points, accepts, accepted| {
            let steps = vec![FormulaStep::Combine(Rule { points, accepts })];
            Some(Formula { steps, accepted, rejected: 0.0, runs_on: how == Aggregation::Sum })
        };
        match how {
            Aggregation::Sum if can_award => {
                part.subtask.formula =
                    formula(Points::Sum, Accepts::Always, points / part.cases.len() as f64);
            }
            Aggregation::Min if can_award => {
                part.subtask.formula = formula(Points::Min, Accepts::IfAll, points)
            }
            Aggregation::Sum => part.subtask.scoring = Scoring::Sum,
            Aggregation::Min | Aggregation::PassFail => {}
        }
        Ok(part)
    }
}
