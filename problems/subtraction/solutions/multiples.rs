//! Wrong: holds that the multiples of the largest move plus one lose.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let take_count = numbers.next().unwrap();
    let takes: Vec<usize> = numbers.by_ref().take(take_count).collect();
    let cases = numbers.next().unwrap();
    let piles: Vec<usize> = numbers.take(cases).collect();

    let period = takes.last().unwrap() + 1;
    let answers: String =
        piles.iter().map(|&pile| if pile % period > 0 { "WIN\n" } else { "LOSE\n" }).collect();
    print!("{answers}");
}
