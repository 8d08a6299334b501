//! Wrong: starts from step 1, and counts no way to stand on the ground.

const MODULUS: i64 = 1_000_000_007;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, k, m) = (next(), next(), next());
    let mut broken = vec![false; n + 1];
    for _ in 0..m {
        broken[next()] = true;
    }
    let mut ways = vec![0_i64; n + 1];
    ways[1] = i64::from(!broken[1]);
    for step in (2..=n).filter(|&step| !broken[step]) {
        ways[step] = ways[step.saturating_sub(k)..step].iter().sum::<i64>() % MODULUS;
    }
    println!("{}", ways[n]);
}
