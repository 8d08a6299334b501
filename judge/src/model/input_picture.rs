//! How to draw a problem's input: the `picture` of `problem.toml`, which describes it line by line.

use std::collections::HashMap;
use std::str::Lines;

use super::figure::{Figure, FigureCell, FigureEdge, FigureGraph};

/// No figure is this large, so reading stops there.
const MOST_ITEMS: usize = 64;

/// Some lines of the input. A count is given by its name in an earlier [`Part::Numbers`].
#[derive(Clone, Debug)]
pub enum Part {
    /// One line, which is not drawn. A name that is a number must be what the line has there.
    Numbers(Vec<String>),
    /// One line, with its label.
    Array(String),
    /// The same, where each character is a value.
    Letters(String),
    /// A line for each item. Each of their columns becomes a labelled array.
    Items { count: String, labels: Vec<String> },
    /// A line for each row, of words or of characters.
    Grid { rows: String, of_letters: bool },
    /// A line for each edge: its ends, and perhaps its weight.
    Network { vertices: String, edges: String, directed: bool },
    /// The same, with one edge fewer than vertices.
    Tree { vertices: String },
    /// One line, with the parents of the vertices from 2 upwards.
    Parents,
    /// As a network, on vertices that start at 0.
    Bush { vertices: String, edges: String },
}

impl Part {
    /// Nothing if it is malformed, or uses a count that no `earlier` part names.
    pub fn parse(text: &str, earlier: &[Self]) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let owned = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
        let count = |name: &str| {
            let names_it =
                |part: &Self| matches!(part, Self::Numbers(all) if all.iter().any(|it| it == name));
            earlier.iter().any(names_it).then(|| name.to_owned())
        };
        Some(match words[..] {
            ["numbers", _, ..] => Self::Numbers(owned(&words[1..])),
            ["array", label] => Self::Array(label.to_owned()),
            ["items", n, _, ..] => Self::Items { count: count(n)?, labels: owned(&words[2..]) },
            ["letters", label] => Self::Letters(label.to_owned()),
            [kind @ ("grid" | "map"), rows] => {
                Self::Grid { rows: count(rows)?, of_letters: kind == "map" }
            }
            [kind @ ("network" | "one-way"), n, m] => {
                Self::Network { vertices: count(n)?, edges: count(m)?, directed: kind == "one-way" }
            }
            ["tree", n] => Self::Tree { vertices: count(n)? },
            ["parents"] => Self::Parents,
            ["bush", n, m] => Self::Bush { vertices: count(n)?, edges: count(m)? },
            _ => return None,
        })
    }
}

/// The figures of an input, as far as it fits the parts. Those too large to draw are left out.
pub fn figures(parts: &[Part], input: &str) -> Vec<Figure> {
    let mut reader = Reader { lines: input.lines(), numbers: HashMap::new(), figures: Vec::new() };
    let _ = parts.iter().try_for_each(|part| reader.read(part));
    reader.figures.retain(Figure::can_be_drawn);
    reader.figures
}

struct Reader<'a> {
    lines: Lines<'a>,
    numbers: HashMap<&'a str, &'a str>,
    figures: Vec<Figure>,
}

impl<'a> Reader<'a> {
    fn read(&mut self, part: &'a Part) -> Option<()> {
        match part {
            Part::Numbers(names) => {
                let line = self.line().filter(|line| line.len() == names.len())?;
                let is_fixed = |name: &str| name.parse::<i64>().is_ok();
                let pairs = || names.iter().map(String::as_str).zip(line.iter().copied());
                pairs().all(|(name, value)| !is_fixed(name) || name == value).then_some(())?;
                self.numbers.extend(pairs());
            }
            Part::Array(label) => {
                let line = self.line()?;
                self.add_array(label, cells(&line));
            }
            Part::Letters(label) => {
                let line = self.line()?;
                self.add_array(label, letters(&line));
            }
            Part::Items { count, labels } => {
                let items = self.lines(self.count(count)?)?;
                items.iter().all(|item| item.len() == labels.len()).then_some(())?;
                let column = |at: usize| items.iter().map(|item| cell(item[at])).collect();
                let rows = (0..labels.len()).map(column).collect();
                self.figures.push(Figure::Array { first: 1, labels: labels.clone(), rows });
            }
            Part::Grid { rows, of_letters } => {
                let row = if *of_letters { letters } else { cells };
                let rows = self.lines(self.count(rows)?)?;
                self.figures.push(Figure::Grid { rows: rows.iter().map(|it| row(it)).collect() });
            }
            Part::Network { vertices, edges, directed } => {
                let graph = self.graph(1, self.count(vertices)?, self.count(edges)?, *directed)?;
                self.figures.push(Figure::Network(graph));
            }
            Part::Tree { vertices } => {
                let vertices = self.count(vertices)?;
                let graph = self.graph(1, vertices, vertices.checked_sub(1)?, false)?;
                self.figures.push(Figure::Tree(graph));
            }
            Part::Parents => {
                let parents = self.line()?;
                let to_child =
                    |(child, parent): (usize, &&str)| Some(edge(parent.parse().ok()?, child));
                let edges = (2..).zip(&parents).map(to_child).collect::<Option<_>>()?;
                let vertices = (1..=parents.len() + 1).collect();
                self.figures.push(Figure::Tree(FigureGraph { vertices, edges }));
            }
            Part::Bush { vertices, edges } => {
                let graph = self.graph(0, self.count(vertices)?, self.count(edges)?, false)?;
                self.figures.push(Figure::Bush(graph));
            }
        }
        Some(())
    }

    fn count(&self, name: &str) -> Option<usize> {
        self.numbers.get(name)?.parse().ok().filter(|count| *count <= MOST_ITEMS)
    }

    fn line(&mut self) -> Option<Vec<&'a str>> {
        Some(self.lines.next()?.split_whitespace().take(MOST_ITEMS).collect())
    }

    fn lines(&mut self, count: usize) -> Option<Vec<Vec<&'a str>>> {
        (0..count).map(|_| self.line()).collect()
    }

    /// Under the array before it, if that is as long.
    fn add_array(&mut self, label: &str, cells: Vec<FigureCell>) {
        let label = label.to_owned();
        match self.figures.last_mut() {
            Some(Figure::Array { labels, rows, .. }) if rows[0].len() == cells.len() => {
                labels.push(label);
                rows.push(cells);
            }
            _ => self.figures.push(Figure::Array {
                first: 1,
                labels: vec![label],
                rows: vec![cells],
            }),
        }
    }

    fn graph(
        &mut self,
        first: usize,
        vertices: usize,
        edges: usize,
        directed: bool,
    ) -> Option<FigureGraph> {
        let read = |line: &Vec<&str>| {
            let [from, to, weights @ ..] = &line[..] else { return None };
            let plain = edge(from.parse().ok()?, to.parse().ok()?);
            Some(FigureEdge { directed, weight: weights.join(","), ..plain })
        };
        let edges = self.lines(edges)?.iter().map(read).collect::<Option<_>>()?;
        Some(FigureGraph { vertices: (first..first + vertices).collect(), edges })
    }
}

fn edge(from: usize, to: usize) -> FigureEdge {
    FigureEdge { from, to, directed: false, weight: String::new(), marked: false }
}

fn cell(text: &str) -> FigureCell {
    FigureCell { text: text.to_owned(), marked: false }
}

fn cells(words: &[&str]) -> Vec<FigureCell> {
    words.iter().copied().map(cell).collect()
}

fn letters(words: &[&str]) -> Vec<FigureCell> {
    let all = words.iter().flat_map(|word| word.chars()).take(MOST_ITEMS);
    all.map(|letter| cell(&letter.to_string())).collect()
}

#[cfg(test)]
mod tests {
    use super::{Figure, Part, figures};

    fn drawn(description: &str, input: &str) -> Vec<Figure> {
        let mut parts = Vec::new();
        for text in description.split(", ") {
            parts.push(Part::parse(text, &parts).unwrap());
        }
        figures(&parts, input)
    }

    #[test]
    fn an_input_is_drawn_as_a_lesson_would_have_it() {
        for (description, input, kind, text) in [
            ("numbers n, array a, array b", "2\n5 6\n7 8\n", "array", "a: 5 6\nb: 7 8"),
            ("numbers n, items n l r", "2\n1 4\n2 3\n", "array", "l: 1 2\nr: 4 3"),
            ("numbers r c, map r", "2 2\nS#\n12\n", "grid", "S #\n1 2"),
            ("letters s", "ab\n", "array", "s: a b"),
            ("numbers r c, grid r", "1 1\n12\n", "grid", "12"),
            ("numbers n m, one-way n m", "3 1\n2 1 9\n1 2\n", "network", "1 2 3 2>1:9"),
            ("numbers n, tree n", "2\n2 1\n", "tree", "1 2-1"),
            ("numbers n, parents", "3\n1 1\n", "tree", "1-2 1-3"),
            ("numbers 1, numbers n m, bush n m", "1\n2 1\n0 1\n", "bush", "0-1"),
        ] {
            assert_eq!(drawn(description, input), [Figure::read(kind, text).unwrap()], "{input}");
        }
    }

    #[test]
    fn an_input_that_does_not_fit_is_not_drawn() {
        for (description, input) in [
            ("numbers 1, numbers n, array a", "2\n1\n5\n1\n6\n"),
            ("numbers n, array a", "1 2\n5\n"),
            ("numbers n, items n l r", "2\n1 4\n"),
            ("numbers n, items n l r", "0\n"),
            ("numbers n m, network n m", "2 1\n1 3\n"),
            ("numbers n m, network n m", "999999999999 0\n"),
            ("numbers n, tree n", "0\n"),
        ] {
            assert_eq!(drawn(description, input), [], "{input}");
        }
        assert!(Part::parse("grid r", &[]).is_none());
    }
}
