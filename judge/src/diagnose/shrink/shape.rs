//! Guesses the structure of an input from its text alone: which numbers count what.
//!
//! A wrong guess costs one run of the validator and nothing else.

use std::borrow::Cow;
use std::ops::Range;

/// Counts stand in short lines, or first in a line.
const HEADER_TOKENS: usize = 5;
const HEADER_LINES: usize = 12;
const CASES_SEARCHED: usize = 4;

#[derive(Clone)]
pub struct Text<'a>(pub Vec<Vec<Cow<'a, str>>>);

/// A token, by line and position in the line.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Items {
    /// Each item is some lines.
    Lines(Vec<Range<usize>>),
    /// Each item is a token, at the same place in each of these lines, after the first `skip`.
    Columns { lines: Vec<usize>, skip: usize },
    /// Each item is a character, at the same place in each of these tokens.
    Characters(Vec<Spot>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// The number that must fall by one for each item dropped.
    pub count: Option<Spot>,
    pub items: Items,
    pub len: usize,
    /// The lines of the case that it is in.
    pub scope: Range<usize>,
}

impl<'a> Text<'a> {
    pub fn parse(text: &'a str) -> Self {
        Self(text.lines().map(|line| line.split_whitespace().map(Cow::from).collect()).collect())
    }

    pub fn render(&self) -> String {
        self.0.iter().map(|line| line.join(" ") + "\n").collect()
    }

    pub fn int(&self, (line, token): Spot) -> Option<i128> {
        self.0.get(line)?.get(token)?.parse().ok()
    }

    pub fn set(&mut self, (line, token): Spot, value: i128) {
        self.0[line][token] = value.to_string().into();
    }

    pub fn spots(&self, lines: Range<usize>) -> impl Iterator<Item = Spot> {
        lines.flat_map(|line| (0..self.0[line].len()).map(move |token| (line, token)))
    }

    fn count(&self, spot: Spot) -> Option<usize> {
        self.int(spot)?.try_into().ok()
    }

    /// The cases, if the first line could be their number.
    pub fn cases(&self) -> Option<Vec<Range<usize>>> {
        let wanted = self
            .count((0, 0))
            .filter(|&count| self.0[0].len() == 1 && (1..self.0.len()).contains(&count))?;
        let body = self.0.len() - 1;
        let split = |length_at: &dyn Fn(usize) -> Option<usize>| {
            let mut cases = Vec::new();
            let mut start = 1;
            while start < self.0.len() && cases.len() < wanted {
                let end = start.checked_add(length_at(start).filter(|&length| length > 0)?)?;
                cases.push(std::mem::replace(&mut start, end)..end);
            }
            let headers_agree =
                cases.iter().all(|case| self.0[case.start].len() == self.0[1].len())
                    || body == wanted;
            (start == self.0.len() && cases.len() == wanted && headers_agree).then_some(cases)
        };
        // A case is a few fixed lines, and as many more as some of its first line's numbers add up to.
        let counted = |tokens: usize, fixed: usize| {
            split(&|start| {
                (0..3).filter(|token| tokens >> token & 1 == 1).try_fold(fixed, |length, token| {
                    length.checked_add(self.count((start, token))?)
                })
            })
        };
        let by_header = || {
            (1..8)
                .flat_map(|tokens| (0..5).map(move |fixed| (tokens, fixed)))
                .find_map(|(tokens, fixed)| counted(tokens, fixed))
        };
        body.is_multiple_of(wanted)
            .then(|| split(&|_| Some(body / wanted)))
            .flatten()
            .or_else(by_header)
    }

    pub fn list_of_cases(&self, cases: Vec<Range<usize>>) -> List {
        let scope = 0..self.0.len();
        List { count: Some((0, 0)), len: cases.len(), items: Items::Lines(cases), scope }
    }

    /// Every list that the text may hold, the likeliest and largest first.
    pub fn lists(&self) -> Vec<List> {
        let whole = 0..self.0.len();
        let cases = self.cases().unwrap_or_default();
        let mut lists = Vec::new();
        if cases.len() > 1 {
            lists.push(self.list_of_cases(cases.clone()));
        }
        for scope in cases.into_iter().take(CASES_SEARCHED).chain([whole.clone()]) {
            let headers = scope.clone().take(HEADER_LINES).flat_map(|line| {
                let tokens =
                    if self.0[line].len() <= HEADER_TOKENS { self.0[line].len() } else { 1 };
                (0..tokens).map(move |token| (line, token))
            });
            for list in headers.flat_map(|spot| self.counted_by(spot, &scope)) {
                if !lists.iter().any(|old| old.count == list.count && old.items == list.items) {
                    lists.push(list);
                }
            }
        }
        let uncounted = |items, len| List { count: None, items, len, scope: whole.clone() };
        for (line, tokens) in self.0.iter().enumerate().take(HEADER_LINES) {
            let long = tokens.iter().enumerate().filter(|(_, token)| {
                token.len() > 30 || (token.len() > 1 && token.parse::<i128>().is_err())
            });
            lists.extend(long.take(2).map(|(at, token)| {
                uncounted(Items::Characters(vec![(line, at)]), token.chars().count())
            }));
        }
        // Input that is read to its end has no counts.
        if lists.iter().all(|list| list.count.is_none()) {
            let lines = whole.clone().map(|line| line..line + 1).collect();
            lists.push(uncounted(Items::Lines(lines), whole.len()));
            lists.extend(whole.clone().take(HEADER_LINES).map(|line| {
                uncounted(Items::Columns { lines: vec![line], skip: 0 }, self.0[line].len())
            }));
        }
        lists.retain(|list| list.len > 0);
        lists
    }

    fn counted_by(&self, spot: Spot, scope: &Range<usize>) -> Vec<List> {
        let Some(count) = self.count(spot) else { return Vec::new() };
        let below = spot.0 + 1..scope.end;
        let mut found = Vec::new();
        // A tree of n vertices has n - 1 edges or parents.
        for len in [count, count.saturating_sub(1)].into_iter().filter(|&len| len > 0) {
            let mut add =
                |items| found.push(List { count: Some(spot), items, len, scope: scope.clone() });
            let lines: Vec<_> = below.clone().filter(|&line| self.0[line].len() == len).collect();
            if let [first, .., last] = lines[..] {
                add(Items::Columns { lines: vec![first], skip: 0 });
                add(Items::Columns { lines: vec![last], skip: 0 });
            }
            if !lines.is_empty() {
                add(Items::Columns { lines, skip: 0 });
            }
            if len == count && self.0[spot.0].len() - spot.1 - 1 == len {
                add(Items::Columns { lines: vec![spot.0], skip: spot.1 + 1 });
            }
            let fits = |line: &usize| matches!(&self.0[*line][..], [word] if word.len() == len);
            let words: Vec<_> = below.clone().filter(fits).map(|line| (line, 0)).collect();
            if !words.is_empty() && len == count && len > 1 {
                add(Items::Characters(words));
            }
            let mut starts = vec![below.start, below.start + 1, below.start + 2];
            starts.extend([len, len + 1].map(|length| below.end.saturating_sub(length)));
            starts.sort_unstable();
            starts.dedup();
            starts.retain(|&start| start >= below.start && len <= below.end.saturating_sub(start));
            for start in starts {
                let is_last = start == below.start && start + len == below.end;
                let lines = &self.0[start..start + len];
                if is_last || lines.iter().all(|line| line.len() == lines[0].len()) {
                    add(Items::Lines((start..start + len).map(|line| line..line + 1).collect()));
                }
            }
        }
        found
    }

    /// The text without the chosen items, and with their count corrected.
    pub fn without(&self, list: &List, is_dropped: &dyn Fn(usize) -> bool) -> Self {
        fn kept<T>(
            items: impl IntoIterator<Item = T>,
            is_dropped: impl Fn(usize) -> bool,
        ) -> impl Iterator<Item = T> {
            let numbered = items.into_iter().enumerate();
            numbered.filter(move |(at, _)| !is_dropped(*at)).map(|(_, item)| item)
        }
        let mut text = self.clone();
        if let Some((spot, count)) = list.count.and_then(|spot| Some((spot, self.int(spot)?))) {
            text.set(spot, count - (0..list.len).filter(|&item| is_dropped(item)).count() as i128);
        }
        match &list.items {
            Items::Lines(items) => {
                let mut is_gone = vec![false; text.0.len()];
                kept(items, |item| !is_dropped(item))
                    .for_each(|lines| is_gone[lines.clone()].fill(true));
                text.0 = kept(text.0, |line| is_gone[line]).collect();
            }
            Items::Columns { lines, skip } => {
                for &line in lines {
                    text.0[line] = kept(std::mem::take(&mut text.0[line]), |at| {
                        at >= *skip && is_dropped(at - skip)
                    })
                    .collect();
                }
            }
            Items::Characters(spots) => {
                for &(line, token) in spots {
                    text.0[line][token] =
                        kept(self.0[line][token].chars(), is_dropped).collect::<String>().into();
                }
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_are_found_by_fixed_or_counted_lengths() {
        assert_eq!(Text::parse("2\n0\n\n2\n5 6\n").cases(), Some(vec![1..3, 3..5]));
        assert_eq!(
            Text::parse("3\n2 1\n0 1\n1 0\n3 2\n0 1\n1 2\n").cases(),
            Some(vec![1..3, 3..5, 5..7])
        );
        assert_eq!(Text::parse("2\n3 2\n0 1\n1 2\n2 1\n0 1\n").cases(), Some(vec![1..4, 4..6]));
        assert_eq!(Text::parse("3\n1 2 3\n").cases(), None);
    }
}
