//! Walks from every section until the bag is full.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, bag) = (next() as usize, next());
    let litter: Vec<i64> = (0..n).map(|_| next()).collect();
    let mut longest = 0;
    for start in 0..n {
        let mut sum = 0;
        let walk = litter[start..].iter().take_while(|&&grams| {
            sum += grams;
            sum <= bag
        });
        longest = longest.max(walk.count());
    }
    println!("{longest}");
}
