//! Counts the votes in an array.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next() as usize);
    let ballots: Vec<usize> = (0..n).map(|_| next() as usize).collect();
    let mut votes = vec![0; m + 1];
    for choice in ballots {
        votes[choice] += 1;
    }
    let most = (1..=m).map(|place| votes[place]).max().unwrap_or(0);
    let winners: Vec<String> =
        (1..=m).filter(|&place| votes[place] == most).map(|place| place.to_string()).collect();
    println!("{most}\n{}", winners.join(" "));
}
