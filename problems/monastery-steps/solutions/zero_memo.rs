//! Wrong: reads a stored 0 as "not computed".

const MODULUS: i64 = 1_000_000_007;

fn ways(step: usize, k: usize, broken: &[bool], memo: &mut [i64]) -> i64 {
    if step == 0 {
        return 1;
    }
    if !broken[step] && memo[step] == 0 {
        let sum: i64 = (1..=k.min(step)).map(|stride| ways(step - stride, k, broken, memo)).sum();
        memo[step] = sum % MODULUS;
    }
    memo[step]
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
    println!("{}", ways(n, k, &broken, &mut vec![0; n + 1]));
}
