//! Wrong: tries only the largest move that fits.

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
        // The moves come in rising order.
        let largest_take = takes.iter().rfind(|&&take| take <= pile);
        wins[pile] = largest_take.is_some_and(|&take| !wins[pile - take]);
    }

    let answers: String =
        piles.iter().map(|&pile| if wins[pile] { "WIN\n" } else { "LOSE\n" }).collect();
    print!("{answers}");
}
