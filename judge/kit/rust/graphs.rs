//! Random trees and graphs on the vertices `0..n`. Frozen, like the generator they extend.

use crate::Rng;

pub type Edge = (usize, usize);

impl Rng {
    /// A tree as (parent, child) edges, each parent among the `reach` vertices before its child:
    /// a reach of 1 gives a path, and a reach of `n` a shallow tree.
    pub fn tree(&mut self, n: usize, reach: usize) -> Vec<Edge> {
        (1..n).map(|child| (child - 1 - self.index(child.min(reach)), child)).collect()
    }

    /// A connected graph of `m >= n - 1` edges, which may have loops and parallel edges.
    pub fn connected_multigraph(&mut self, n: usize, m: usize) -> Vec<Edge> {
        let mut edges = self.tree(n, n);
        while edges.len() < m {
            edges.push((self.index(n), self.index(n)));
        }
        edges
    }

    /// Hides how a graph was made: renames the vertices from `fixed` up, and shuffles the edges and
    /// their two ends.
    pub fn disguise(&mut self, edges: &mut [Edge], n: usize, fixed: usize) {
        let mut names: Vec<usize> = (0..n).collect();
        self.shuffle(&mut names[fixed.min(n)..]);
        for edge in edges.iter_mut() {
            let (from, to) = (names[edge.0], names[edge.1]);
            *edge = if self.one_in(2) { (from, to) } else { (to, from) };
        }
        self.shuffle(edges);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reached_from_zero(n: usize, edges: &[Edge]) -> usize {
        let mut reached = vec![false; n];
        reached[0] = true;
        for _ in 0..n {
            for &(from, to) in edges {
                let either = reached[from] || reached[to];
                (reached[from], reached[to]) = (either, either);
            }
        }
        reached.into_iter().filter(|&reached| reached).count()
    }

    #[test]
    fn a_reach_of_one_is_a_path() {
        assert_eq!(Rng::from_seed(0).tree(4, 1), [(0, 1), (1, 2), (2, 3)]);
    }

    #[test]
    fn disguised_graphs_stay_connected() {
        let mut rng = Rng::from_seed(4);
        for n in 1..20 {
            let mut edges = rng.connected_multigraph(n, n + 2);
            rng.disguise(&mut edges, n, 1);
            assert_eq!((edges.len(), reached_from_zero(n, &edges)), (n + 2, n));
        }
    }
}
