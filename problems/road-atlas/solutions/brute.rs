//! Answers each question afresh, by going through the roads until nothing improves.

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m, q) = (next() as usize, next(), next());
    let mut roads = Vec::new();
    for _ in 0..m {
        let (a, b, length) = (next() as usize, next() as usize, next());
        roads.extend([(a, b, length), (b, a, length)]);
    }
    for _ in 0..q {
        let mut best = vec![-1; n + 1];
        best[next() as usize] = 0;
        let mut improved = true;
        while improved {
            improved = false;
            for &(a, b, length) in &roads {
                if best[a] != -1 && (best[b] == -1 || best[a] + length < best[b]) {
                    best[b] = best[a] + length;
                    improved = true;
                }
            }
        }
        println!("{}", best[next() as usize]);
    }
}
