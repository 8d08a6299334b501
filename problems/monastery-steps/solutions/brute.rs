//! Walks every climb.

const MODULUS: i64 = 1_000_000_007;

fn climbs(step: usize, k: usize, broken: &[bool]) -> i64 {
    if step >= broken.len() || broken[step] {
        return 0;
    }
    if step + 1 == broken.len() {
        return 1;
    }
    (1..=k).map(|stride| climbs(step + stride, k, broken)).sum::<i64>() % MODULUS
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, k, m) = (next(), next(), next());
    let mut broken = vec![false; n + 1];
    for _ in 0..m {
        broken[next()] = true;
    }
    println!("{}", climbs(0, k, &broken));
}
