//! Wrong: starts from the single coins, not from the empty handful.

const MODULUS: i64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let coins: Vec<usize> = (0..n).map(|_| next()).collect();
    let mut ways = vec![0_i64; x + 1];
    for &coin in coins.iter().filter(|&&coin| coin <= x) {
        ways[coin] = 1;
    }
    for coin in coins {
        for sum in coin..=x {
            ways[sum] = (ways[sum] + ways[sum - coin]) % MODULUS;
        }
    }
    println!("{}", ways[x]);
}
