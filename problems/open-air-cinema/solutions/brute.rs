//! Tries every set of films that do not clash.

use std::io;

fn most(films: &[(i64, i64)], chosen: &mut Vec<(i64, i64)>) -> usize {
    let mut best = chosen.len();
    for (index, &(start, end)) in films.iter().enumerate() {
        if chosen.iter().all(|&(from, to)| end <= from || to <= start) {
            chosen.push((start, end));
            best = best.max(most(&films[index + 1..], chosen));
            chosen.pop();
        }
    }
    best
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let films: Vec<(i64, i64)> = (0..next()).map(|_| (next(), next())).collect();
    println!("{}", most(&films, &mut Vec::new()));
}
