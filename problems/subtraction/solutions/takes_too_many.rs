//! Wrong: lets a move take more stones than the pile holds.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let take_count = numbers.next().unwrap();
    let takes: Vec<usize> = numbers.by_ref().take(take_count).collect();
    let cases = numbers.next().unwrap();
    let piles: Vec<usize> = numbers.take(cases).collect();

    let largest = *piles.iter().max().unwrap();
    let mut wins = vec![false; largest + 1];
    for pile in 1..=largest {
        wins[pile] = takes.iter().any(|&take| !wins[pile.saturating_sub(take)]);
    }

    let answers: String =
        piles.iter().map(|&pile| if wins[pile] { "WIN\n" } else { "LOSE\n" }).collect();
    print!("{answers}");
}
