//! Lets the judge see and choose what a generator draws, so that it can simplify a failing input.

use crate::fail;

/// A loop that draws until it gets something new would never end on the simplest values.
const MOST_DRAWS: usize = 4000;

pub(crate) struct Choices {
    /// `None` while it only records.
    given: Option<Vec<Option<i64>>>,
    draws: usize,
}

impl Choices {
    /// `AGON_CHOICES` is `record`, or `replay` and the values.
    pub(crate) fn from_env() -> Option<Box<Self>> {
        let text = std::env::var("AGON_CHOICES").ok()?;
        let mut words = text.split_whitespace();
        let given =
            (words.next()? == "replay").then(|| words.map(|word| word.parse().ok()).collect());
        Some(Box::new(Self { given, draws: 0 }))
    }

    /// The value to use in place of `random`. It is reported on standard error.
    #[cold]
    pub(crate) fn choose(&mut self, low: i64, high: i64, random: i64) -> i64 {
        if self.draws == MOST_DRAWS {
            fail("too many draws for AGON_CHOICES");
        }
        let value = self.given.as_ref().map_or(random, |given| {
            let value = given.get(self.draws).copied().flatten();
            value.filter(|value| (low..=high).contains(value)).unwrap_or(0.clamp(low, high))
        });
        self.draws += 1;
        let line = format!("agon-choice {low} {high} {value}\n");
        eprint!("{line}");
        value
    }
}
