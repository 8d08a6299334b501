//! An input that starts with its number of cases, and other inputs made of those cases.

use super::structure;
use super::trial::TrialRunner;
use crate::model::Result;

/// Each may cost a run of the validator.
const MOST_LINES: usize = 30;

pub struct Cases(Vec<String>);

impl Cases {
    /// `None` unless there seem to be several. They may still be the items of one list.
    pub fn guessed(runner: &TrialRunner, input: &str) -> Result<Option<Self>> {
        Ok(Self::like(&structure::examples(runner)?, input))
    }

    fn like(examples: &[String], input: &str) -> Option<Self> {
        let (count, _) = split_count(input)?;
        let ranges = structure::cases(examples, input)?;
        let ranges =
            Some(ranges).filter(|all| count > 1 && all.len() == count && all[0].start == 1)?;
        let lines: Vec<_> = input.lines().collect();
        let cases = ranges.into_iter().map(|range| Some(lines.get(range)?.join("\n") + "\n"));
        cases.collect::<Option<_>>().map(Self)
    }

    /// For a short input, the validator tells where each case ends: at the first line with which it
    /// is a valid input alone.
    pub fn validated(runner: &TrialRunner, input: &str) -> Result<Option<Self>> {
        let Some((count, body)) = split_count(input).filter(|_| runner.can_validate()) else {
            return Ok(None);
        };
        let lines = body.lines().count();
        if lines > MOST_LINES {
            return Self::guessed(runner, input);
        } else if !(2..=lines).contains(&count) {
            return Ok(None);
        }
        let mut cases: Vec<String> = Vec::new();
        let mut case = String::new();
        for line in body.lines() {
            case += &format!("{line}\n");
            // A validator may not insist on the empty line of an empty list.
            if let Some(last) = cases.last_mut().filter(|_| case.trim().is_empty()) {
                *last += &std::mem::take(&mut case);
                continue;
            }
            if runner.validate(&format!("1\n{case}"))?.is_some() {
                cases.push(std::mem::take(&mut case));
            }
        }
        Ok((cases.len() == count && case.is_empty()).then_some(Self(cases)))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The input that has the cases at these positions.
    pub fn input_of(&self, positions: &[usize]) -> String {
        let cases: String = positions.iter().map(|&at| self.0[at].as_str()).collect();
        format!("{}\n{cases}", positions.len())
    }

    /// Another input of the problem's, with these cases after its own.
    pub fn after(&self, other: &str) -> Option<String> {
        let (count, body) = split_count(other).filter(|(_, body)| body.ends_with('\n'))?;
        Some(format!("{}\n{body}{}", count.checked_add(self.count())?, self.0.concat()))
    }
}

fn split_count(input: &str) -> Option<(usize, &str)> {
    let (first, body) = input.split_once('\n')?;
    Some((first.trim().parse().ok()?, body))
}
