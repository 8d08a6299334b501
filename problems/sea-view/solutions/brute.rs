//! Looks at every earlier building.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let heights: Vec<i64> = (0..next()).map(|_| next()).collect();
    let mut answers = Vec::new();
    for (i, &height) in heights.iter().enumerate() {
        let taller = (0..i).map(|j| if heights[j] > height { j + 1 } else { 0 });
        answers.push(taller.max().unwrap_or(0).to_string());
    }
    println!("{}", answers.join(" "));
}
