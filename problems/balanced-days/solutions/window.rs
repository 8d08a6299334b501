//! Wrong: slides a window, though amounts can be negative.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, target) = (next() as usize, next());
    let days: Vec<i64> = (0..n).map(|_| next()).collect();
    let (mut left, mut sum, mut periods) = (0, 0, 0);
    for right in 0..n {
        sum += days[right];
        while left < right && sum > target {
            sum -= days[left];
            left += 1;
        }
        periods += i64::from(sum == target);
    }
    println!("{periods}");
}
