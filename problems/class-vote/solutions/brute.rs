//! Goes through all the ballots for each destination.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next(), next() as usize);
    let ballots: Vec<usize> = (0..n).map(|_| next() as usize).collect();
    let (mut most, mut winners) = (0, Vec::new());
    for place in 1..=m {
        let votes = ballots.iter().filter(|&&choice| choice == place).count();
        if votes > most {
            most = votes;
            winners.clear();
        }
        if votes == most {
            winners.push(place.to_string());
        }
    }
    println!("{most}\n{}", winners.join(" "));
}
