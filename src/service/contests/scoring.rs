//! From attempts to a ranking. It is a pure function, and knows no clock, user or record.
//!
//! | rules | score | order |
//! | --- | --- | --- |
//! | IOI, homework | each subtask's best, added up | score |
//! | ICPC | problems solved | score, then penalty, then the minute of the last solve |

use std::cmp::Reverse;

use agon_judge::Verdict;

use crate::record::contests::Rules;

const PENALTY_MINUTES: i64 = 20;

#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub contestant: usize,
    pub problem: usize,
    /// Seconds since the contestant began.
    pub elapsed: i64,
    pub is_late: bool,
    /// With each subtask's score. `None` while it is not judged, or not shown.
    pub result: Option<(Verdict, &'a [f64])>,
}

pub struct Place {
    pub contestant: usize,
    /// From 1. Those who tie share it.
    pub rank: usize,
    pub cells: Vec<Cell>,
}

/// One contestant's results on one problem.
#[derive(Clone, Default)]
pub struct Cell {
    /// Judged ones. Under ICPC rules, only those that cost a penalty or solve it.
    pub attempts: u32,
    pub pending: u32,
    /// Under ICPC rules, when it was solved.
    pub minute: Option<i64>,
    /// Whether any attempt came after the deadline.
    pub is_late: bool,
    /// Each subtask's best.
    in_time: Vec<f64>,
    with_late: Vec<f64>,
}

/// Best first. A contestant's attempts must come in the order in which they were made.
pub fn rank<'a>(
    rules: Rules,
    (contestants, problems): (usize, usize),
    attempts: impl IntoIterator<Item = Attempt<'a>>,
) -> Vec<Place> {
    let empty = |contestant| Place { contestant, rank: 0, cells: vec![Cell::default(); problems] };
    let mut places: Vec<_> = (0..contestants).map(empty).collect();
    for attempt in attempts {
        places[attempt.contestant].cells[attempt.problem].add(rules, attempt);
    }
    places.sort_by_cached_key(Place::order);
    let mut ahead = 0;
    for tied in places.chunk_by_mut(|one, next| one.order() == next.order()) {
        tied.iter_mut().for_each(|place| place.rank = ahead + 1);
        ahead += tied.len();
    }
    places
}

impl Place {
    pub fn score(&self) -> f64 {
        self.cells.iter().map(Cell::score).sum()
    }

    pub fn score_with_late(&self) -> f64 {
        self.cells.iter().map(Cell::score_with_late).sum()
    }

    /// In minutes.
    pub fn penalty(&self) -> i64 {
        let cost =
            |cell: &Cell| Some(cell.minute? + PENALTY_MINUTES * i64::from(cell.attempts - 1));
        self.cells.iter().filter_map(cost).sum()
    }

    /// Scores are compared as they are shown, so that the order of a sum decides no tie.
    fn order(&self) -> (Reverse<i64>, i64, Option<i64>) {
        let last_solve = self.cells.iter().filter_map(|cell| cell.minute).max();
        (Reverse((self.score() * 100.0).round() as i64), self.penalty(), last_solve)
    }
}

impl Cell {
    pub fn score(&self) -> f64 {
        if self.minute.is_some() { 1.0 } else { total(&self.in_time) }
    }

    pub fn score_with_late(&self) -> f64 {
        total(&self.with_late)
    }

    fn add(&mut self, rules: Rules, Attempt { elapsed, is_late, result, .. }: Attempt) {
        if self.minute.is_some() {
            return;
        }
        self.is_late |= is_late;
        match (rules, result) {
            (_, None | Some((Verdict::Je, _))) => self.pending += 1,
            (Rules::Icpc, Some((Verdict::Ce, _))) => {}
            (Rules::Icpc, Some((verdict, _))) => {
                self.attempts += 1;
                self.minute = (verdict == Verdict::Ac).then_some(elapsed / 60);
            }
            (Rules::Ioi | Rules::Homework, Some((_, subtasks))) => {
                self.attempts += 1;
                keep_best(&mut self.with_late, subtasks);
                if !is_late {
                    keep_best(&mut self.in_time, subtasks);
                }
            }
        }
    }
}

fn keep_best(best: &mut Vec<f64>, scores: &[f64]) {
    best.resize(best.len().max(scores.len()), 0.0);
    best.iter_mut().zip(scores).for_each(|(best, score)| *best = best.max(*score));
}

/// To two decimals, so that a row's total is the sum of what its cells show.
fn total(subtasks: &[f64]) -> f64 {
    (subtasks.iter().sum::<f64>() * 100.0).round() / 100.0
}

#[cfg(test)]
mod tests {
    use Verdict::{Ac, Ce, Je, Tle, Wa};

    use super::*;

    /// A contestant, a problem, the second, and the verdict.
    fn icpc(attempts: &[(usize, usize, i64, Verdict)]) -> Vec<(usize, usize, f64, i64)> {
        let attempts = attempts.iter().map(|&(contestant, problem, elapsed, verdict)| Attempt {
            contestant,
            problem,
            elapsed,
            is_late: false,
            result: Some((verdict, &[])),
        });
        let row = |place: &Place| (place.rank, place.contestant, place.score(), place.penalty());
        rank(Rules::Icpc, (3, 2), attempts).iter().map(row).collect()
    }

    fn scored(contestant: usize, is_late: bool, subtasks: &[f64]) -> Attempt<'_> {
        Attempt { contestant, problem: 0, elapsed: 0, is_late, result: Some((Wa, subtasks)) }
    }

    #[test]
    fn only_rejections_before_the_first_acceptance_cost_a_penalty() {
        let tries = [(0, Ce), (10, Wa), (20, Je), (30, Tle), (119, Ac), (200, Wa), (300, Ac)];
        let mut attempts = Vec::from(tries.map(|(second, verdict)| (1, 0, second, verdict)));
        attempts.extend([(1, 1, 5, Wa), (2, 0, 5, Wa)]);
        assert_eq!(icpc(&attempts), [(1, 1, 1.0, 41), (2, 0, 0.0, 0), (2, 2, 0.0, 0)]);
    }

    #[test]
    fn equal_penalties_go_by_the_minute_of_the_last_solve() {
        let solves = [(0, 0, 60), (0, 1, 540), (1, 0, 240), (1, 1, 360), (2, 0, 299), (2, 1, 419)];
        let ranked = icpc(&solves.map(|(who, problem, second)| (who, problem, second, Ac)));
        assert_eq!(ranked, [(1, 1, 2.0, 10), (1, 2, 2.0, 10), (3, 0, 2.0, 10)]);
    }

    #[test]
    fn each_subtasks_best_counts_and_equal_totals_share_a_rank() {
        let attempts = [
            scored(0, false, &[0.1, 0.0]),
            scored(0, false, &[0.0, 0.2]),
            scored(1, false, &[0.3, 0.0]),
            Attempt { result: Some((Je, &[9.0])), ..scored(2, false, &[]) },
        ];
        let places = rank(Rules::Ioi, (3, 1), attempts);
        let rows = places.iter().map(|place| (place.rank, place.score(), place.cells[0].pending));
        assert_eq!(Vec::from_iter(rows), [(1, 0.3, 0), (1, 0.3, 0), (3, 0.0, 1)]);
    }

    #[test]
    fn late_work_is_marked_and_scored_apart() {
        let attempts = [scored(0, false, &[30.0, 0.0]), scored(0, true, &[0.0, 70.0])];
        let place = &rank(Rules::Homework, (1, 1), attempts)[0];
        assert_eq!((place.score(), place.score_with_late()), (30.0, 100.0));
        assert!(place.cells[0].is_late);
    }
}
