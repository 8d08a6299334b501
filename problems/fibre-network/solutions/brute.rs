//! Tries every set of cables.

use std::io;

type Cable = (usize, usize, i64);

fn connects(n: usize, cables: &[Cable], chosen: &[usize]) -> bool {
    let mut reached = vec![false; n];
    reached[0] = true;
    for _ in 0..n {
        for &index in chosen {
            let (a, b, _) = cables[index];
            let either = reached[a] || reached[b];
            (reached[a], reached[b]) = (either, either);
        }
    }
    !reached.contains(&false)
}

/// The cheapest network that adds only cables from `from` on to those chosen.
fn cheapest(
    n: usize,
    cables: &[Cable],
    from: usize,
    chosen: &mut Vec<usize>,
) -> Option<(i64, Vec<usize>)> {
    if from == cables.len() {
        let total = chosen.iter().map(|&index| cables[index].2).sum();
        return connects(n, cables, chosen).then(|| (total, chosen.clone()));
    }
    let without = cheapest(n, cables, from + 1, chosen);
    chosen.push(from);
    let with = cheapest(n, cables, from + 1, chosen);
    chosen.pop();
    without.into_iter().chain(with).min()
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let cables: Vec<Cable> =
        (0..m).map(|_| (next() as usize - 1, next() as usize - 1, next())).collect();
    match cheapest(n, &cables, 0, &mut Vec::new()) {
        None => println!("-1"),
        Some((total, chosen)) => {
            let chosen: Vec<String> = chosen.iter().map(|index| (index + 1).to_string()).collect();
            println!("{total}\n{}", chosen.join(" "));
        }
    }
}
