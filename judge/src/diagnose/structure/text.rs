//! An input as lines of tokens, and how large it is to a reader.

use std::borrow::Cow;
use std::ops::Range;

/// A long word counts as one token for each this many bytes.
const BYTES_IN_TOKEN: usize = 20;
/// In bytes. A longer input is no easier to read for having smaller numbers.
const LONGEST_READABLE: usize = 16 << 10;

#[derive(Clone, Debug)]
pub struct Text<'a>(pub Vec<Vec<Cow<'a, str>>>);

/// A token, by line and position in the line.
pub type Spot = (usize, usize);

/// Orders inputs by how easy they are to work through by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub tokens: usize,
    pub bytes: usize,
    magnitude: u128,
}

impl Size {
    pub fn of(input: &str) -> Self {
        let mut size = Self { tokens: 0, bytes: input.len(), magnitude: 0 };
        for token in input.split_ascii_whitespace() {
            size.tokens += token.len().div_ceil(BYTES_IN_TOKEN);
            if input.len() <= LONGEST_READABLE {
                let magnitude = token.parse().map_or(0, i128::unsigned_abs);
                size.magnitude = size.magnitude.saturating_add(magnitude);
            }
        }
        size
    }
}

impl<'a> Text<'a> {
    pub fn parse(text: &'a str) -> Self {
        let tokens = |line: &'a str| line.split_ascii_whitespace().map(Cow::from).collect();
        Self(text.lines().map(tokens).collect())
    }

    pub fn render(&self) -> String {
        let mut text = String::new();
        for line in &self.0 {
            for (at, token) in line.iter().enumerate() {
                text += if at > 0 { " " } else { "" };
                text += token;
            }
            text.push('\n');
        }
        text
    }

    pub fn token(&self, (line, token): Spot) -> &str {
        &self.0[line][token]
    }

    /// The whole number there, unless it is written oddly, as in `007`.
    pub fn int(&self, (line, token): Spot) -> Option<i128> {
        let token = self.0.get(line)?.get(token)?;
        let is_padded = token.len() > 1 && token.starts_with(['0', '+']);
        token.parse().ok().filter(|&value| !is_padded && value != i128::MIN)
    }

    pub fn count(&self, spot: Spot) -> Option<usize> {
        self.int(spot)?.try_into().ok()
    }

    pub fn set(&mut self, (line, token): Spot, value: impl ToString) {
        self.0[line][token] = value.to_string().into();
    }

    pub fn spots(&self, lines: Range<usize>) -> impl Iterator<Item = Spot> {
        lines.flat_map(|line| (0..self.0[line].len()).map(move |token| (line, token)))
    }
}
