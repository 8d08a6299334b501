//! Legacy scoring: a tree of groups, each with a grader, laid flat as subtasks whose scores add up.
//!
//! A group that adds up its children whatever their verdicts is split into them. Any other becomes
//! one subtask, with a formula where `min` and `sum` cannot say it. What is left is refused.

use super::Reader;
use super::data::{Group, Item};
use super::metadata::words;
use super::plan::{Part, Plan};
use crate::model::score::rounded;
use crate::model::{
    Accepts, Call, Formula, FormulaStep, Points, Result, Rule, Scoring, Verdict, msg,
};

const IGNORE_SAMPLE: &str = "ignore_sample";

struct Grading {
    step: FormulaStep,
    runs_on: bool,
    accepted: f64,
    rejected: f64,
    ignores_sample: bool,
}

impl Grading {
    fn of(group: &Group) -> Result<Self> {
        let get = |key| group.settings.get(key);
        let choice = |key, no, yes| {
            get(key).map_or(Ok(false), |value| value.choice(&[(no, false), (yes, true)]))
        };
        let flags = get("grader_flags").map_or(Ok(Vec::new()), words)?;
        let rule =
            Rule::parse(flags.iter().map(String::as_str).filter(|flag| *flag != IGNORE_SAMPLE));
        let is_custom = choice("grading", "default", "custom")?;
        let step = match (rule, get("grader_flags")) {
            _ if is_custom => FormulaStep::Program(Call::new(String::new(), flags.clone())),
            (None, Some(value)) => {
                return Err(value.error(msg!(
                    "value-unknown",
                    key = value.key,
                    value = flags.join(" ")
                )));
            }
            (rule, _) => FormulaStep::Combine(rule.unwrap_or_default()),
        };
        Ok(Self {
            step,
            runs_on: choice("on_reject", "break", "continue")?,
            accepted: get("accept_score").map_or(Ok(1.0), |score| score.number())?,
            rejected: get("reject_score").map_or(Ok(0.0), |score| score.number())?,
            ignores_sample: !is_custom
                && group.path.is_empty()
                && flags.iter().any(|flag| flag == IGNORE_SAMPLE),
        })
    }

    fn rule(&self) -> Option<Rule> {
        if let FormulaStep::Combine(rule) = self.step { Some(rule) } else { None }
    }
}

/// Whether it is accepted exactly when all its tests are.
fn is_strict(group: &Group) -> Result<bool> {
    let accepts = Grading::of(group)?.rule().map(|rule| rule.accepts);
    let is_own = accepts == Some(Accepts::IfAll)
        || (accepts == Some(Accepts::IfAny) && group.items.len() == 1);
    group.groups().try_fold(is_own, |all, inner| Ok(all && is_strict(inner)?))
}

fn always_accepts(group: &Group) -> Result<bool> {
    Ok(Grading::of(group)?.rule().is_some_and(|rule| rule.accepts == Accepts::Always))
}

/// Its score when every test is accepted, under default graders.
fn full_score(group: &Group) -> Result<f64> {
    let grading = Grading::of(group)?;
    let mark = |item: &Item| match item {
        Item::Case(_) => Ok((Verdict::Ac, grading.accepted)),
        Item::Group(inner) => Ok((Verdict::Ac, full_score(inner)?)),
    };
    let marks = group.items.iter().map(mark).collect::<Result<Vec<_>>>()?;
    Ok(rounded(grading.rule().unwrap_or_default().apply(&marks).1))
}

impl Reader<'_> {
    pub(super) fn plan_pass_fail<'g>(&self, data: &'g Group) -> Result<Plan<'g>> {
        if !is_strict(data)? {
            return Err(self.refusal(data, msg!("icpc-pass-fail-graded")));
        }
        let ignores_sample = Grading::of(data)?.ignores_sample;
        let parts =
            data.child("secret").filter(|_| ignores_sample).map(|secret| Part::of(secret, 100.0));
        Ok(Plan { parts: parts.into_iter().collect(), accepts_zero: false })
    }

    pub(super) fn plan_by_graders<'g>(&mut self, data: &'g Group) -> Result<Plan<'g>> {
        let mut plan = Plan::default();
        let root = Grading::of(data)?;
        let unsupported = self.refusal(data, msg!("icpc-scoring-unsupported"));
        let (Some(rule), Some(secret)) = (root.rule(), data.child("secret")) else {
            return Err(unsupported);
        };
        match data.child("sample").filter(|_| !(root.ignores_sample && root.runs_on)) {
            None => self.split(secret, &[data], &mut plan.parts)?,
            Some(sample) => {
                let needs_all = rule.accepts == Accepts::IfAll;
                let is_gate = (needs_all || !root.runs_on) && !always_accepts(sample)?;
                let mut own = Vec::new();
                if !root.ignores_sample {
                    self.split(sample, &[], &mut own)?;
                    own.retain(|part| part.subtask.points > 0.0);
                }
                // The samples' points are lost with the secret tests' verdict.
                let is_hostage = needs_all && !own.is_empty() && !always_accepts(secret)?;
                let adds = root.ignores_sample
                    || rule.points == Points::Sum
                    || (rule.points == Points::Max && own.is_empty());
                if (is_hostage || !adds)
                    && !root.ignores_sample
                    && !self.metadata.validator_scores
                    && is_strict(data)?
                {
                    let mut part = Part::of(secret, full_score(data)?);
                    part.subtask.needs_samples = true;
                    return Ok(Plan { parts: vec![part], accepts_zero: false });
                } else if is_hostage || !adds || own.len() > 1 || (is_gate && !is_strict(sample)?) {
                    return Err(unsupported);
                }
                plan.parts = own;
                self.split(secret, &[], &mut plan.parts)?;
                let gated = |part: &&mut Part| is_gate && (needs_all || part.path != "sample");
                plan.parts
                    .iter_mut()
                    .filter(gated)
                    .for_each(|part| part.subtask.needs_samples = true);
            }
        }
        let mut formulas = plan.parts.iter().flat_map(|part| &part.subtask.formula);
        if formulas.any(|formula| formula.programs().next().is_some()) {
            let missing = || self.package.error("graders", msg!("icpc-grader-missing"));
            self.draft.scorer = Some(self.only_program_in("graders")?.ok_or_else(missing)?);
        }
        plan.accepts_zero = plan
            .parts
            .iter()
            .any(|part| part.subtask.points == 0.0 || part.subtask.formula.is_some())
            || data.descendants().into_iter().any(|group| always_accepts(group).unwrap_or(false));
        Ok(plan)
    }

    /// Adds parts whose scores add up to the group's. `above` are groups that have just this score.
    fn split<'g>(
        &mut self,
        group: &'g Group,
        above: &[&Group],
        parts: &mut Vec<Part<'g>>,
    ) -> Result<()> {
        let grading = Grading::of(group)?;
        let inner = group.groups().collect::<Vec<_>>();
        let is_only_child = group.items.len() == 1;
        let adds_up = |rule: Rule| {
            is_only_child || (rule.points == Points::Sum && rule.accepts != Accepts::IfAll)
        };
        if inner.is_empty() || !grading.rule().is_some_and(adds_up) {
            parts.push(self.part(group, above)?);
            return Ok(());
        }
        let unsupported = self.refusal(group, msg!("icpc-scoring-unsupported"));
        let first = parts.len();
        let above = if is_only_child { [above, &[group]].concat() } else { Vec::new() };
        for (position, child) in inner.iter().enumerate() {
            let start = parts.len();
            self.split(child, &above, parts)?;
            if !grading.runs_on && position > 0 {
                if !is_strict(inner[position - 1])? {
                    return Err(unsupported);
                }
                parts[start..]
                    .iter_mut()
                    .for_each(|part| part.subtask.needs.extend((first..start).rev().take(1)));
            }
        }
        if inner.len() < group.items.len() {
            if !grading.runs_on || grading.rejected != 0.0 || self.metadata.validator_scores {
                return Err(unsupported);
            }
            let mut part = Part::of(group, 0.0);
            part.cases.retain(|case| {
                case.path.rsplit_once('/').is_some_and(|(folder, _)| folder == group.path)
            });
            part.subtask.points = grading.accepted * part.cases.len() as f64;
            part.subtask.scoring = Scoring::Sum;
            parts.push(part);
        }
        Ok(())
    }

    /// One subtask for a group, whose wrappers each hold one group and nothing else.
    fn part<'g>(&mut self, outer: &'g Group, above: &[&Group]) -> Result<Part<'g>> {
        let mut group = outer;
        let mut later = Vec::new();
        let mut ranged = [above, &[outer]].concat();
        while let [Item::Group(only)] = &group.items[..] {
            let step = Grading::of(group)?.step;
            if later.is_empty() && matches!(step, FormulaStep::Combine(_)) {
                ranged.push(only);
            }
            later.extend(
                (!later.is_empty() || matches!(step, FormulaStep::Program(_))).then_some(step),
            );
            group = only;
        }
        let Grading { step, runs_on, accepted, rejected, .. } = Grading::of(group)?;
        let is_leaf = group.groups().next().is_none();
        let rule = Grading::of(group)?.rule();
        let is_computable = !self.metadata.validator_scores && later.is_empty() && rule.is_some();
        let mut part = Part::of(
            outer,
            if is_computable { full_score(group)? } else { self.most(outer, &ranged)? },
        );
        let is_all_or_nothing = is_strict(group)?;
        let counts_each = later.is_empty() && rule.is_some_and(|rule| rule.points != Points::Min);
        if is_all_or_nothing && counts_each && outer.path.contains('/') && part.cases.len() > 1 {
            self.draft.notes.push(msg!("icpc-rejected-group"));
        }
        match rule.filter(|_| is_computable) {
            Some(_) if is_all_or_nothing => return Ok(part),
            Some(rule) if is_leaf && rejected == 0.0 && rule.points == Points::Min => {
                return Ok(part);
            }
            Some(rule) if is_leaf && rejected == 0.0 && runs_on && rule.points != Points::Max => {
                part.subtask.scoring = Scoring::Sum;
                return Ok(part);
            }
            _ => {}
        }
        // The least of the leasts is the least, and so it is with the most and the sum.
        let is_alike = |inner: &&Group| {
            Grading::of(inner).is_ok_and(|own| own.step == step && own.accepted == accepted)
        };
        let flattens = is_all_or_nothing
            && rule.is_some_and(|rule| rule.points != Points::Avg)
            && group.descendants().iter().all(is_alike);
        if !is_leaf && !flattens {
            return Err(self.refusal(group, msg!("icpc-scoring-unsupported")));
        }
        let steps = [step].into_iter().chain(later.into_iter().rev()).collect();
        part.subtask.formula = Some(Formula { steps, accepted, rejected, runs_on });
        Ok(part)
    }

    /// The top of the nearest `range` that one of these groups gives itself.
    fn most(&self, group: &Group, alike: &[&Group]) -> Result<f64> {
        let unbounded = || self.refusal(group, msg!("icpc-unbounded", key = "range: 0 100"));
        let range = alike
            .iter()
            .rev()
            .find_map(|group| group.settings.own("range"))
            .ok_or_else(unbounded)?;
        match words(range)?.iter().flat_map(|end| end.parse()).collect::<Vec<f64>>()[..] {
            [least, most] if least >= 0.0 && (least..1e15).contains(&most) => Ok(most),
            _ => Err(range.error(msg!("icpc-unbounded", key = "range: 0 100"))),
        }
    }
}
