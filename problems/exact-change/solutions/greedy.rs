//! Wrong: always gives the largest coin that fits.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let mut coins: Vec<usize> = (0..n).map(|_| next()).collect();
    coins.sort_unstable();
    let (mut left, mut count) = (x, 0);
    for coin in coins.iter().rev() {
        count += (left / coin) as i64;
        left %= coin;
    }
    println!("{}", if left == 0 { count } else { -1 });
}
