//! A subtask's `formula`: its score worked out from its tests' points, as ICPC graders do.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Call, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    /// The first gets a mark for each test, and each later one the mark of the step before.
    pub steps: Vec<FormulaStep>,
    /// The points of an accepted test to which the checker gave none.
    pub accepted: f64,
    pub rejected: f64,
    /// Whether the tests after a rejected one count.
    pub runs_on: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FormulaStep {
    Combine(Rule),
    Program(Call),
}

/// ICPC's default grader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    pub points: Points,
    pub accepts: Accepts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Points {
    #[default]
    Sum,
    Avg,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Accepts {
    #[default]
    IfAll,
    IfAny,
    Always,
}

/// A verdict, and points.
pub type Mark = (Verdict, f64);

const POINTS: [(&str, Points); 4] =
    [("sum", Points::Sum), ("avg", Points::Avg), ("min", Points::Min), ("max", Points::Max)];

impl Rule {
    /// `None` if a word is not one of the default grader's.
    pub fn parse<'w>(words: impl IntoIterator<Item = &'w str>) -> Option<Self> {
        let mut points = Points::Sum;
        let mut always = false;
        let mut any = false;
        for word in words {
            match word {
                "worst_error" | "first_error" | "no_errors" => always = false,
                "always_accept" => always = true,
                "accept_if_any_accepted" => any = true,
                _ => points = POINTS.iter().find(|(name, _)| *name == word)?.1,
            }
        }
        let accepts = match (always, any) {
            (true, _) => Accepts::Always,
            (false, true) => Accepts::IfAny,
            (false, false) => Accepts::IfAll,
        };
        Some(Self { points, accepts })
    }

    pub fn apply(self, marks: &[Mark]) -> Mark {
        let all = || marks.iter().map(|(_, points)| *points);
        let points = match self.points {
            Points::Sum => all().sum(),
            Points::Avg => all().sum::<f64>() / marks.len().max(1) as f64,
            Points::Min => all().reduce(f64::min).unwrap_or(0.0),
            Points::Max => all().reduce(f64::max).unwrap_or(0.0),
        };
        let verdicts = || marks.iter().map(|(verdict, _)| *verdict);
        let verdict = match self.accepts {
            Accepts::Always => Verdict::Ac,
            Accepts::IfAny if verdicts().any(|verdict| verdict == Verdict::Ac) => Verdict::Ac,
            _ => verdicts().find(|verdict| *verdict != Verdict::Ac).unwrap_or(Verdict::Ac),
        };
        (verdict, points)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let accepts = ["", " accept_if_any_accepted", " always_accept"][self.accepts as usize];
        write!(f, "{}{accepts}", POINTS[self.points as usize].0)
    }
}

impl Formula {
    pub fn programs(&self) -> impl Iterator<Item = &Call> {
        self.steps.iter().filter_map(|step| {
            if let FormulaStep::Program(call) = step { Some(call) } else { None }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_combines_marks_and_the_last_word_of_a_kind_wins() {
        let marks = [(Verdict::Ac, 4.0), (Verdict::Tle, 0.0), (Verdict::Ac, 2.0)];
        let apply =
            |words: &str| Rule::parse(words.split_whitespace()).map(|rule| rule.apply(&marks));
        assert_eq!(apply(""), Some((Verdict::Tle, 6.0)));
        assert_eq!(apply("min avg always_accept"), Some((Verdict::Ac, 2.0)));
        assert_eq!(apply("always_accept first_error max"), Some((Verdict::Tle, 4.0)));
        assert_eq!(apply("accept_if_any_accepted first_error min"), Some((Verdict::Ac, 0.0)));
        assert_eq!(apply("median"), None);
    }
}
