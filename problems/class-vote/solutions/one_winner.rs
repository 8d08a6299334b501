//! Wrong: prints only the first of the tied destinations.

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
    let most = *votes[1..].iter().max().unwrap();
    let winner = (1..=m).find(|&place| votes[place] == most).unwrap();
    println!("{most}\n{winner}");
}
