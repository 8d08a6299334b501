//! Holds the declared bounds to what the validators saw: each must be checked, and reached.

use std::collections::BTreeMap;

use super::Verifier;
use crate::engine::validate::reported::Reported;
use crate::model::problem::MANIFEST;
use crate::model::{Bound, Subtask, msg};

impl Verifier<'_> {
    /// `reports` has, for each group, what was seen in each of its tests. `are_given_bounds` says
    /// whether some validator reads the bounds from Agon.
    pub fn check_bounds(&self, reports: &[Vec<&Reported>], are_given_bounds: bool) {
        let all = || reports.iter().flatten();
        let is_silent = all().all(|report| report.ranges.is_empty() && report.limits.is_empty());
        // A name that starts with `_` may be a constant, which no input holds.
        let is_variable = |bound: &&Bound| !is_silent || !bound.name.starts_with('_');
        let (seen, unseen): (Vec<_>, Vec<_>) = (self.problem.bounds.iter().filter(is_variable))
            .partition(|bound| all().any(|report| report.vouches_for(bound).is_some()));
        if is_silent && are_given_bounds && !unseen.is_empty() {
            let names: Vec<_> = unseen.iter().map(|bound| bound.name.as_str()).collect();
            self.note(msg!("note-bounds-unreported", names = names.join(", ")));
        } else {
            for Bound { name, .. } in unseen {
                self.find(self.validator_file(), &msg!("bound-not-checked", name));
            }
        }
        for (position, group) in self.suite.groups.iter().enumerate().skip(1) {
            let counts = |(other, _): &(&Subtask, _)| {
                other.name == group.name || group.needs.contains(&other.name)
            };
            let counted = self.suite.groups.iter().zip(reports).filter(counts);
            let counted: Vec<_> = counted.flat_map(|(_, reports)| reports).copied().collect();
            for bound in
                group.bounds.iter().filter(|own| seen.iter().any(|one| one.name == own.name))
            {
                if reports[position].iter().any(|report| report.vouches_for(bound) == Some(false)) {
                    let Bound { name, min, max } = bound;
                    let message =
                        msg!("bound-checked-loosely", subtask = group.name, name, min, max);
                    self.find(self.validator_file(), &message);
                } else {
                    self.check_reach(group, bound, &counted);
                }
            }
        }
        self.note_unreached_limits(all().copied());
    }

    pub fn validator_file(&self) -> &str {
        self.problem.validators.first().map_or(MANIFEST, |call| &call.file)
    }

    fn check_reach(&self, group: &Subtask, bound: &Bound, reports: &[&Reported]) {
        let (subtask, name) = (&group.name, &bound.name);
        if reports.iter().all(|report| report.vouches_for(bound).is_none()) {
            return;
        }
        let values = || reports.iter().flat_map(|report| report.values_of(name));
        let is_exact = reports.iter().any(|report| report.has_range_of(name));
        // A subtask that it needs may have wider bounds, and so values beyond an end.
        let with_nearest = |end: i64| (end, values().min_by_key(|value| value.abs_diff(end)));
        let mut ends = vec![with_nearest(bound.max)];
        // No test can be both as small as a sum allows and of any use.
        ends.extend((!name.starts_with("sum_")).then(|| with_nearest(bound.min)));
        for (end, nearest) in ends.into_iter().filter(|(end, nearest)| Some(*end) != *nearest) {
            let nearest = nearest
                .filter(|_| is_exact)
                .map_or("unknown".to_owned(), |value| value.to_string());
            self.find(MANIFEST, &msg!("bound-not-reached", subtask, name, end, nearest));
        }
    }

    /// Of the variables that have no bound in `problem.toml`.
    fn note_unreached_limits<'r>(&self, reports: impl Iterator<Item = &'r Reported>) {
        let mut is_reached = BTreeMap::<&str, bool>::new();
        for limit in reports.flat_map(|report| &report.limits) {
            *is_reached.entry(&limit.name).or_default() |= limit.is_reached[1];
        }
        let is_declared = |name: &str| self.problem.bounds.iter().any(|bound| bound.name == name);
        is_reached.retain(|name, is_reached| !*is_reached && !is_declared(name));
        if !is_reached.is_empty() {
            let names: Vec<_> = is_reached.into_keys().take(20).collect();
            self.note(msg!("note-limits-unreached", names = names.join(", ")));
        }
    }
}
