//! Any graph, as a row of vertices with an arc above them for each edge.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use agon_judge::{FigureEdge, FigureGraph};

use super::canvas::Canvas;

/// Where an edge meets one of its vertices.
#[derive(Clone, Copy)]
struct End {
    edge: usize,
    /// 0 at the edge's `from`, and 1 at its `to`.
    side: usize,
}

pub fn drawn(graph: &FigureGraph) -> String {
    let edges = &graph.edges;
    let mut vertices = graph.vertices.clone();
    vertices.sort_unstable();
    // A weight stands over the gap after its arc's left vertex, where no other arc crosses.
    let gap = edges.iter().map(|edge| edge.weight.chars().count()).fold(2, usize::max);
    let mut canvas = Canvas::default();
    let mut columns = vec![[0; 2]; edges.len()];
    let mut weight_columns = vec![0; edges.len()];
    let mut left = 0;
    for vertex in vertices {
        let ends = ends_at(vertex, edges);
        let width = vertex.to_string().len().max((2 * ends.len()).saturating_sub(1));
        canvas.write(1, left, &format!("({vertex:^width$})"));
        for (port, End { edge, side }) in ends.into_iter().enumerate() {
            columns[edge][side] = left + 1 + 2 * port;
            if vertex == edges[edge].from.min(edges[edge].to) {
                weight_columns[edge] = left + width + 2;
            }
        }
        left += width + 2 + gap;
    }

    let extent = |edge: usize| {
        let [from, to] = columns[edge];
        from.min(to)..=from.max(to).max(weight_columns[edge] + edges[edge].weight.chars().count())
    };
    let mut shortest_first = Vec::from_iter(0..edges.len());
    shortest_first.sort_by_key(|&edge| columns[edge][0].abs_diff(columns[edge][1]));
    let mut placed: Vec<(RangeInclusive<usize>, isize)> = Vec::new();
    for edge in shortest_first {
        let FigureEdge { directed, weight, marked, .. } = &edges[edge];
        let (own, [from, to]) = (extent(edge), columns[edge]);
        let under =
            placed.iter().filter(|(it, _)| it.start() <= own.end() && own.start() <= it.end());
        let row = under.map(|(_, row)| *row).min().unwrap_or(0) - 1;
        canvas.line(&[(1, from), (row, from), (row, to), (1, to)], *marked);
        canvas.write(row, weight_columns[edge], weight);
        canvas.write(0, to, if *directed { "▼" } else { "" });
        placed.push((own, row));
    }
    canvas.text()
}

/// From left to right, so that the arcs of one vertex do not cross each other.
fn ends_at(vertex: usize, edges: &[FigureEdge]) -> Vec<End> {
    let of = |End { edge, side }: End| [edges[edge].from, edges[edge].to][side];
    let all = (0..edges.len()).flat_map(|edge| [0, 1].map(|side| End { edge, side }));
    let mut ends: Vec<_> = all.filter(|end| of(*end) == vertex).collect();
    ends.sort_by_key(|&End { edge, side }| {
        let other = of(End { edge, side: 1 - side });
        // Parallel edges nest if their order is reversed at one end.
        let among_parallel = if other > vertex { edges.len() - edge } else { edge };
        (other.cmp(&vertex), Reverse(other), among_parallel)
    });
    ends
}
