//! Scoring in 2025-09: `max_score`, `score_aggregation` and `require_pass`.

use super::Reader;
use super::data::Group;
use super::metadata::optional_words;
use super::plan::{Part, Plan};
use crate::load::Value;
use crate::model::{Accepts, Formula, FormulaStep, Points, Result, Rule, Scoring, msg};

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
    if let Some(table) = group.settings.own("scoring") {
        table.allow(&["score", "aggregation", "require_pass"])?;
    }
    use Aggregation::{Min, PassFail, Sum};
    let choices = [("pass-fail", PassFail), ("sum", Sum), ("min", Min)];
    let default = if group.path == "secret" { Sum } else { PassFail };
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

impl Reader<'_> {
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
                let is_whole = |part: &Part| {
                    part.subtask.formula.is_none() && part.subtask.scoring == Scoring::Min
                };
                if !parts.iter().all(is_whole) {
                    return Err(self.unsupported(secret));
                }
                let least = parts.iter().map(|part| part.subtask.points).fold(f64::MAX, f64::min);
                vec![Part::of(secret, least)]
            }
        };
        let total = plan.points();
        if let Some(most) = max_score(secret)?.filter(|most| total > most + 1e-6) {
            let message = msg!("icpc-points-exceed", total, most);
            return Err(self.refusal(secret, message));
        }
        self.add_requirements(&mut plan.parts, secret, &groups)?;
        Ok(plan)
    }

    /// `parts` stand for `groups`, or one stands for the whole of `secret`.
    fn add_requirements(
        &self,
        parts: &mut [Part],
        secret: &Group,
        groups: &[&Group],
    ) -> Result<()> {
        let is_whole = parts[0].path == secret.path;
        for (index, group) in groups.iter().chain([&secret]).enumerate() {
            let is_secret = index == groups.len();
            let affected =
                if is_whole || is_secret { &mut *parts } else { &mut parts[index..=index] };
            for name in optional_words(setting(group, "require_pass", "require_pass"))? {
                let is_named =
                    |other: &&Group| other.path == name || other.path == format!("secret/{name}");
                match groups[..index].iter().position(is_named) {
                    None if name == "sample" => {
                        affected.iter_mut().for_each(|part| part.subtask.needs_samples = true)
                    }
                    Some(_) if is_whole => {}
                    Some(at) if !is_secret && aggregation(groups[at])? != Aggregation::Sum => {
                        affected[0].subtask.needs.push(at)
                    }
                    _ => return Err(self.refusal(group, msg!("icpc-require-bad", name))),
                }
            }
        }
        Ok(())
    }

    fn scored<'g>(&self, group: &'g Group) -> Result<Part<'g>> {
        let points = max_score(group)?
            .ok_or_else(|| self.refusal(group, msg!("icpc-unbounded", key = "max_score: 100")))?;
        let mut part = Part::of(group, points);
        let how = aggregation(group)?;
        let can_award = self.draft.has_judging_program();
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
