//! Counts the guards at every minute.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, t, k) = (next(), next(), next());
    let shifts: Vec<(i64, i64)> = (0..n).map(|_| (next(), next())).collect();
    let (mut total, mut stretch, mut longest) = (0, 0, 0);
    for minute in 0..t {
        let guards = shifts.iter().filter(|&&(start, end)| start <= minute && minute < end).count();
        if (guards as i64) < k {
            total += 1;
            stretch += 1;
            longest = longest.max(stretch);
        } else {
            stretch = 0;
        }
    }
    println!("{total}\n{longest}");
}
