//! Wrong: does not let a film start as another ends.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut films: Vec<(i64, i64)> = (0..next()).map(|_| (next(), next())).collect();
    films.sort_unstable_by_key(|&(start, end)| (end, start));
    let (mut shown, mut free_from) = (0, -1);
    for (start, end) in films {
        if start > free_from {
            shown += 1;
            free_from = end;
        }
    }
    println!("{shown}");
}
