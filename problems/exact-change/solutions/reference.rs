//! Finds the fewest coins for every amount up to the one asked.

const NEVER: i32 = 1_000_000_000;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let coins: Vec<usize> = (0..n).map(|_| next()).collect();
    let mut fewest = vec![NEVER; x + 1];
    fewest[0] = 0;
    for coin in coins {
        for sum in coin..=x {
            fewest[sum] = fewest[sum].min(fewest[sum - coin] + 1);
        }
    }
    println!("{}", if fewest[x] == NEVER { -1 } else { fewest[x] });
}
