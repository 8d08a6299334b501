//! Tries every run.

use std::io;

fn best_from(hut: usize, slopes: &[Vec<(usize, i64)>]) -> Option<i64> {
    if hut == slopes.len() - 1 {
        return Some(0);
    }
    slopes[hut].iter().filter_map(|&(to, mark)| Some(mark + best_from(to, slopes)?)).max()
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut slopes = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b, mark) = (next() as usize - 1, next() as usize - 1, next());
        slopes[a].push((b, mark));
    }
    match best_from(0, &slopes) {
        None => println!("NO"),
        Some(total) => println!("{total}"),
    }
}
