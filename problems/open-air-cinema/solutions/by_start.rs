//! Wrong: prefers the film that starts first.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut films: Vec<(i64, i64)> = (0..next()).map(|_| (next(), next())).collect();
    films.sort_unstable();
    let (mut shown, mut free_from) = (0, 0);
    for (start, end) in films {
        if start >= free_from {
            shown += 1;
            free_from = end;
        }
    }
    println!("{shown}");
}
