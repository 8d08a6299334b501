use std::collections::HashSet;
use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers =
        input.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap() as i32);
    for _ in 0..numbers.next().unwrap() {
        let n = numbers.next().unwrap() as usize;
        let values: HashSet<i32> = numbers.by_ref().take(n).collect();
        println!("{}", (0..=n as i32).find(|value| !values.contains(value)).unwrap());
    }
}
