//! Simplifies the values that a kit generator drew. The generator turns any values into an input of
//! the right form, so this needs to know nothing about the form.

use std::ops::Range;

use crate::model::Result;

/// How many places are tried for the draws that a lower count no longer needs.
const PLACES: usize = 12;
/// As in the kits. So many values fit in one variable of the environment.
const MOST_DRAWS: usize = 4000;

/// One call of the kit's `range`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub value: i128,
    /// The value of its range that is nearest to zero.
    pub simplest: i128,
}

/// What a generator reported on its standard error. Empty if it does not use the kit.
pub fn recorded(errors: &str) -> Vec<Choice> {
    let choice = |line: &str| {
        // The generator's own text may come before it on the line.
        let numbers = line.split_once("agon-choice ")?.1.split(' ');
        let numbers: Vec<i64> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [low, high, value] = numbers[..] else { return None };
        Some(Choice { value: value.into(), simplest: 0.max(low).min(high).into() })
    };
    errors.lines().filter_map(choice).take(MOST_DRAWS).collect()
}

/// The value of `AGON_CHOICES` that has a generator draw these values.
pub fn replaying(values: &[i128]) -> String {
    values.iter().fold("replay".to_owned(), |text, value| text + " " + &value.to_string())
}

pub enum Replayed {
    /// The input is the new best.
    Better(Vec<Choice>),
    /// With how many values the generator drew, unless it failed.
    NoBetter(Option<usize>),
}

pub trait Replay {
    fn replay(&mut self, values: &[i128]) -> Result<Replayed>;
    fn can_go_on(&self) -> bool;
}

/// The first `kept` choices are lowered, but never deleted.
pub fn simplify(choices: Vec<Choice>, kept: usize, generator: &mut impl Replay) -> Result<()> {
    let mut search = Search { choices, kept, generator };
    loop {
        let before = search.choices.clone();
        // Counts are drawn before what they count, so the large cuts come first.
        let mut at = 0;
        while at < search.choices.len() && search.generator.can_go_on() {
            at += usize::from(!search.lower(at)?);
        }
        for length in [8, 4, 3, 2, 1] {
            search.delete_runs(length)?;
        }
        if search.choices == before || !search.generator.can_go_on() {
            return Ok(());
        }
    }
}

struct Search<'g, G> {
    choices: Vec<Choice>,
    kept: usize,
    generator: &'g mut G,
}

impl<G: Replay> Search<'_, G> {
    /// Whether it helped.
    fn lower(&mut self, at: usize) -> Result<bool> {
        let Choice { value, simplest } = self.choices[at];
        let distance = value - simplest;
        let mut steps = vec![distance, distance - distance.signum(), distance / 2, distance / 4];
        steps.push(distance.signum());
        steps.retain(|&step| step != 0);
        steps.dedup();
        let (first, total) = (self.kept.max(at + 1), self.choices.len());
        for step in steps {
            let drawn = match self.attempt(Some((at, value - step)), 0..0)? {
                Replayed::Better(_) => return Ok(true),
                Replayed::NoBetter(Some(drawn)) if (first..total).contains(&drawn) => drawn,
                Replayed::NoBetter(_) => continue,
            };
            // It is a count, and its last items were dropped. Keep just those, or drop others.
            let lost = total - drawn;
            let from_front = (first..drawn).step_by(lost).take(PLACES);
            let from_back = (first..=drawn).rev().step_by(lost).skip(1).take(PLACES);
            let others =
                from_front.chain(from_back).map(|start| (value - step, start..start + lost));
            for (count, deleted) in [(step, first..drawn)].into_iter().chain(others) {
                if let Replayed::Better(_) = self.attempt(Some((at, count)), deleted)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// For lists that have no count, and end by chance.
    fn delete_runs(&mut self, length: usize) -> Result<()> {
        let mut start = self.kept;
        while start + length <= self.choices.len() && self.generator.can_go_on() {
            if let Replayed::NoBetter(_) = self.attempt(None, start..start + length)? {
                start += length.div_ceil(2);
            }
        }
        Ok(())
    }

    fn attempt(
        &mut self,
        change: Option<(usize, i128)>,
        deleted: Range<usize>,
    ) -> Result<Replayed> {
        if !self.generator.can_go_on() {
            return Ok(Replayed::NoBetter(None));
        }
        let mut values: Vec<_> = self.choices.iter().map(|choice| choice.value).collect();
        if let Some((at, value)) = change {
            values[at] = value;
        }
        values.drain(deleted);
        let replayed = self.generator.replay(&values)?;
        if let Replayed::Better(choices) = &replayed {
            self.choices.clone_from(choices);
        }
        Ok(replayed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Draw<'d> = &'d mut dyn FnMut(i128, i128) -> i128;

    /// A generator of numbers, with a solution that fails on some of its inputs.
    struct Model {
        generate: fn(Draw) -> Vec<i128>,
        fails: fn(&[i128]) -> bool,
        best: Vec<i128>,
        runs: usize,
    }

    impl Model {
        fn run(
            &self,
            mut next: impl FnMut(i128, i128) -> Option<i128>,
        ) -> (Vec<i128>, Vec<Choice>) {
            let mut choices = Vec::new();
            let input = (self.generate)(&mut |low, high| {
                let simplest = 0.clamp(low, high);
                let value =
                    next(low, high).filter(|n| (low..=high).contains(n)).unwrap_or(simplest);
                choices.push(Choice { value, simplest });
                value
            });
            (input, choices)
        }
    }

    impl Replay for Model {
        fn replay(&mut self, values: &[i128]) -> Result<Replayed> {
            self.runs += 1;
            let mut values = values.iter().copied();
            let (input, choices) = self.run(|_, _| values.next());
            let size = |input: &[i128]| (input.len(), input.iter().map(|n| n.abs()).sum::<i128>());
            if !(self.fails)(&input) || size(&input) >= size(&self.best) {
                return Ok(Replayed::NoBetter(Some(choices.len())));
            }
            self.best = input;
            Ok(Replayed::Better(choices))
        }

        fn can_go_on(&self) -> bool {
            self.runs < 600
        }
    }

    /// From each of 20 random failing inputs of over 100 numbers.
    fn simplest(generate: fn(Draw) -> Vec<i128>, fails: fn(&[i128]) -> bool) -> Vec<Vec<i128>> {
        let from = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut model = Model { generate, fails, best: Vec::new(), runs: 0 };
            let (input, choices) = model.run(|low, high| Some(rng.i128(low..=high)));
            model.best = Some(input).filter(|input| input.len() > 100 && fails(input))?;
            simplify(choices, 0, &mut model).unwrap();
            Some(model.best)
        };
        (0..).filter_map(from).take(20).collect()
    }

    fn list(draw: Draw, longest: i128) -> Vec<i128> {
        let n = draw(1, longest);
        [n].into_iter().chain((0..n).map(|_| draw(-500, 50))).collect()
    }

    #[test]
    fn a_list_keeps_only_the_item_that_matters() {
        for input in simplest(|draw| list(draw, 300), |input| input.contains(&-77)) {
            assert_eq!(input, [1, -77]);
        }
    }

    #[test]
    fn cases_of_different_lengths_are_dropped() {
        let cases = |draw: Draw| {
            let t = draw(1, 24);
            [t].into_iter().chain((0..t).flat_map(|_| list(draw, 20))).collect()
        };
        for input in simplest(cases, |input| input.contains(&-77)) {
            assert_eq!(input, [1, 1, -77]);
        }
    }

    #[test]
    fn edges_are_dropped_whole_though_their_count_is_not_next_to_them() {
        let graph = |draw: Draw| {
            let (m, n) = (draw(1, 100), draw(2, 30));
            [n, m]
                .into_iter()
                .chain((0..m).flat_map(|_| [draw(1, n), draw(1, n), draw(-99, -1)]))
                .collect()
        };
        for input in simplest(graph, |input| input.contains(&-77)) {
            assert_eq!(input, [2, 1, 1, 1, -77]);
        }
    }

    #[test]
    fn only_the_kits_lines_are_choices() {
        let errors = "debug\nn=agon-choice -9 -2 -5\nagon-choice 1\nagon-choice -3 8 8\n";
        let choices = [Choice { value: -5, simplest: -2 }, Choice { value: 8, simplest: 0 }];
        assert_eq!(recorded(errors), choices);
        assert_eq!(replaying(&[-5, 8]), "replay -5 8");
    }
}
