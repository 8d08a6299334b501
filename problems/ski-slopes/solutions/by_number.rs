//! Wrong: takes the huts in the order of their numbers.

use std::io;

const UNREACHED: i64 = i64::MIN;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m) = (next() as usize, next());
    let mut slopes = vec![Vec::new(); n];
    for _ in 0..m {
        let (a, b, mark) = (next() as usize - 1, next() as usize - 1, next());
        slopes[a].push((b, mark));
    }
    let mut best = vec![UNREACHED; n];
    best[0] = 0;
    for (hut, down) in slopes.iter().enumerate() {
        for &(to, mark) in down {
            if best[hut] != UNREACHED {
                best[to] = best[to].max(best[hut] + mark);
            }
        }
    }
    match best[n - 1] {
        UNREACHED => println!("NO"),
        total => println!("{total}"),
    }
}
