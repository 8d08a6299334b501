//! Tries every sequence of coins.

fn fewest(left: usize, coins: &[usize]) -> Option<i32> {
    if left == 0 {
        return Some(0);
    }
    coins.iter().filter_map(|&coin| Some(fewest(left.checked_sub(coin)?, coins)? + 1)).min()
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, x) = (next(), next());
    let coins: Vec<usize> = (0..n).map(|_| next()).collect();
    println!("{}", fewest(x, &coins).unwrap_or(-1));
}
