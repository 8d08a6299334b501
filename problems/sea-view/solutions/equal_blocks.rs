//! Wrong: lets an equally tall building block the view.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let heights: Vec<i64> = (0..next()).map(|_| next()).collect();
    let mut stack: Vec<usize> = Vec::new();
    let mut answers = Vec::new();
    for (i, &height) in heights.iter().enumerate() {
        while stack.last().is_some_and(|&top| heights[top] < height) {
            stack.pop();
        }
        answers.push(stack.last().map_or(0, |top| top + 1).to_string());
        stack.push(i);
    }
    println!("{}", answers.join(" "));
}
