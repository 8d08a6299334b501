//! Tries every count of every coin.

const MODULUS: i64 = 1_000_000_007;

fn handfuls(left: usize, coins: &[usize]) -> i64 {
    let Some((coin, others)) = coins.split_first() else { return i64::from(left == 0) };
    (0..=left / coin).map(|count| handfuls(left - count * coin, others)).sum::<i64>() % MODULUS
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let coins: Vec<usize> = (0..n).map(|_| next()).collect();
    println!("{}", handfuls(x, &coins));
}
