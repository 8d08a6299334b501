//! Wrong: too slow, since it walks back from each building until it meets a taller one.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let heights: Vec<i64> = (0..next()).map(|_| next()).collect();
    let mut answers = Vec::new();
    for (i, &height) in heights.iter().enumerate() {
        let taller = heights[..i].iter().rposition(|&other| other > height);
        answers.push(taller.map_or(0, |j| j + 1).to_string());
    }
    println!("{}", answers.join(" "));
}
