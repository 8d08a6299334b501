//! Scoring, and which tests are worth running. Pure functions of the groups and the results.

use super::{Scoring, Subtask, SubtaskResult, TestResult, Verdict};

/// Knows which tests can no longer change any score.
///
/// A test is needed unless an *earlier* test has settled every group that holds it. Failures may be
/// recorded in any order, so the answer in the end is the one that running in order would give.
pub struct Needed {
    groups_of: Vec<Vec<usize>>,
    /// For each group, the groups that a zero in it settles.
    settles: Vec<Vec<usize>>,
    settled_at: Vec<usize>,
}

impl Needed {
    /// With `all`, nothing is ever settled.
    pub fn new(groups: &[Subtask], tests: usize, all: bool) -> Self {
        let mut groups_of = vec![Vec::new(); tests];
        let mut settles = vec![Vec::new(); groups.len()];
        for (index, group) in groups.iter().enumerate() {
            group.tests.iter().for_each(|&test| groups_of[test].push(index));
            let is_settled = |&other: &usize| {
                if other == index {
                    group.scoring == Scoring::Min
                } else {
                    groups[other].needs.contains(&group.name)
                }
            };
            settles[index].extend((0..groups.len()).filter(|other| !all && is_settled(other)));
        }
        Self { groups_of, settles, settled_at: vec![usize::MAX; groups.len()] }
    }

    pub fn contains(&self, test: usize) -> bool {
        self.groups_of[test].iter().any(|&group| test <= self.settled_at[group])
    }

    pub fn record_zero(&mut self, test: usize) {
        for &settled in self.groups_of[test].iter().flat_map(|&group| &self.settles[group]) {
            self.settled_at[settled] = self.settled_at[settled].min(test);
        }
    }
}

/// One result for each group after the samples.
pub fn subtasks(groups: &[Subtask], results: &[TestResult]) -> Vec<SubtaskResult> {
    let own = |group: &Subtask| group.tests.iter().map(|&test| &results[test]).collect::<Vec<_>>();
    let worst = |group: &Subtask| own(group).iter().map(|test| test.share).fold(1.0, f64::min);
    let failure = |group: &Subtask| {
        own(group).iter().map(|test| test.verdict).find(|verdict| verdict.is_failure())
    };
    let result = |group: &Subtask| {
        let needed = || groups.iter().filter(|other| group.needs.contains(&other.name));
        let share = match group.scoring {
            Scoring::Min => worst(group),
            Scoring::Sum => {
                own(group).iter().map(|test| test.share).sum::<f64>() / group.tests.len() as f64
            }
        };
        let blocker = needed().find_map(|other| Some((other.name.clone(), failure(other)?)));
        let was_cut_short = own(group).iter().any(|test| test.verdict == Verdict::Skipped);
        SubtaskResult {
            name: group.name.clone(),
            score: rounded(group.points * needed().map(worst).fold(share, f64::min)),
            max_score: rounded(group.points),
            verdict: match (failure(group), &blocker) {
                (Some(verdict), _) => verdict,
                _ if was_cut_short => Verdict::Skipped,
                (None, Some((_, verdict))) => *verdict,
                (None, None) => Verdict::Ac,
            },
            blocked_by: blocker.map(|(name, _)| name),
            tests: group.tests.clone(),
        }
    };
    groups.iter().skip(1).map(result).collect()
}

pub fn total(subtasks: &[SubtaskResult]) -> f64 {
    rounded(subtasks.iter().map(|subtask| subtask.score).sum())
}

/// To four places, which hides the error of adding thirds.
pub fn rounded(points: f64) -> f64 {
    (points * 1e4).round() / 1e4 + 0.0
}

/// The overall verdict of a submission that compiled.
pub fn first_failure(tests: &[TestResult], subtasks: &[SubtaskResult]) -> Verdict {
    let verdicts = tests.iter().map(|test| test.verdict);
    let mut verdicts = verdicts.chain(subtasks.iter().map(|subtask| subtask.verdict));
    let has = |verdict| tests.iter().any(|test| test.verdict == verdict);
    let passing = if has(Verdict::Ran) && !has(Verdict::Ac) { Verdict::Ran } else { Verdict::Ac };
    verdicts.find(|verdict| verdict.is_failure()).unwrap_or(passing)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::model::blob::Blob;
    use crate::model::suite::Test;

    const TESTS: usize = 10;

    fn groups() -> impl Strategy<Value = Vec<Subtask>> {
        let group =
            (prop::collection::btree_set(0..TESTS, 1..5), any::<[bool; 5]>(), any::<bool>());
        prop::collection::vec(group, 2..5).prop_map(|raw| {
            let mut groups: Vec<Subtask> = Vec::new();
            for (tests, wanted, sums) in raw {
                let direct = groups.iter().zip(wanted).filter(|(_, wanted)| *wanted);
                let needs = direct
                    .flat_map(|(group, _)| group.needs.iter().chain([&group.name]).cloned())
                    .collect();
                let scoring = if sums { Scoring::Sum } else { Scoring::Min };
                groups.push(Subtask {
                    name: groups.len().to_string(),
                    points: 12.0,
                    needs,
                    scoring,
                    tests: tests.into_iter().collect(),
                    ..Subtask::default()
                });
            }
            groups
        })
    }

    fn skipped() -> TestResult {
        let input = Blob { digest: blake3::hash(b"").into(), size: 0 };
        TestResult::skipped(&Test::unanswered(String::new(), 1, input))
    }

    fn result(share: f64) -> TestResult {
        let verdict = if share == 1.0 {
            Verdict::Ac
        } else if share == 0.0 {
            Verdict::Wa
        } else {
            Verdict::Partial
        };
        let mut result = skipped();
        result.verdict = verdict;
        result.share = share;
        result
    }

    fn run(groups: &[Subtask], shares: &[f64], order: &[usize], all: bool) -> Vec<TestResult> {
        let mut needed = Needed::new(groups, TESTS, all);
        for &test in order {
            if needed.contains(test) && shares[test] == 0.0 {
                needed.record_zero(test);
            }
        }
        (0..TESTS)
            .map(|test| if needed.contains(test) { result(shares[test]) } else { skipped() })
            .collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn neither_skipping_nor_the_order_of_finishing_changes_a_score(
            groups in groups(),
            shares in prop::collection::vec(prop::sample::select(&[1.0, 1.0, 1.0, 0.5, 0.0][..]), TESTS),
            order in Just((0..TESTS).collect::<Vec<_>>()).prop_shuffle(),
        ) {
            let in_order: Vec<_> = (0..TESTS).collect();
            let scores = |results: &[TestResult]| subtasks(&groups, results).iter().map(|subtask| subtask.score).collect::<Vec<_>>();
            let verdicts = |results: &[TestResult]| results.iter().map(|test| test.verdict).collect::<Vec<_>>();
            let serial = run(&groups, &shares, &in_order, false);
            let shuffled = run(&groups, &shares, &order, false);
            prop_assert_eq!(verdicts(&serial), verdicts(&shuffled));
            prop_assert_eq!(scores(&serial), scores(&run(&groups, &shares, &in_order, true)));
            for subtask in subtasks(&groups, &serial) {
                prop_assert_eq!(subtask.verdict == Verdict::Ac, subtask.score == subtask.max_score);
            }
        }
    }

    #[test]
    fn a_needed_subtask_caps_the_share() {
        let group = |name: &str, tests: &[usize], scoring, needs: &[&str]| Subtask {
            name: name.to_owned(),
            points: 40.0,
            scoring,
            tests: tests.to_vec(),
            needs: needs.iter().map(|name| name.to_string()).collect(),
            ..Subtask::default()
        };
        let groups = [
            Subtask::default(),
            group("a", &[0, 1], Scoring::Sum, &[]),
            group("b", &[2], Scoring::Min, &["a"]),
        ];
        let scored = subtasks(&groups, &[result(1.0), result(0.5), result(1.0)]);
        assert_eq!(
            (scored[0].score, scored[1].score, scored[1].verdict),
            (30.0, 20.0, Verdict::Partial)
        );
    }
}
