//! Legacy scoring: a tree of groups, each with a grader, laid flat as subtasks whose scores add up.
//!
//! A group that adds up its children whatever their verdicts is split into them. Any other becomes
//! one subtask, with a formula where `min` and `sum` cannot say it. What is left is refused.

use super::Reader;
use super::data::{Group, Item};
use super::grader_trial::outcomes;
use super::metadata::{optional_words, unknown_value, words};
use super::plan::{Part, Plan};
use crate::load::Value;
use crate::model::score::rounded;
use crate::model::{
    Accepts, Call, Formula, FormulaStep, Points, Result, Rule, Scoring, Verdict, msg,
};
use crate::packages::paths::folder_of;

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
        let flags = optional_words(get("grader_flags"))?;
        let rule =
            Rule::parse(flags.iter().map(String::as_str).filter(|flag| *flag != IGNORE_SAMPLE));
        let is_custom = choice("grading", "default", "custom")?;
        let step = match (rule, get("grader_flags")) {
            _ if is_custom => FormulaStep::Program(Call::new(String::new(), flags.clone())),
            (None, Some(value)) => return Err(unknown_value(value, &flags.join(" "))),
            (rule, _) => FormulaStep::Combine(rule.unwrap_or_default()),
        };
        let has_ignore_flag = flags.iter().any(|flag| flag == IGNORE_SAMPLE);
        Ok(Self {
            step,
            runs_on: choice("on_reject", "break", "continue")?,
            accepted: get("accept_score").map_or(Ok(1.0), Value::number)?,
            rejected: get("reject_score").map_or(Ok(0.0), Value::number)?,
            ignores_sample: has_ignore_flag && !is_custom && group.path.is_empty(),
        })
    }

    fn rule(&self) -> Option<Rule> {
        if let FormulaStep::Combine(rule) = self.step { Some(rule) } else { None }
    }
}

/// Whether it is accepted exactly when all its tests are.
fn needs_every_test(group: &Group) -> Result<bool> {
    let accepts = Grading::of(group)?.rule().map(|rule| rule.accepts);
    let is_own = accepts == Some(Accepts::IfAll)
        || (accepts == Some(Accepts::IfAny) && group.items.len() == 1);
    group.groups().try_fold(is_own, |all, inner| Ok(all && needs_every_test(inner)?))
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

/// The plan in which these parts are all of `data`.
fn plan_of<'g>(data: &Group, parts: Vec<Part<'g>>) -> Plan<'g> {
    let may_earn_nothing =
        |part: &Part| part.subtask.points == 0.0 || part.subtask.formula.is_some();
    let accepts_zero = parts.iter().any(may_earn_nothing)
        || data.descendants().into_iter().any(|group| always_accepts(group).unwrap_or(false));
    Plan { parts, accepts_zero }
}

/// A chain of groups that each hold one group and nothing else, and the group at its end.
struct Chain<'g> {
    innermost: &'g Group,
    /// The steps that change its score on the way out, the outermost first.
    later_steps: Vec<FormulaStep>,
    /// The groups that have just the score of the outermost, itself first.
    same_score: Vec<&'g Group>,
}

impl<'g> Chain<'g> {
    fn of(outer: &'g Group) -> Result<Self> {
        let mut chain = Self { innermost: outer, later_steps: Vec::new(), same_score: vec![outer] };
        while let [Item::Group(only)] = &chain.innermost.items[..] {
            match Grading::of(chain.innermost)?.step {
                FormulaStep::Combine(_) if chain.later_steps.is_empty() => {
                    chain.same_score.push(only)
                }
                step => chain.later_steps.push(step),
            }
            chain.innermost = only;
        }
        Ok(chain)
    }
}

/// How a subtask can score the group without a formula, if it can.
fn simple_scoring(group: &Group) -> Result<Option<Scoring>> {
    let grading = Grading::of(group)?;
    if needs_every_test(group)? {
        return Ok(Some(Scoring::Min));
    } else if group.groups().next().is_some() || grading.rejected != 0.0 {
        return Ok(None);
    }
    Ok(match grading.rule().map(|rule| rule.points) {
        Some(Points::Min) => Some(Scoring::Min),
        Some(Points::Sum | Points::Avg) if grading.runs_on => Some(Scoring::Sum),
        _ => None,
    })
}

/// Whether grading all its tests as one group gives the same score. The least of the leasts is the
/// least, and so it is with the most and the sum.
fn can_flatten(group: &Group) -> Result<bool> {
    let outer = Grading::of(group)?;
    let is_alike = |inner: &&Group| {
        Grading::of(inner).is_ok_and(|own| own.step == outer.step && own.accepted == outer.accepted)
    };
    Ok(needs_every_test(group)?
        && outer.rule().is_some_and(|rule| rule.points != Points::Avg)
        && group.descendants().iter().all(is_alike))
}

impl Reader<'_> {
    pub(super) fn plan_pass_fail<'g>(&self, data: &'g Group) -> Result<Plan<'g>> {
        if !needs_every_test(data)? {
            return Err(self.refusal(data, msg!("icpc-pass-fail-graded")));
        }
        let ignores_sample = Grading::of(data)?.ignores_sample;
        let parts =
            data.child("secret").filter(|_| ignores_sample).map(|secret| Part::of(secret, 100.0));
        Ok(Plan { parts: parts.into_iter().collect(), accepts_zero: false })
    }

    pub(super) fn plan_by_graders<'g>(&mut self, data: &'g Group) -> Result<Plan<'g>> {
        let root = Grading::of(data)?;
        let Some(secret) = data.child("secret") else { return Err(self.unsupported(data)) };
        let plan = match (data.child("sample"), root.rule()) {
            (Some(sample), Some(rule)) if !(root.ignores_sample && root.runs_on) => {
                self.plan_with_samples(data, rule, sample, secret)?
            }
            _ => {
                let mut parts = Vec::new();
                self.split(secret, &[data], &mut parts)?;
                if let FormulaStep::Program(call) = &root.step
                    && !self.passes_secret_on(data, &call.args, &parts)?
                {
                    return Err(self.unsupported(data));
                }
                plan_of(data, parts)
            }
        };
        let mut formulas = plan.parts.iter().flat_map(|part| &part.subtask.formula);
        if formulas.any(|formula| formula.programs().next().is_some()) {
            let missing = || self.package.error("graders", msg!("icpc-grader-missing"));
            self.draft.scorer = Some(self.only_program_in("graders")?.ok_or_else(missing)?);
        }
        Ok(plan)
    }

    /// Whether the package's own grader at the top gives just the score of the secret tests.
    fn passes_secret_on(&mut self, data: &Group, args: &[String], parts: &[Part]) -> Result<bool> {
        let points: Vec<_> = parts.iter().map(|part| part.subtask.points).collect();
        let totals = outcomes(&points).into_iter().map(|scores| vec![scores.iter().sum()]);
        let totals: Vec<_> = totals.collect();
        let Some(sample) = data.child("sample") else {
            return self.grader_adds_up(args, "", &totals);
        };
        let is_worthless =
            args.iter().any(|flag| flag == IGNORE_SAMPLE) || Grading::of(sample)?.accepted == 0.0;
        Ok(is_worthless
            && Grading::of(data)?.runs_on
            && self.grader_adds_up(args, "AC 0\n", &totals)?
            && self.grader_adds_up(args, "WA 0\n", &totals)?)
    }

    /// Whether the package's own grader adds up this group's groups, each of which is all or nothing.
    fn sums_by_own_grader(&mut self, group: &Group, grading: &Grading) -> Result<bool> {
        let FormulaStep::Program(call) = &grading.step else { return Ok(false) };
        let mut points = Vec::new();
        for inner in group.groups() {
            points.extend(needs_every_test(inner)?.then_some(full_score(inner)?));
        }
        let is_plain = points.len() == group.items.len()
            && points.len() > 1
            && !self.metadata.validator_scores;
        Ok(is_plain && self.grader_adds_up(&call.args, "", &outcomes(&points))?)
    }

    /// For samples that earn points, or that must pass. `rule` is that of `data`.
    fn plan_with_samples<'g>(
        &mut self,
        data: &Group,
        rule: Rule,
        sample: &'g Group,
        secret: &'g Group,
    ) -> Result<Plan<'g>> {
        let root = Grading::of(data)?;
        let needs_all = rule.accepts == Accepts::IfAll;
        let samples_must_pass = (needs_all || !root.runs_on) && !always_accepts(sample)?;
        let mut parts = Vec::new();
        if !root.ignores_sample {
            self.split(sample, &[], &mut parts)?;
            parts.retain(|part| part.subtask.points > 0.0);
        }
        // A rejected secret test would take the samples' points with it.
        let samples_need_secret = needs_all && !parts.is_empty() && !always_accepts(secret)?;
        let adds_up = root.ignores_sample
            || rule.points == Points::Sum
            || (rule.points == Points::Max && parts.is_empty());
        let can_split = adds_up && !samples_need_secret;
        if !can_split && !self.metadata.validator_scores && needs_every_test(data)? {
            let mut part = Part::of(secret, full_score(data)?);
            part.subtask.needs_samples = true;
            return Ok(Plan { parts: vec![part], accepts_zero: false });
        } else if !can_split || parts.len() > 1 || (samples_must_pass && !needs_every_test(sample)?)
        {
            return Err(self.unsupported(data));
        }
        self.split(secret, &[], &mut parts)?;
        for part in &mut parts {
            part.subtask.needs_samples = samples_must_pass && (needs_all || part.path != "sample");
        }
        Ok(plan_of(data, parts))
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
        if inner.is_empty()
            || !(grading.rule().is_some_and(adds_up) || self.sums_by_own_grader(group, &grading)?)
        {
            parts.push(self.part(group, above)?);
            return Ok(());
        }
        let first = parts.len();
        let above = if is_only_child { [above, &[group]].concat() } else { Vec::new() };
        for (position, child) in inner.iter().enumerate() {
            let start = parts.len();
            self.split(child, &above, parts)?;
            if !grading.runs_on && position > 0 {
                if !needs_every_test(inner[position - 1])? {
                    return Err(self.unsupported(group));
                }
                let previous = (first..start).last();
                parts[start..].iter_mut().for_each(|part| part.subtask.needs.extend(previous));
            }
        }
        if inner.len() < group.items.len() {
            parts.push(self.ungrouped_cases(group, &grading)?);
        }
        Ok(())
    }

    /// One subtask for the cases that lie directly in a group, beside its groups.
    fn ungrouped_cases<'g>(&self, group: &'g Group, grading: &Grading) -> Result<Part<'g>> {
        if !grading.runs_on || grading.rejected != 0.0 || self.metadata.validator_scores {
            return Err(self.unsupported(group));
        }
        let mut part = Part::of(group, 0.0);
        part.cases.retain(|case| folder_of(&case.path) == group.path);
        part.subtask.points = grading.accepted * part.cases.len() as f64;
        part.subtask.scoring = Scoring::Sum;
        Ok(part)
    }

    /// One subtask for a whole group.
    fn part<'g>(&mut self, outer: &'g Group, above: &[&Group]) -> Result<Part<'g>> {
        let Chain { innermost: group, later_steps, same_score } = Chain::of(outer)?;
        let grading = Grading::of(group)?;
        let only_rule = grading.rule().filter(|_| later_steps.is_empty());
        let is_computable = only_rule.is_some() && !self.metadata.validator_scores;
        let points = if is_computable {
            full_score(group)?
        } else {
            self.top_of_range(outer, &[above, &same_score].concat())?
        };
        let mut part = Part::of(outer, points);
        let counts_each = only_rule.is_some_and(|rule| rule.points != Points::Min);
        if needs_every_test(group)?
            && counts_each
            && outer.path.contains('/')
            && part.cases.len() > 1
        {
            self.draft.notes.push(msg!("icpc-rejected-group"));
        }
        if is_computable && let Some(scoring) = simple_scoring(group)? {
            part.subtask.scoring = scoring;
        } else if group.groups().next().is_none() || can_flatten(group)? {
            let Grading { step, runs_on, accepted, rejected, .. } = grading;
            let steps = [step].into_iter().chain(later_steps.into_iter().rev()).collect();
            part.subtask.formula = Some(Formula { steps, accepted, rejected, runs_on });
        } else {
            return Err(self.unsupported(group));
        }
        Ok(part)
    }

    /// The top of the nearest `range` that one of these groups gives itself.
    fn top_of_range(&self, group: &Group, alike: &[&Group]) -> Result<f64> {
        let unbounded = || msg!("icpc-unbounded", key = "range: 0 100");
        let range = alike.iter().rev().find_map(|group| group.settings.own("range"));
        let range = range.ok_or_else(|| self.refusal(group, unbounded()))?;
        match words(range)?.iter().flat_map(|end| end.parse()).collect::<Vec<f64>>()[..] {
            [least, most] if least >= 0.0 && (least..1e15).contains(&most) => Ok(most),
            _ => Err(range.error(unbounded())),
        }
    }
}
