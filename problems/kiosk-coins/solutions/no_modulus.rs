//! Wrong: never takes the remainder.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let coins: Vec<usize> = (0..n).map(|_| next()).collect();
    let mut ways = vec![0_i64; x + 1];
    ways[0] = 1;
    for coin in coins {
        for sum in coin..=x {
            ways[sum] = ways[sum].wrapping_add(ways[sum - coin]);
        }
    }
    println!("{}", ways[x]);
}
