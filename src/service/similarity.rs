//! Finds pairs of sources that are alike, by winnowing (Schleimer, Wilkerson and Aiken, 2003).
//!
//! Comments, spacing and the names of variables make no difference. A pair is something for the
//! coach to look at: short solutions to one problem are often alike by themselves.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use agon_judge::Language;
use regex_lite::Regex;

/// Only the start of a longer source is compared.
pub const COMPARED_BYTES: u64 = 64 << 10;
/// How many tokens in a row make one fingerprint.
const RUN: usize = 12;
/// Of so many runs in a row, one is kept.
const WINDOW: usize = 4;
/// About fifty tokens.
const LEAST_SHARED: usize = 16;
/// Of the shorter source's fingerprints.
const LEAST_PERCENT: usize = 70;
/// In a class this large, what most students write is how the problem is solved.
const LARGE_CLASS: usize = 10;
const MOST_PAIRS: usize = 50;
const KEYWORDS: &str = "and break case class continue def do elif else fn for function if in \
    lambda let loop match not or range return struct switch while";

/// Each fingerprint, with the first and last line of each place where it is.
pub struct Fingerprints(HashMap<u64, Vec<(usize, usize)>>);

pub struct Pair {
    /// Positions among the sources.
    pub sources: [usize; 2],
    pub percent: usize,
    /// The lines of each that the other has too, from 0.
    pub lines: [BTreeSet<usize>; 2],
}

pub fn is_python(language: &Language) -> bool {
    language.extensions.iter().any(|ending| ending == "py")
}

/// Each with its line.
fn tokens(source: &str, is_python: bool) -> Vec<(&str, usize)> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let skipped = [r"//.*|/\*(?s:.*?)\*/|#\s*(?:include|pragma).*|using namespace.*", r"#.*"];
        let kept = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\w\x{80}-\x{10ffff}]+|\S"#;
        skipped.map(|skipped| {
            Regex::new(&format!(r"({skipped}|\b(?:import|use|from) .*)|{kept}"))
                .expect("it is fixed")
        })
    });
    let (mut line, mut counted) = (0, 0);
    let mut tokens = Vec::new();
    for found in PATTERNS[usize::from(is_python)]
        .captures_iter(source)
        .filter(|found| found.get(1).is_none())
    {
        let Some(token) = found.get(0) else { continue };
        line += source[counted..token.start()].matches('\n').count();
        counted = token.start();
        let text = token.as_str();
        match text.chars().next() {
            // Braces come and go with a style.
            Some('{' | '}') => {}
            Some('"' | '\'') => tokens.push(("\"", line)),
            Some(first)
                if (first.is_alphabetic() || first == '_')
                    && !KEYWORDS.split_whitespace().any(|word| word == text) =>
            {
                tokens.push(("name", line))
            }
            _ => tokens.push((text, line)),
        }
    }
    tokens
}

/// Each run's hash, with its first and last line.
fn runs(source: &str, is_python: bool) -> Vec<(u64, (usize, usize))> {
    let run = |run: &[(&str, usize)]| {
        let mut hasher = DefaultHasher::new();
        run.iter().for_each(|(token, _)| token.hash(&mut hasher));
        (hasher.finish(), (run[0].1, run[RUN - 1].1))
    };
    tokens(source, is_python).windows(RUN).map(run).collect()
}

impl Fingerprints {
    /// Without what is in the starter that every student was given.
    pub fn of(source: &str, starter: &str, is_python: bool) -> Self {
        let given: HashSet<_> =
            runs(starter, is_python).into_iter().map(|(hash, _)| hash).collect();
        let runs = runs(source, is_python);
        let mut kept: Vec<_> =
            runs.windows(WINDOW).filter_map(|window| window.iter().min()).collect();
        kept.dedup();
        let mut places = HashMap::<_, Vec<_>>::new();
        for (hash, lines) in kept.into_iter().filter(|(hash, _)| !given.contains(hash)) {
            places.entry(*hash).or_default().push(*lines);
        }
        Self(places)
    }
}

/// The most alike first.
pub fn pairs(sources: &[Fingerprints]) -> Vec<Pair> {
    let mut holders = HashMap::<u64, Vec<usize>>::new();
    for (position, source) in sources.iter().enumerate() {
        source.0.keys().for_each(|hash| holders.entry(*hash).or_default().push(position));
    }
    holders.retain(|_, holders| sources.len() < LARGE_CLASS || 2 * holders.len() <= sources.len());
    let own =
        |position: usize| sources[position].0.keys().filter(|hash| holders.contains_key(hash));
    let sizes: Vec<_> = (0..sources.len()).map(|position| own(position).count()).collect();
    let mut found = Vec::new();
    for first in 0..sources.len() {
        let mut shared = HashMap::<usize, usize>::new();
        for second in own(first).flat_map(|hash| &holders[hash]).filter(|second| **second > first) {
            *shared.entry(*second).or_default() += 1;
        }
        let percent = |second: usize, count: usize| 100 * count / sizes[first].min(sizes[second]);
        shared.retain(|second, count| {
            *count >= LEAST_SHARED && percent(*second, *count) >= LEAST_PERCENT
        });
        found.extend(
            shared.into_iter().map(|(second, count)| (percent(second, count), [first, second])),
        );
    }
    found.sort_by_key(|(percent, pair)| (std::cmp::Reverse(*percent), *pair));
    let pair = |(percent, [first, second]): (usize, [usize; 2])| {
        let lines = |of: usize, other: usize| {
            let shared = own(of).filter(|hash| sources[other].0.contains_key(hash));
            shared
                .flat_map(|hash| &sources[of].0[hash])
                .flat_map(|(first, last)| *first..=*last)
                .collect()
        };
        Pair {
            sources: [first, second],
            percent,
            lines: [lines(first, second), lines(second, first)],
        }
    };
    found.into_iter().take(MOST_PAIRS).map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIEVE: &str = "n = int(input())\nmarks = [True] * (n + 1)\nfor i in range(2, n + 1):\n  if marks[i]:\n    \
        for j in range(i * i, n + 1, i):\n      marks[j] = False\nprint(sum(1 for i in range(2, n + 1) if marks[i]))\n";
    const DIVISION: &str = "def prime(x):\n  d = 2\n  while d * d <= x:\n    if x % d == 0: return 0\n    d += 1\n  \
        return 1\nprint(sum(map(prime, range(2, int(input()) + 1))))\n";

    #[test]
    fn renaming_hides_nothing_and_a_shared_starter_shows_nothing() {
        let copy = format!("# mine\n\n{}", SIEVE.replace("marks", "κόσκινο").replace(" + ", "+"));
        let found =
            pairs(&[SIEVE, DIVISION, &copy].map(|source| Fingerprints::of(source, "", true)));
        assert_eq!(
            Vec::from_iter(found.iter().map(|pair| (pair.sources, pair.percent))),
            [([0, 2], 100)]
        );
        assert!(found[0].lines[1].contains(&4) && !found[0].lines[1].contains(&0));
        assert!(
            pairs(&[SIEVE, &copy].map(|source| Fingerprints::of(source, SIEVE, true))).is_empty()
        );
    }
}
