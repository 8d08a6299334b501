//! Games solved from their rules alone, sharing no code with Agon.

use std::collections::HashMap;

pub type Piles = Vec<usize>;

pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
    let values: Vec<_> = values.into_iter().collect();
    (0..).find(|n| !values.contains(n)).unwrap()
}

pub fn xor(values: &[usize]) -> usize {
    values.iter().fold(0, |sum, value| sum ^ value)
}

/// The binary digit of `n` in each column.
pub fn bits(n: usize, columns: &[usize]) -> Piles {
    columns.iter().map(|column| n / column % 2).collect()
}

/// The Grundy number of a whole position, by searching its game tree.
pub fn grundy(position: &[usize], moves: &dyn Fn(&[usize]) -> Vec<Piles>) -> usize {
    searcher(moves)(position)
}

/// [`grundy`], remembering positions from one call to the next.
pub fn searcher(moves: &dyn Fn(&[usize]) -> Vec<Piles>) -> impl FnMut(&[usize]) -> usize {
    type Known = HashMap<Piles, usize>;
    fn search(at: &[usize], moves: &dyn Fn(&[usize]) -> Vec<Piles>, known: &mut Known) -> usize {
        if !known.contains_key(at) {
            let value = mex(moves(at).iter().map(|next| search(next, moves, known)));
            known.insert(at.to_vec(), value);
        }
        known[at]
    }
    let mut known = Known::new();
    move |position| search(position, moves, &mut known)
}

/// The positions that the winning moves leave.
pub fn winning(position: &[usize], moves: &dyn Fn(&[usize]) -> Vec<Piles>) -> Vec<Piles> {
    let mut value = searcher(moves);
    moves(position).into_iter().filter(|next| value(next) == 0).collect()
}

/// Each move that takes from one pile, where `allows(pile's index, stones taken)`.
pub fn takes(piles: &[usize], allows: impl Fn(usize, usize) -> bool) -> Vec<Piles> {
    let all = (0..piles.len()).flat_map(|i| (1..=piles[i]).map(move |take| (i, take)));
    all.filter(|(i, take)| allows(*i, *take))
        .map(|(i, take)| [&piles[..i], &[piles[i] - take], &piles[i + 1..]].concat())
        .collect()
}

pub fn nim(piles: &[usize]) -> Vec<Piles> {
    takes(piles, |_, _| true)
}

/// The values of one pile from 0 to `last`, where `leaves` lists the parts after each move.
pub fn tabulate(last: usize, leaves: impl Fn(usize) -> Vec<Piles>) -> Vec<usize> {
    let mut g: Vec<usize> = Vec::new();
    for n in 0..=last {
        let value = mex(leaves(n).iter().map(|parts| parts.iter().fold(0, |s, part| s ^ g[*part])));
        g.push(value);
    }
    g
}

pub fn subtraction(set: &[usize]) -> Vec<usize> {
    tabulate(120, |n| takes(&[n], |_, take| set.contains(&take)))
}

pub fn nim_product(a: usize, b: usize) -> usize {
    let mut p = vec![vec![0; b + 1]; a + 1];
    for (i, j) in (0..=a).flat_map(|i| (0..=b).map(move |j| (i, j))) {
        let corners = (0..i).flat_map(|x| (0..j).map(move |y| (x, y)));
        p[i][j] = mex(corners.map(|(x, y)| p[x][j] ^ p[i][y] ^ p[x][y]));
    }
    p[a][b]
}

/// `ends` holds the two ends of each edge in turn.
pub fn hackenbush(ends: &[usize]) -> Vec<Piles> {
    let cut = |gone: usize| {
        let edges: Vec<_> =
            ends[..2 * gone].chunks(2).chain(ends[2 * gone + 2..].chunks(2)).collect();
        let mut grounded = vec![0];
        for edge in edges.repeat(edges.len()) {
            if edge.iter().any(|end| grounded.contains(end)) {
                grounded.extend(edge);
            }
        }
        edges.into_iter().filter(|edge| grounded.contains(&edge[0])).flatten().copied().collect()
    };
    (0..ends.len() / 2).map(cut).collect()
}
