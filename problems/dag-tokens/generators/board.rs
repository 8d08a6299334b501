//! A graph and placings of tokens, about half of them losing: `board SIZE SHAPE`, where SIZE is one of
//!
//! - `short`: a moderate number of short cases
//! - `many`: as many cases as the bounds allow, and as many tokens
//! - `long`: as few and as long cases as the bounds allow
//!
//! and SHAPE is one of
//!
//! - `point`: as small a graph as the bounds allow
//! - `deep`: a path through every vertex, with short cuts
//! - `dense`: nearly every possible edge, for large Grundy numbers
//! - `complete`: every possible edge, for the largest Grundy numbers
//! - `random`: edges between any vertices
//! - `hub`: a losing vertex that leads to nearly every other, and holds most of the tokens

use std::collections::HashSet;

use kit::{Edge, Generator, fail};

const SHORT_CASES: i64 = 1000;

fn main() {
    let mut generator = Generator::from_env();
    let (cases, total) = match generator.arg(0).as_str() {
        "short" => {
            let cases = generator.bounds.max("t").min(SHORT_CASES);
            (cases, cases * (1 + generator.bounds.max("k").min(5)) / 2)
        }
        "many" => (i64::MAX, i64::MAX),
        "long" => (1, i64::MAX),
        other => fail(&format!("unknown size: {other}")),
    };
    let (vertices, mut edges) = graph(&mut generator);
    let grundy = grundy_numbers(vertices, &edges);
    let mut names: Vec<usize> = (1..=vertices).collect();
    generator.rng.shuffle(&mut names);
    generator.rng.shuffle(&mut edges);
    generator.line([vertices, edges.len()]);
    for (from, to) in edges {
        generator.line([names[from], names[to]]);
    }

    let mut with_value = vec![Vec::new(); vertices];
    for (vertex, &value) in grundy.iter().enumerate() {
        with_value[value].push(vertex);
    }
    let has_hub = generator.arg(1) == "hub";
    let counts = counts(&mut generator, cases, total);
    generator.line([counts.len()]);
    for (case, count) in counts.into_iter().enumerate() {
        let rng = &mut generator.rng;
        let mut tokens: Vec<usize> = (0..count)
            .map(|_| if has_hub && !rng.one_in(10) { vertices - 1 } else { rng.index(vertices) })
            .collect();
        let others = tokens[1..].iter().fold(0, |sum, &vertex| sum ^ grundy[vertex]);
        let cancelling = with_value.get(others).filter(|vertices| !vertices.is_empty());
        if case == 0 {
            // The longest plays start here.
            tokens[0] = vertices - 1;
        } else if let Some(cancelling) = cancelling.filter(|_| rng.one_in(2)) {
            tokens[0] = *rng.pick(cancelling);
        }
        generator.line([tokens.len()].into_iter().chain(tokens.iter().map(|&token| names[token])));
    }
}

/// The number of vertices, and edges that all lead to a lower vertex.
fn graph(generator: &mut Generator) -> (usize, Vec<Edge>) {
    let shape = generator.arg(1);
    let Generator { rng, bounds, .. } = generator;
    let fewest = bounds.min("n").max(1 + bounds.min("m").min(1));
    if fewest > bounds.max("n") {
        fail("no valid input fits the bounds");
    }
    let vertices = match shape.as_str() {
        "point" => fewest,
        "deep" | "random" | "hub" => bounds.max("n"),
        "dense" | "complete" => ((2 * bounds.max("m")).isqrt() + 1).clamp(fewest, bounds.max("n")),
        other => fail(&format!("unknown shape: {other}")),
    } as usize;
    let least_only = shape == "point" || vertices == 1;
    let wanted = if least_only { bounds.min("m") } else { bounds.max("m") } as usize;
    let mut edges: Vec<Edge> = match shape.as_str() {
        "deep" => (1..vertices).map(|from| (from, from - 1)).collect(),
        "dense" | "complete" => (1..vertices)
            .flat_map(|from| (0..from).map(move |to| (from, to)))
            .filter(|_| shape == "complete" || !rng.one_in(30))
            .collect(),
        "hub" => {
            (1..vertices - 1).flat_map(|middle| [(middle, 0), (vertices - 1, middle)]).collect()
        }
        _ => Vec::new(),
    };
    edges.resize_with(wanted, || {
        let from = 1 + rng.index(vertices - 1);
        let reach = if shape == "deep" { from.min(5) } else { from };
        (from, from - 1 - rng.index(reach))
    });
    (vertices, edges)
}

fn grundy_numbers(vertices: usize, edges: &[Edge]) -> Vec<usize> {
    let mut successors = vec![Vec::new(); vertices];
    for &(from, to) in edges {
        successors[from].push(to);
    }
    let mut grundy = Vec::new();
    for targets in successors {
        let reached: HashSet<usize> = targets.iter().map(|&to| grundy[to]).collect();
        grundy.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    grundy
}

/// The number of tokens in each case, as near to `cases` cases and `total` tokens as the bounds allow.
fn counts(Generator { rng, bounds, .. }: &mut Generator, cases: i64, total: i64) -> Vec<i64> {
    let fewest = bounds.min("t").max((bounds.min("sum_k") - 1) / bounds.max("k") + 1);
    let most = bounds.max("t").min(bounds.max("sum_k") / bounds.min("k"));
    if fewest > most {
        fail("no valid input fits the bounds");
    }
    let cases = cases.clamp(fewest, most);
    let low = bounds.min("sum_k").max(cases * bounds.min("k"));
    let high = bounds.max("sum_k").min(cases * bounds.max("k"));
    rng.partition(total.clamp(low, high), cases as usize, bounds.range("k"))
}
