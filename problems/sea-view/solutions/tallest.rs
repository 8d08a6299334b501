//! Wrong: names the tallest building so far, not the nearest taller one.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let heights: Vec<i64> = (0..next()).map(|_| next()).collect();
    let mut tallest = 0;
    let mut answers = Vec::new();
    for (i, &height) in heights.iter().enumerate() {
        if height >= heights[tallest] {
            tallest = i;
        }
        answers.push(if tallest == i { 0 } else { tallest + 1 }.to_string());
    }
    println!("{}", answers.join(" "));
}
