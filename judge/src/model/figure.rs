//! Small arrays, grids and graphs, as data that a terminal or a page can draw.

use serde::{Deserialize, Serialize};

const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 20;
const MOST_VERTICES: usize = 21;
const MOST_EDGES: usize = 24;
/// Of a cell, a label or a weight, in characters.
const LONGEST_TEXT: usize = 14;

/// Something to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Figure {
    /// Rows of cells, under their positions.
    Array {
        /// The number of the first position.
        first: usize,
        /// One for each row. It may be empty.
        labels: Vec<String>,
        /// They may differ in length.
        rows: Vec<Vec<FigureCell>>,
    },
    /// A rectangle of cells, in which `#` is a wall and `.` is empty.
    Grid {
        /// From the top.
        rows: Vec<Vec<FigureCell>>,
    },
    /// Any graph.
    Network(FigureGraph),
    /// A graph that hangs from its first vertex.
    Tree(FigureGraph),
    /// A Hackenbush drawing, whose first vertex is the ground.
    Bush(FigureGraph),
}

/// A cell of an array or a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FigureCell {
    /// What it holds.
    pub text: String,
    /// Whether it is highlighted.
    pub marked: bool,
}

/// The vertices and edges of a figure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FigureGraph {
    /// Their numbers, each once. Every edge's ends are among them.
    pub vertices: Vec<usize>,
    /// There may be loops, and parallel ones.
    pub edges: Vec<FigureEdge>,
}

/// An edge of a figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FigureEdge {
    /// A vertex's number.
    pub from: usize,
    /// A vertex's number.
    pub to: usize,
    /// Whether it leads only from `from` to `to`.
    pub directed: bool,
    /// Empty if it has none.
    pub weight: String,
    /// Whether it is highlighted.
    pub marked: bool,
}

impl Figure {
    /// Reads a `picture KIND` block. Nothing if it is malformed, or too large to draw.
    pub fn read(kind: &str, text: &str) -> Option<Self> {
        let lines = || text.lines().filter(|line| !line.trim().is_empty());
        let figure = match kind.split_whitespace().collect::<Vec<_>>()[..] {
            ["array"] => array(1, lines()),
            ["array", "from", first] => array(first.parse::<u16>().ok()?.into(), lines()),
            ["grid"] => Self::Grid { rows: lines().map(cells).collect() },
            ["network"] => Self::Network(FigureGraph::read(text)?),
            ["tree"] => Self::Tree(FigureGraph::read(text)?),
            ["bush"] => Self::Bush(FigureGraph::read(&format!("0 {text}"))?),
            _ => return None,
        };
        figure.can_be_drawn().then_some(figure)
    }

    pub(crate) fn can_be_drawn(&self) -> bool {
        let fit = |rows: &[Vec<FigureCell>]| {
            (1..=MOST_ROWS).contains(&rows.len())
                && rows.iter().all(|row| (1..=MOST_COLUMNS).contains(&row.len()))
                && rows.iter().flatten().all(|cell| is_short(&cell.text))
        };
        match self {
            Self::Array { labels, rows, .. } => fit(rows) && labels.iter().all(|it| is_short(it)),
            Self::Grid { rows } => fit(rows) && rows.iter().all(|row| row.len() == rows[0].len()),
            Self::Network(graph) | Self::Tree(graph) | Self::Bush(graph) => {
                let has = |vertex: &usize| graph.vertices.contains(vertex);
                let is_sound =
                    |it: &FigureEdge| has(&it.from) && has(&it.to) && is_short(&it.weight);
                (1..=MOST_VERTICES).contains(&graph.vertices.len())
                    && graph.edges.len() <= MOST_EDGES
                    && graph.edges.iter().all(is_sound)
            }
        }
    }
}

fn is_short(text: &str) -> bool {
    text.chars().count() <= LONGEST_TEXT && !text.contains(char::is_control)
}

fn array<'a>(first: usize, lines: impl Iterator<Item = &'a str>) -> Figure {
    let row = |line: &str| {
        let (label, rest) = line.split_once(':').unwrap_or(("", line));
        (label.trim().to_owned(), cells(rest))
    };
    let (labels, rows) = lines.map(row).unzip();
    Figure::Array { first, labels, rows }
}

fn cells(line: &str) -> Vec<FigureCell> {
    let cell = |word| {
        let (marked, text) = without_mark(word);
        FigureCell { text: if text == "_" { "" } else { text }.to_owned(), marked }
    };
    line.split_whitespace().map(cell).collect()
}

fn without_mark(word: &str) -> (bool, &str) {
    word.strip_prefix('*')
        .filter(|rest| !rest.is_empty())
        .map_or((false, word), |rest| (true, rest))
}

impl FigureGraph {
    fn read(text: &str) -> Option<Self> {
        let mut graph = Self::default();
        for word in text.split_whitespace() {
            let (marked, word) = without_mark(word);
            let (ends, weight) = word.split_once(':').unwrap_or((word, ""));
            let Some((from, to)) = ends.split_once(['-', '>']) else {
                graph.add_vertex(word)?;
                continue;
            };
            let (from, to) = (graph.add_vertex(from)?, graph.add_vertex(to)?);
            let (directed, weight) = (ends.contains('>'), weight.to_owned());
            graph.edges.push(FigureEdge { from, to, directed, weight, marked });
        }
        Some(graph)
    }

    fn add_vertex(&mut self, name: &str) -> Option<usize> {
        let vertex = name.parse::<u16>().ok()?.into();
        if !self.vertices.contains(&vertex) {
            self.vertices.push(vertex);
        }
        (self.vertices.len() <= MOST_VERTICES).then_some(vertex)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Figure;

    #[test]
    fn cells_and_edges_keep_their_marks() {
        assert_eq!(
            json!(Figure::read("array from 0", "sum: *-3 _\n")),
            json!({ "kind": "array", "first": 0, "labels": ["sum"], "rows": [[
                { "text": "-3", "marked": true }, { "text": "", "marked": false },
            ]] })
        );
        assert_eq!(
            json!(Figure::read("network", "*2>1:-5\n7")),
            json!({ "kind": "network", "vertices": [2, 1, 7], "edges": [
                { "from": 2, "to": 1, "directed": true, "weight": "-5", "marked": true },
            ] })
        );
    }

    #[test]
    fn what_is_malformed_or_too_large_is_no_figure() {
        let (long_row, many_edges) = ("1 ".repeat(21), "1-2 ".repeat(25));
        for (kind, text) in [
            ("array", ""),
            ("array", "label:"),
            ("array", &long_row),
            ("array", "123456789012345"),
            ("array", "\u{1b}[2J"),
            ("array from x", "1"),
            ("grid", "1 2\n3"),
            ("network", "a-b"),
            ("network", "1-2-3"),
            ("network", &many_edges),
            ("tree", ""),
            ("chess", "1"),
        ] {
            assert_eq!(Figure::read(kind, text), None, "{kind}: {text}");
        }
    }
}
