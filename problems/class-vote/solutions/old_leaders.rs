//! Wrong: keeps the earlier leaders when it finds a better one.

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
    let (mut most, mut winners) = (0, Vec::new());
    for (place, &count) in votes.iter().enumerate().skip(1) {
        if count >= most {
            most = count;
            winners.push(place.to_string());
        }
    }
    println!("{most}\n{}", winners.join(" "));
}
