//! Usage: `graphs TREE EXTRAS CASES`, then anything to vary the seed.
//!
//! - TREE, the spanning tree: `path`, `stalks`, `deep`, `bushy`, `fork` (two tall stalks among many
//!   single edges) or `mixed`
//! - EXTRAS, the other edges: `none`, `ring` (one long cycle), `short` (loops, parallel edges and
//!   short cycles), `tips` (between the last vertices, which top a fork), `random`, `dense` or `mixed`
//! - CASES: `one`, `few`, `many` or `most`
//!
//! The bounds, `_shape` among them, win over the arguments.

use kit::{Edge, Generator, Rng, fail};

const STALKS: i64 = 0;
const CYCLIC: i64 = 2;

/// One case's part of `total`: a fair share on average, and all of it for the last case.
fn share(rng: &mut Rng, total: i64, cases: i64, least: i64) -> i64 {
    let spare = (total - least * cases).max(0);
    least + if cases == 1 { spare } else { rng.range(0..=(2 * spare + cases / 2) / cases) }
}

/// The vertices and edges of each case.
fn sizes(generator: &mut Generator, extras: &str) -> Vec<(usize, usize)> {
    let choice = generator.arg(2);
    let Generator { bounds, rng, .. } = generator;
    let cyclic = bounds.max("_shape") == CYCLIC;
    let least_n = if cyclic { bounds.min("n") } else { bounds.min("n").max(bounds.min("m") + 1) };
    let least_m = bounds.min("m").max(least_n - 1);
    let (mut left_n, mut left_m) = (bounds.max("sum_n"), bounds.max("sum_m"));
    let most =
        bounds.max("t").min(left_n / least_n).min(left_m.checked_div(least_m).unwrap_or(i64::MAX));
    let wanted = match choice.as_str() {
        "one" => 1,
        "few" => 10,
        "many" => most.isqrt() * 3,
        "most" => most,
        other => fail(&format!("unknown number of cases: {other}")),
    };
    let cases = wanted.max(bounds.min("t")).min(most);
    // Fewer vertices leave more edges to close cycles.
    left_n = match extras {
        "none" | "ring" => left_n,
        "dense" => left_n / 200,
        _ => left_n - left_n / 5,
    }
    .max(cases * least_n);

    let mut sizes = Vec::new();
    for later in (0..cases).rev() {
        let room_m = bounds.max("m").min(left_m - later * least_m);
        let room_n = bounds.max("n").min(left_n - later * least_n).min(room_m + 1);
        let n = share(rng, left_n, later + 1, least_n).min(room_n);
        let extra = match extras {
            "none" => 0,
            "ring" => 1,
            _ => share(rng, left_m - (left_n - later - 1), later + 1, 0),
        };
        let m = (n - 1 + extra).clamp(least_m, room_m);
        sizes.push((n as usize, m as usize));
        left_n -= n;
        left_m -= m;
    }
    sizes
}

/// Edge `i` joins vertex `i + 1` to its parent, which is an earlier vertex.
fn spanning_tree(rng: &mut Rng, style: &str, n: usize) -> Vec<Edge> {
    match style {
        "path" => rng.tree(n, 1),
        "deep" => rng.tree(n, 3),
        "bushy" => rng.tree(n, n),
        "fork" => {
            (1..n).map(|child| (if child < n / 2 + 2 { 0 } else { child - 2 }, child)).collect()
        }
        "stalks" => {
            let length = rng.any_magnitude(1..=n as i64) as usize;
            (1..n).map(|child| (if rng.one_in(length) { 0 } else { child - 1 }, child)).collect()
        }
        other => fail(&format!("unknown tree: {other}")),
    }
}

fn extra_edge(rng: &mut Rng, style: &str, tree: &[Edge]) -> Edge {
    let n = tree.len() + 1;
    match style {
        "ring" => (rng.index(n / 10 + 1), n - 1 - rng.index(n / 10 + 1)),
        "tips" => (n - 1 - rng.index(n / 100 + 1), n - 1 - rng.index(n / 100 + 1)),
        "short" => {
            let parent = |child: usize| child.checked_sub(1).map_or(0, |edge| tree[edge].0);
            let start = rng.index(n);
            (start, (0..rng.index(5)).fold(start, |vertex, _| parent(vertex)))
        }
        "none" | "random" | "dense" => (rng.index(n), rng.index(n)),
        other => fail(&format!("unknown extras: {other}")),
    }
}

fn graph(rng: &mut Rng, (tree, extras): (&str, &str), n: usize, m: usize) -> Vec<Edge> {
    let mut edges = spanning_tree(rng, tree, n);
    while edges.len() < m {
        edges.push(extra_edge(rng, extras, &edges[..n - 1]));
    }
    edges
}

/// Two copies of one bush cancel out. `m` must be even.
fn losing_graph(rng: &mut Rng, style: (&str, &str), n: usize, m: usize) -> Vec<Edge> {
    // A vertex left over hangs from two parallel edges, which cancel too.
    let mut edges = if n % 2 == 1 { Vec::new() } else { vec![(0, n - 1); 2] };
    let half = (n - 1) / 2;
    let twin = |vertex| if vertex == 0 { 0 } else { vertex + half };
    for (u, v) in graph(rng, style, half + 1, (m - edges.len()) / 2) {
        edges.extend([(u, v), (twin(u), twin(v))]);
    }
    edges
}

fn main() {
    let mut generator = Generator::from_env();
    let shape = generator.bounds.max("_shape");
    let tree = generator.arg(0);
    let extras = if shape == CYCLIC { generator.arg(1) } else { "none".to_owned() };
    let sizes = sizes(&mut generator, &extras);
    generator.line([sizes.len()]);
    for &(n, m) in &sizes {
        let rng = &mut generator.rng;
        let tree = match tree.as_str() {
            "path" => "path",
            _ if shape == STALKS => "stalks",
            "mixed" => *rng.pick(&["path", "stalks", "deep", "deep", "bushy", "bushy"]),
            fixed => fixed,
        };
        let extras = match extras.as_str() {
            "mixed" => *rng.pick(&["ring", "short", "short", "random"]),
            fixed => fixed,
        };
        // Only an even number of edges can be worth 0.
        let loses = sizes.len() > 1 && m % 2 == 0 && !rng.one_in(4);
        let build = if loses { losing_graph } else { graph };
        let mut edges = build(rng, (tree, extras), n, m);
        rng.disguise(&mut edges, n, 1);
        generator.line([n, m]);
        for (u, v) in edges {
            generator.line([u, v]);
        }
    }
}
