use std::io::{self, BufWriter, Write};

fn winning_move(coins: &[u32]) -> Option<(usize, u32)> {
    let mut nim_sum = 0;
    for step in (1..coins.len()).step_by(2) {
        nim_sum ^= coins[step];
    }
    for step in (1..coins.len()).step_by(2) {
        let keep = coins[step] ^ nim_sum;
        if keep < coins[step] {
            return Some((step, coins[step] - keep));
        }
    }
    None
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        let n = next();
        let coins: Vec<u32> = (0..n).map(|_| next() as u32).collect();
        match winning_move(&coins) {
            Some((step, count)) => writeln!(out, "WIN {step} {count}").unwrap(),
            None => writeln!(out, "LOSE").unwrap(),
        }
    }
}
