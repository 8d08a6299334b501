//! Learns what the lines of one role hold, from every such line in the examples.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::{Scope, Variable};
use super::text::Text;

/// A typed line, such as a query, has at most this many types, and this many tokens.
const MOST_TYPES: usize = 6;
const RECORD_TOKENS: usize = 8;
/// Of a long line, only this many tokens are studied.
const TOKENS_STUDIED: usize = 2000;

/// One line of an example, with the lines that it can take variables from.
#[derive(Clone, Copy)]
pub struct Sighting<'t> {
    pub text: &'t Text<'t>,
    pub scope: Scope,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// A few tokens, each with a meaning of its own.
    Record,
    /// After `skip` tokens come `count + plus` entries, of `width` tokens each.
    Counted { count: Variable, plus: isize, skip: usize, width: usize },
    /// Any number of like tokens.
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Plain,
    /// A word that may be longer or shorter.
    Word,
    /// A word of this many characters, such as a row of a grid.
    Row(Variable),
    /// The number of one of the items that the variable counts, and the first one's number.
    Reference(Variable, usize),
}

#[derive(Debug)]
pub struct Role {
    pub length: Length,
    /// The first tokens that decide what the rest of a line means.
    types: Vec<String>,
    /// By [`Self::column`].
    pub meanings: BTreeMap<usize, Meaning>,
}

impl Sighting<'_> {
    fn tokens(&self) -> usize {
        self.text.0[self.line].len()
    }

    fn value(&self, variable: Variable) -> Option<usize> {
        self.text.count(variable.spot(&self.scope))
    }
}

impl Length {
    /// `variables` are those of earlier lines.
    pub fn of(role: usize, lines: &[Sighting], variables: &[Variable]) -> Self {
        let longest = lines.iter().map(Sighting::tokens).max().unwrap_or(0);
        let varies = lines.iter().any(|line| line.tokens() != longest);
        let own = (0..3).map(|token| (Variable { role, token }, 0, token + 1));
        let earlier = [0, -1, 1].map(|plus| variables.iter().map(move |&count| (count, plus, 0)));
        let counts: Vec<_> = earlier.into_iter().flatten().chain(own).collect();
        let guesses = (1..=3).flat_map(|width| {
            counts.iter().map(move |&(count, plus, skip)| Self::Counted {
                count,
                plus,
                skip,
                width,
            })
        });
        // Short lines that are all as long as each other fit some count by chance.
        let mut guesses = guesses.filter(|_| varies || longest > 4);
        let counted = guesses.find(|guess| lines.iter().all(|line| guess.entries(line).is_some()));
        let is_word = |token: &str| token.parse::<f64>().is_err();
        let is_prose =
            longest > 4 && lines.iter().flat_map(|it| &it.text.0[it.line]).all(|it| is_word(it));
        let is_record = !varies && !is_prose && longest <= 2 * RECORD_TOKENS
            || longest <= RECORD_TOKENS && !types(lines).is_empty();
        counted.unwrap_or(if is_record { Self::Record } else { Self::Free })
    }

    /// How many entries a counted line has, if its count is right.
    pub fn entries(self, line: &Sighting) -> Option<usize> {
        let Self::Counted { count, plus, skip, width } = self else { return None };
        let entries = line.value(count)?.checked_add_signed(plus)?;
        (entries.checked_mul(width)?.checked_add(skip)? == line.tokens()).then_some(entries)
    }

    /// About how many bits the lines' lengths and kinds take to tell. A wrong outline, which gives
    /// unlike lines one role, needs more.
    pub fn surprise(self, lines: &[Sighting]) -> f64 {
        let mut kinds = BTreeMap::new();
        for line in lines {
            let tokens = if matches!(self, Self::Counted { .. }) { 0 } else { line.tokens() };
            let first = line.text.0[line.line].first();
            let is_word = first.is_some_and(|token| token.parse::<f64>().is_err());
            *kinds.entry((tokens, is_word)).or_insert(0.0) += 1.0;
        }
        let bits = |times: f64| 8.0 + times * (lines.len() as f64 / times).log2();
        kinds.into_values().map(bits).sum()
    }
}

impl Role {
    /// `bounds` are the variables whose items its numbers may name.
    pub fn learn(length: Length, lines: &[Sighting], bounds: &[Variable]) -> Self {
        let types = if length == Length::Record { types(lines) } else { Vec::new() };
        let mut role = Self { length, types, meanings: BTreeMap::new() };
        let mut columns: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for line in lines {
            for token in 0..line.tokens().min(TOKENS_STUDIED) {
                let column = role.column(line.text, line.line, token);
                columns.entry(column).or_default().push((line, token));
            }
        }
        for (column, tokens) in columns {
            let is_type = column == 0 && !role.types.is_empty();
            let meaning = match meaning(&tokens, bounds) {
                Meaning::Word if is_type => Meaning::Plain,
                meaning => meaning,
            };
            role.meanings.insert(column, meaning);
        }
        role
    }

    /// The same number, below 256, for the tokens of this role that mean the same thing.
    pub fn column(&self, text: &Text, line: usize, token: usize) -> usize {
        match self.length {
            Length::Counted { skip, .. } if token < skip => token,
            Length::Counted { skip, width, .. } => skip + (token - skip) % width,
            Length::Free => 0,
            Length::Record if token == 0 => 0,
            Length::Record => {
                let kind = self.types.iter().position(|kind| kind == text.token((line, 0)));
                kind.unwrap_or(0) * 32 + token.min(31)
            }
        }
    }
}

/// The few first tokens, if the lines have only a few, each with a length of its own.
fn types(lines: &[Sighting]) -> Vec<String> {
    let kinds: BTreeSet<_> = (lines.iter())
        .filter_map(|line| Some((&**line.text.0[line.line].first()?, line.tokens())))
        .collect();
    let firsts: BTreeSet<_> = kinds.iter().map(|(first, _)| *first).collect();
    let is_typed = (2..=MOST_TYPES).contains(&kinds.len())
        && firsts.len() == kinds.len()
        && lines.len() >= 3 * kinds.len();
    firsts.into_iter().filter(|_| is_typed).map(str::to_owned).collect()
}

fn meaning(tokens: &[(&Sighting, usize)], bounds: &[Variable]) -> Meaning {
    let words = || tokens.iter().map(|(line, token)| (line, line.text.token((line.line, *token))));
    let is_row = |bound: &&Variable| {
        words().all(|(line, word)| line.value(**bound) == Some(word.chars().count()))
            && words().any(|(_, word)| word.len() > 2)
    };
    if let Some(&width) = bounds.iter().find(is_row) {
        return Meaning::Row(width);
    }
    let is_other = |bound: &&Variable| {
        tokens.first().is_some_and(|(line, token)| bound.spot(&line.scope) != (line.line, *token))
    };
    let others = bounds.iter().filter(is_other);
    let references = others.filter_map(|&bound| Some((bound, naming(tokens, bound)?)));
    if let Some((bound, (base, _))) = references.max_by(|a, b| a.1.1.total_cmp(&b.1.1)) {
        return Meaning::Reference(bound, base);
    }
    let is_word = |word: &str| word.parse::<f64>().is_err() || word.len() > 30;
    let first_length = words().next().map(|(_, word)| word.len());
    let varies = words().any(|(_, word)| Some(word.len()) != first_length || word.len() > 4);
    if varies && words().any(|(_, word)| is_word(word)) { Meaning::Word } else { Meaning::Plain }
}

/// If the numbers never pass the bound but come near it: the first item's number, and how near they
/// come on average.
fn naming(tokens: &[(&Sighting, usize)], bound: Variable) -> Option<(usize, f64)> {
    let (mut has_zero, mut reaches, mut comes_near, mut nearness) = (false, false, false, 0.0);
    for (line, token) in tokens {
        let len = line.value(bound)? as i128;
        let number = line.text.int((line.line, *token)).filter(|it| (-1..=len).contains(it))?;
        has_zero |= number == 0;
        reaches |= number == len;
        comes_near |= len >= 3 && (number + 1) * 3 >= len * 2 && number >= 2;
        nearness += number as f64 / len.max(1) as f64;
    }
    comes_near.then_some((usize::from(reaches || !has_zero), nearness))
}
