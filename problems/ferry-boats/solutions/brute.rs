//! Tries every way to pair the passengers.

use std::io;

fn fewest(weights: &[i64], capacity: i64, seated: &mut [bool]) -> Vec<(usize, usize)> {
    let Some(first) = seated.iter().position(|&done| !done) else { return Vec::new() };
    seated[first] = true;
    let mut best = fewest(weights, capacity, seated);
    best.push((first + 1, 0));
    for second in first + 1..weights.len() {
        if !seated[second] && weights[first] + weights[second] <= capacity {
            seated[second] = true;
            let mut boats = fewest(weights, capacity, seated);
            boats.push((first + 1, second + 1));
            if boats.len() < best.len() {
                best = boats;
            }
            seated[second] = false;
        }
    }
    seated[first] = false;
    best
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, capacity) = (next() as usize, next());
    let weights: Vec<i64> = (0..n).map(|_| next()).collect();
    let boats = fewest(&weights, capacity, &mut vec![false; n]);
    let lines: Vec<String> = boats.iter().map(|(one, other)| format!("{one} {other}")).collect();
    println!("{}\n{}", lines.len(), lines.join("\n"));
}
