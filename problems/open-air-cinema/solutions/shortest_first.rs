//! Wrong: prefers the shortest film.

use std::collections::BTreeMap;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut films: Vec<(i64, i64)> = (0..next()).map(|_| (next(), next())).collect();
    films.sort_unstable_by_key(|&(start, end)| (end - start, start));
    let mut chosen = BTreeMap::new();
    for (start, end) in films {
        if chosen.range(..end).next_back().is_none_or(|(_, &until)| until <= start) {
            chosen.insert(start, end);
        }
    }
    println!("{}", chosen.len());
}
