//! Holds a lesson, in both languages, to what a test has computed.

mod beyond_sums;
mod formula;
pub mod search;

use crate::common::repository;

pub const LANGUAGES: [&str; 2] = ["en", "el"];

/// A lesson without its C++.
pub fn read(name: &str, language: &str) -> String {
    let file = repository(&format!("problems/lessons/{name}.{language}.md"));
    let text = std::fs::read_to_string(file).unwrap();
    let mut pieces = text.split("```cpp\n");
    let start = pieces.next();
    start.into_iter().chain(pieces.map(|piece| piece.split_once("```").unwrap().1)).collect()
}

/// The numbers of a text, and its verdicts W, L, P and N, in order.
pub fn facts(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    let pieces = words.flat_map(|word| match word {
        "W" | "L" | "P" | "N" => vec![word],
        _ => word.split(|c: char| !c.is_ascii_digit()).collect(),
    });
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// What stands between pairs of `mark`.
pub fn between(text: &str, mark: char) -> impl Iterator<Item = &str> {
    text.split(mark).skip(1).step_by(2)
}

/// The numbers on each line of each code block, all of which must be pictures. In a grid, a
/// P-position counts as 1 and an empty cell as 0.
fn pictures(text: &str) -> Vec<Vec<usize>> {
    let blocks = text.split("```").skip(1).step_by(2);
    let lines = blocks.flat_map(|block| block.strip_prefix("picture ").unwrap().lines().skip(1));
    let number = |cell: &str| match cell {
        "*P" => 1,
        "." => 0,
        _ => cell.parse().unwrap(),
    };
    lines.map(|line| line.split([' ', '-']).map(number).collect()).collect()
}

/// Everything that a lesson may say with numbers.
#[derive(Default)]
pub struct Expected {
    /// Every table row that holds a fact, in order. Only the facts are compared.
    pub rows: Vec<String>,
    /// The numbers of every picture, in order.
    pub pictures: Vec<Vec<usize>>,
    /// What `g(n)` means in the lesson's formulas.
    pub g: Vec<usize>,
    /// Formulas that are not plain arithmetic, which the test has checked in its own way.
    pub stated: Vec<String>,
}

impl Expected {
    pub fn row(&mut self, row: impl std::fmt::Debug) {
        self.rows.push(format!("{row:?}"));
    }

    /// A table with `n` across the top, from 0.
    pub fn across(&mut self, last: usize, tables: &[&[usize]]) {
        self.row(Vec::from_iter(0..=last));
        tables.iter().for_each(|values| self.row(&values[..=last]));
    }

    #[track_caller]
    pub fn check(&self, name: &str) {
        for language in LANGUAGES {
            let (text, place) = (read(name, language), format!("{name}.{language}.md"));
            assert_eq!(pictures(&text), self.pictures, "{place}");
            let lines = text.split("```").step_by(2).flat_map(str::lines);
            let (tables, prose): (Vec<_>, Vec<_>) = lines.partition(|l| l.starts_with('|'));
            let rows: Vec<_> = tables.iter().map(|row| self.evaluated(row)).collect();
            let found: Vec<_> =
                rows.iter().map(|row| facts(row)).filter(|r| !r.is_empty()).collect();
            assert_eq!(found, Vec::from_iter(self.rows.iter().map(|row| facts(row))), "{place}");
            prose.iter().for_each(|line| self.check_prose(line, &place));
            for tex in &self.stated {
                assert!(between(&text, '$').any(|found| found == tex), "{place} lacks {tex}");
            }
        }
    }

    fn value(&self, tex: &str, n: usize) -> Option<usize> {
        formula::value(tex, &|pile| self.g[pile], n)
    }

    /// With each formula replaced by its value.
    fn evaluated(&self, row: &str) -> String {
        let piece = |(i, piece): (usize, &str)| match i % 2 {
            0 => piece.to_owned(),
            _ => self.value(piece, 0).unwrap().to_string(),
        };
        row.split('$').enumerate().map(piece).collect()
    }

    fn check_prose(&self, line: &str, place: &str) {
        let item = line.split_once(". ").filter(|(label, _)| label.parse::<u8>().is_ok());
        let words: String = item.map_or(line, |item| item.1).split(['$', '`']).step_by(2).collect();
        assert!(!words.contains(|c: char| c.is_ascii_digit()), "{place}: unchecked number: {line}");
        for tex in between(line, '$').filter(|tex| !self.stated.iter().any(|known| known == tex)) {
            match self.holds(tex) {
                Some(holds) => assert!(holds, "{place}: {tex} is false"),
                // The rules and proofs are in letters, with 0 and 1.
                None => {
                    assert!(facts(tex).iter().all(|n| ["0", "1"].contains(n)), "{place}: {tex}")
                }
            }
        }
    }

    /// Whether a chain of equalities is true. It may begin by naming its value `s`.
    fn holds(&self, tex: &str) -> Option<bool> {
        let sides: Vec<_> = tex.trim_start_matches("s = ").split('=').collect();
        let agree_at = |n| {
            let values: Vec<_> =
                sides.iter().map(|side| self.value(side, n)).collect::<Option<_>>()?;
            Some(values.iter().all(|value| *value == values[0]))
        };
        let is_a_claim = sides.len() > 1 && !tex.starts_with("n =");
        is_a_claim.then(|| (0..50).try_fold(true, |all, n| Some(agree_at(n)? && all)))?
    }
}
