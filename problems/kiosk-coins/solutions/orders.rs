//! Wrong: has the amounts in the outer loop, so it counts orders.

const MODULUS: i64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let coins: Vec<usize> = (0..n).map(|_| next()).collect();
    let mut ways = vec![0_i64; x + 1];
    ways[0] = 1;
    for sum in 1..=x {
        for &coin in coins.iter().filter(|&&coin| coin <= sum) {
            ways[sum] = (ways[sum] + ways[sum - coin]) % MODULUS;
        }
    }
    println!("{}", ways[x]);
}
