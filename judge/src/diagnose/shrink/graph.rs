//! Makes a graph smaller by contracting edges, which keeps it connected, and a tree a tree.

use super::shape::{Items, List, Spot, Text};

const MAX_VERTICES: i128 = 10_000_000;

/// A guess that a list's lines are edges, between vertices that another number counts.
pub struct Graph<'l> {
    pub edges: &'l List,
    lines: Vec<usize>,
    vertex_count: Spot,
    vertices: usize,
    /// The first vertex's number.
    base: i128,
}

impl<'l> Graph<'l> {
    pub fn guesses(text: &Text, edges: &'l List) -> Vec<Self> {
        let (Items::Lines(items), Some(count)) = (&edges.items, edges.count) else {
            return Vec::new();
        };
        let lines: Vec<_> =
            items.iter().filter(|item| item.len() == 1).map(|item| item.start).collect();
        let ends: Option<Vec<_>> =
            lines.iter().flat_map(|&line| [text.int((line, 0)), text.int((line, 1))]).collect();
        let Some(ends) = ends.filter(|_| lines.len() == items.len()) else { return Vec::new() };
        let spots = (0..text.0[count.0].len().min(3)).map(|token| (count.0, token));
        let guess = |(vertex_count, base): (Spot, i128)| {
            let vertices =
                text.int(vertex_count).filter(|count| (2..=MAX_VERTICES).contains(count))?;
            let fits = ends.iter().all(|end| (base..base + vertices).contains(end));
            let vertices = vertices as usize;
            fits.then(|| Self { edges, lines: lines.clone(), vertex_count, vertices, base })
        };
        spots.flat_map(|spot| [(spot, 0), (spot, 1)]).filter_map(guess).collect()
    }

    /// Merges the two ends of each chosen edge, drops those edges, and renumbers the vertices.
    pub fn contracted<'a>(&self, text: &Text<'a>, is_chosen: &dyn Fn(usize) -> bool) -> Text<'a> {
        let mut parent: Vec<_> = (0..self.vertices).collect();
        for (_, &line) in self.lines.iter().enumerate().filter(|(edge, _)| is_chosen(*edge)) {
            let [a, b] =
                [0, 1].map(|end| root(&mut parent, self.vertex(text, (line, end)).unwrap_or(0)));
            // The lowest number survives, because a root or a ground usually has it.
            parent[a.max(b)] = a.min(b);
        }
        let mut renamed = self.renumbered(text, &mut parent);
        // Where one number counts both, as in a tree, dropping the edges corrects it.
        if let Some(count) = self.edges.count.filter(|count| *count == self.vertex_count) {
            renamed.set(count, self.vertices as i128);
        }
        renamed.without(self.edges, is_chosen)
    }

    /// Merges every vertex that no edge touches into the first.
    pub fn without_isolated<'a>(&self, text: &Text<'a>) -> Text<'a> {
        let mut parent = vec![0; self.vertices];
        let ends = self.lines.iter().flat_map(|&line| [(line, 0), (line, 1)]);
        ends.filter_map(|spot| self.vertex(text, spot)).for_each(|vertex| parent[vertex] = vertex);
        self.renumbered(text, &mut parent)
    }

    fn renumbered<'a>(&self, text: &Text<'a>, parent: &mut [usize]) -> Text<'a> {
        let survivors: Vec<_> =
            (0..self.vertices).filter(|&vertex| parent[vertex] == vertex).collect();
        let mut renamed = text.clone();
        renamed.set(self.vertex_count, survivors.len() as i128);
        for line in self.vertex_count.0 + 1..self.edges.scope.end {
            let tokens = text.0[line].len();
            let is_edge = self.lines.binary_search(&line).is_ok();
            if !is_edge && tokens == self.vertices {
                // One value for each vertex.
                renamed.0[line] =
                    survivors.iter().map(|&vertex| text.0[line][vertex].clone()).collect();
                continue;
            }
            // Another line whose numbers could all be vertices, such as a query, is renumbered too.
            let vertices: Option<Vec<_>> = (0..if is_edge { 2 } else { tokens })
                .map(|token| self.vertex(text, (line, token)))
                .collect();
            for (token, vertex) in vertices.into_iter().flatten().enumerate() {
                let survivor = root(parent, vertex);
                let number = survivors.partition_point(|&other| other < survivor);
                renamed.set((line, token), number as i128 + self.base);
            }
        }
        renamed
    }

    fn vertex(&self, text: &Text, spot: Spot) -> Option<usize> {
        usize::try_from(text.int(spot)?.checked_sub(self.base)?)
            .ok()
            .filter(|&vertex| vertex < self.vertices)
    }
}

fn root(parent: &mut [usize], mut vertex: usize) -> usize {
    while parent[vertex] != vertex {
        parent[vertex] = parent[parent[vertex]];
        vertex = parent[vertex];
    }
    vertex
}
