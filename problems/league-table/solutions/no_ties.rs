//! Wrong: gives equal teams different places.

use std::cmp::Reverse;
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next() as usize;
    let teams: Vec<[i64; 3]> = (0..n).map(|_| [next(), next(), next()]).collect();
    let keys: Vec<_> = teams
        .iter()
        .map(|&[points, scored, conceded]| Reverse((points, scored - conceded, scored)))
        .collect();
    let mut order: Vec<usize> = (0..n).collect();
    order.sort_by_key(|&team| keys[team]);
    let mut places = vec![0; n];
    for (position, team) in order.into_iter().enumerate() {
        places[team] = position + 1;
    }
    let lines: Vec<String> = places.iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
