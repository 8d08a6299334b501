//! Wrong: compares the goals scored before the goal difference.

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
        .map(|&[points, scored, conceded]| Reverse((points, scored, scored - conceded)))
        .collect();
    let mut table = keys.clone();
    table.sort_unstable();
    let places: Vec<usize> =
        keys.iter().map(|key| table.partition_point(|other| other < key) + 1).collect();
    let lines: Vec<String> = places.iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
