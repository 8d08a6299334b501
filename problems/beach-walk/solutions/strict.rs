//! Wrong: never fills the bag exactly.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, bag) = (next() as usize, next());
    let litter: Vec<i64> = (0..n).map(|_| next()).collect();
    let (mut left, mut longest) = (0, 0);
    let mut sum = 0_i64;
    for right in 0..n {
        sum += litter[right];
        while sum >= bag {
            sum -= litter[left];
            left += 1;
        }
        longest = longest.max(right + 1 - left);
    }
    println!("{longest}");
}
