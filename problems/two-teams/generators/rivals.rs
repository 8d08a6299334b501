//! Pairs of rivals: `rivals SHAPE`, where SHAPE is one of
//!
//! - `random`: any size, mostly with a division; the other shapes are as large as the bounds allow
//! - `sides`: random pairs that have a division
//! - `spoiled`: the same, with one triangle
//! - `ring`, `odd-ring`: one long cycle, of even or odd length
//! - `star`: one child is everyone's rival

use kit::{Edge, Generator, Rng, fail};

/// A pair of an even and an odd child.
fn across(rng: &mut Rng, n: usize) -> Edge {
    (2 * rng.index(n.div_ceil(2)), 2 * rng.index(n / 2) + 1)
}

fn main() {
    let mut out = Generator::from_env();
    let shape = out.arg(0);
    let (mut n, mut m) = (out.bounds.max("n") as usize, out.bounds.max("m") as usize);
    if shape == "random" {
        n = out.rng.range(out.bounds.range("n")) as usize;
        m = out.rng.range(out.bounds.range("m")) as usize;
    }
    let mut edges: Vec<Edge> = match shape.as_str() {
        "random" if n > 2 && out.rng.index(4) == 3 => vec![(0, 2)],
        "spoiled" if n > 2 => vec![(0, 1), (1, 2), (2, 0)],
        "random" | "spoiled" | "sides" => Vec::new(),
        "ring" | "odd-ring" => {
            let most = n.min(m).max(2);
            let length = (most - (most + usize::from(shape == "odd-ring")) % 2).max(2);
            (0..length).map(|i| (i, (i + 1) % length)).collect()
        }
        "star" => (1..n).map(|i| (0, i)).collect(),
        other => fail(&format!("unknown shape: {other}")),
    };
    edges.truncate(m);
    let wanted =
        if shape.ends_with("ring") || shape == "star" { out.bounds.min("m") as usize } else { m };
    while edges.len() < wanted {
        edges.push(across(&mut out.rng, n));
    }
    out.rng.disguise(&mut edges, n, 0);
    out.line([n, edges.len()]);
    for (u, v) in edges {
        out.line([u + 1, v + 1]);
    }
}
