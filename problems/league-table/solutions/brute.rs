//! Compares each team with every other.

use std::io;

fn is_ahead(one: &[i64; 3], other: &[i64; 3]) -> bool {
    let leads = [one[0] - other[0], (one[1] - one[2]) - (other[1] - other[2]), one[1] - other[1]];
    leads.into_iter().find(|&lead| lead != 0).is_some_and(|lead| lead > 0)
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let n = next() as usize;
    let teams: Vec<[i64; 3]> = (0..n).map(|_| [next(), next(), next()]).collect();
    let places: Vec<usize> = teams
        .iter()
        .map(|team| 1 + teams.iter().filter(|other| is_ahead(other, team)).count())
        .collect();
    let lines: Vec<String> = places.iter().map(usize::to_string).collect();
    println!("{}", lines.join("\n"));
}
