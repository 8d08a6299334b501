//! A connected graph, as branches that grow from its first vertex.
//!
//! An edge that closes a cycle goes round by the right. Each vertex then has a row of its own, so
//! that such an edge passes through no other vertex.

use agon_judge::{FigureEdge, FigureGraph};

use super::canvas::Canvas;

const DOWNWARDS: isize = 1;
const UPWARDS: isize = -1;

struct Node<'a> {
    vertex: usize,
    depth: isize,
    /// Its parent's place among the nodes, and the edge to it.
    parent: Option<(usize, &'a FigureEdge)>,
    column: usize,
}

/// A depth-first search, which gives each leaf the next column.
struct Layout<'a> {
    /// In the order in which they are reached.
    nodes: Vec<Node<'a>>,
    unused: Vec<&'a FigureEdge>,
    next_column: usize,
    spacing: usize,
}

/// With the root at the top. Nothing if a vertex cannot be reached from it.
pub fn hanging(graph: &FigureGraph) -> Option<String> {
    Some(draw(graph, DOWNWARDS)?.text())
}

/// With the root on the ground. Nothing if a vertex cannot be reached from it.
pub fn standing(graph: &FigureGraph) -> Option<String> {
    let mut canvas = draw(graph, UPWARDS)?;
    canvas.write(1, 0, &"═".repeat(canvas.width() + 1));
    Some(canvas.text())
}

fn draw(graph: &FigureGraph, direction: isize) -> Option<Canvas> {
    let loops = |vertex| graph.edges.iter().filter(|it| [it.from, it.to] == [vertex; 2]).count();
    let label = |vertex: usize| format!("{vertex}{}", "↺".repeat(loops(vertex)));
    let weights = graph.edges.iter().map(|edge| edge.weight.chars().count());
    let labels = graph.vertices.iter().map(|vertex| label(*vertex).chars().count());
    let mut layout = Layout {
        nodes: Vec::new(),
        unused: graph.edges.iter().filter(|edge| edge.from != edge.to).collect(),
        next_column: 1,
        spacing: weights.chain(labels).max()?.next_multiple_of(2) + 2,
    };
    layout.visit(*graph.vertices.first()?, 0, None);
    let Layout { nodes, unused: closing, .. } = layout;
    // Neither arrows nor the weights of cycles and loops have a place here.
    let has_weight = |edge: &FigureEdge| !edge.weight.is_empty();
    if nodes.len() < graph.vertices.len()
        || graph.edges.iter().any(|edge| edge.directed || edge.from == edge.to && has_weight(edge))
        || closing.iter().copied().any(has_weight)
    {
        return None;
    }

    let step = direction * if graph.edges.iter().any(has_weight) { 3 } else { 2 };
    let row = |at: usize| step * if closing.is_empty() { nodes[at].depth } else { at as isize };
    let mut canvas = Canvas::default();
    for (at, node) in nodes.iter().enumerate() {
        canvas.write(row(at), node.column, &label(node.vertex));
        if let Some((parent, edge)) = node.parent {
            let (fork, from, to) = (row(parent) + direction, nodes[parent].column, node.column);
            canvas
                .line(&[(row(parent), from), (fork, from), (fork, to), (row(at), to)], edge.marked);
            canvas.write(row(at) - direction, to + 1, &edge.weight);
        }
    }
    for edge in &closing {
        let place = |vertex| nodes.iter().position(|node| node.vertex == vertex);
        let (from, to, side) = (place(edge.from)?, place(edge.to)?, canvas.width() + 1);
        let start = (row(from), nodes[from].column);
        canvas.line(
            &[start, (row(from), side), (row(to), side), (row(to), nodes[to].column)],
            edge.marked,
        );
    }
    Some(canvas)
}

impl<'a> Layout<'a> {
    /// Gives its column.
    fn visit(
        &mut self,
        vertex: usize,
        depth: isize,
        parent: Option<(usize, &'a FigureEdge)>,
    ) -> usize {
        let at = self.nodes.len();
        self.nodes.push(Node { vertex, depth, parent, column: 0 });
        let mut children = Vec::new();
        while let Some((child, edge)) = self.take_edge_from(vertex) {
            children.push(self.visit(child, depth + 1, Some((at, edge))));
        }
        if children.is_empty() {
            children.push(self.next_column);
            self.next_column += self.spacing;
        }
        self.nodes[at].column = children[0].midpoint(children[children.len() - 1]);
        self.nodes[at].column
    }

    /// One that leads to a vertex which has not been reached.
    fn take_edge_from(&mut self, vertex: usize) -> Option<(usize, &'a FigureEdge)> {
        let other = |edge: &FigureEdge| edge.from + edge.to - vertex;
        let leads_on = |edge: &&FigureEdge| {
            [edge.from, edge.to].contains(&vertex)
                && self.nodes.iter().all(|node| node.vertex != other(edge))
        };
        let edge = self.unused.remove(self.unused.iter().position(leads_on)?);
        Some((other(edge), edge))
    }
}
