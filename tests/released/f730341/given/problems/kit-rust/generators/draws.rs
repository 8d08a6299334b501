use kit::{Edge, Generator, Rng};

fn ends(edges: &[Edge]) -> Vec<usize> {
    edges.iter().flat_map(|&(from, to)| [from, to]).collect()
}

fn main() {
    let mut out = Generator::from_env();
    out.line([out.arg(0), out.arg(1)]);
    out.line([Rng::from_seed(u64::MAX).next_u64(), Rng::from_text("Νιμ").next_u64()]);
    let (low, high) = out.bounds.range("a").into_inner();
    let ranges =
        [(7, 7), (0, 1), (-2, 3), (0, 256), (low, high), (i64::MIN, i64::MAX), (5, i64::MAX)];
    for size in out.bounds.min("n")..=out.bounds.max("n") {
        let n = size as usize;
        for (low, high) in ranges {
            let values = [out.rng.range(low..=high), out.rng.any_magnitude(low..=high)];
            out.line(values);
        }
        let values = [out.rng.index(n), usize::from(out.rng.one_in(3)), *out.rng.pick(&[2, 3, 5])];
        out.line(values);
        let mut items: Vec<usize> = (1..n).collect();
        out.rng.shuffle(&mut items);
        out.line(items);
        for (total, parts, each) in [(0, 0, 1..=4), (3 * size, n, 1..=4), (-size, n, -9..=high)] {
            let sizes = out.rng.partition(total, parts, each);
            out.line(sizes);
        }
        for reach in [1, 3, n] {
            let edges = out.rng.tree(n, reach);
            out.line(ends(&edges));
        }
        let mut edges = out.rng.connected_multigraph(n, n + 2);
        for fixed in [0, 1, 5] {
            out.rng.disguise(&mut edges, n, fixed);
            out.line(ends(&edges));
        }
    }
    let last = out.rng.next_u64();
    out.line([last]);
}
